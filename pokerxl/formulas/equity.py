"""The formulas for equity."""

from typing import Annotated

from pokerxl.formulas import card_cells, cells, choices, numbers
from pokerxl.formulas.arguments import AnyBoard, Dead, Game, OpenBoard, RangeGame
from pokerxl.formulas.declaration import Cells, Rows, formula
from pokerxl.formulas.players import Seat, several, spot
from pokerxl.poker import equity, games, holdings
from pokerxl.poker.errors import PokerError, naming, quote

GROUP = "Equity"
ANY_BOARD = (0, 3, 4, 5)
COARSEST_PRECISION = 0.1

Hero = Annotated[Cells, "Your hand or range, such as AhKh or TT+,AQs+."]
Villain = Annotated[Cells, "The opponent's hand or range, such as QsQd or 15%."]


def _solve(
    seats: list[Seat],
    board: Cells,
    dead: Cells,
    game: games.Game,
    sizes: tuple[int, ...] = ANY_BOARD,
    precision: float = equity.DEFAULT_PRECISION,
) -> equity.Outcome:
    question = spot(seats, board, dead, game, sizes)
    with naming(seats[-1][0]):
        return equity.solve(question, precision)


@formula(GROUP, example=("AhKh", "QQ+,AKs", "Qh7h2c"), number_format="0.0%")
def EQUITY(
    hero: Hero,
    villains: Annotated[
        Cells, "The opponents' hands or ranges: one cell each, or one text with | between them."
    ],
    board: AnyBoard = None,
    dead: Dead = None,
    game: Game = None,
) -> float:
    """Hero's average share of the pot at showdown, against up to nine hands or ranges. A split
    pot counts for the share received.

    A deal weighs the product of its combinations' weights, and deals that share a card do not
    count. In Omaha each player is four cards or `random`.

    The result is always exact for named hands, for two ranges on a board, and for two ranges before
    the flop with no dead cards. Anything else is exact if that is quick, and is otherwise sampled
    to a standard error of 0.0005, which is 0.05 percentage points. `EQUITY_TABLE` tells which. The
    sample is seeded, so a cell shows the same value on every recalculation.
    """
    seats = [("hero", hero), *several("villains", villains)]
    return float(_solve(seats, board, dead, choices.game(game)).table[0, 0])


@formula(GROUP, example=(["AhKh", "QsQd", "7c6c"],), number_format="0.00%")
def EQUITY_TABLE(
    players: Annotated[
        Cells, "The players' hands or ranges: one cell each, or one text with | between them."
    ],
    board: AnyBoard = None,
    dead: Dead = None,
    game: Game = None,
    precision: Annotated[Cells, "The standard error to sample to. Default 0.0005."] = None,
) -> Rows:
    """A row for each player: equity, the chance to win alone, the chance to split the pot, and
    the equity's standard error, which is 0 when the result is exact.

    A sampled equity lies within two standard errors of the truth about 94 times in 100. `precision`
    may be from 0.0001 to 0.1, and halving it takes up to four times as long.
    """
    with naming("precision"):
        wanted = numbers.number(precision, equity.DEFAULT_PRECISION)
        if not 0 < wanted <= COARSEST_PRECISION:
            raise PokerError(f"{quote(wanted)} is not a standard error such as 0.001")
    seats = several("players", players)
    return cells.table(_solve(seats, board, dead, choices.game(game), precision=wanted).table)


@formula(GROUP, example=("22+,A2s+,KTs+,ATo+", "TT+,AQs+,AKo", "Ks9h4h"), number_format="0%")
def EQUITY_GRID(
    hero: Hero, villain: Villain, board: AnyBoard = None, dead: Dead = None, game: RangeGame = None
) -> Rows:
    """The 13×13 chart of the equity of each of hero's hands against villain's range, blank where
    hero has none.

    The layout is that of `RANGE_GRID`. A cell averages its combinations, each by how often it meets
    villain's range. The chart is exact, except before the flop with dead cards and wide ranges,
    where each cell has a standard error of at most 0.0025.
    """
    chosen = card_cells.range_game(game)
    by_class = _solve([("hero", hero), ("villain", villain)], board, dead, chosen).by_class
    assert by_class is not None
    return cells.table(holdings.chart(by_class, chosen))


@formula(GROUP, example=("AhKh", "QQ+,AKs", "Qh7h2c"), number_format="0%")
def EQUITY_NEXT(
    hero: Hero, villain: Villain, board: OpenBoard, dead: Dead = None, game: Game = None
) -> Rows:
    """Hero's equity after each next card: rows for spades, hearts, diamonds and clubs, and
    columns from the ace down. A card that cannot come is blank.

    It is always exact. Short deck has nine columns. In Omaha, at least one hand must be named.
    """
    chosen = choices.game(game)
    by_card = _solve(
        [("hero", hero), ("villain", villain)], board, dead, chosen, (3, 4)
    ).by_next_card
    if by_card is None:
        raise PokerError('hero: "random" against "random" is even on every card; name a hand')
    return cells.table(by_card.reshape(13, 4).T[:, ::-1][:, : len(chosen.ranks)])
