"""The players of a hand as they stand in cells, with the board and the dead cards."""

from pokerxl.formulas import card_cells, cells
from pokerxl.formulas.declaration import Cells
from pokerxl.poker import holdings
from pokerxl.poker.cards import Cards, check_distinct, find_cards, read_cards
from pokerxl.poker.equity.spot import MOST_PLAYERS, Holder, Spot, holder_of
from pokerxl.poker.errors import PokerError, naming, quote
from pokerxl.poker.games import Game
from pokerxl.poker.ranges.parser import EVERY_HAND

# An argument's name, and the cell or cells of one player in it.
Seat = tuple[str, Cells]


def several(argument: str, value: Cells) -> list[Seat]:
    """One player for each cell that is not blank, and for each part of a text between bars."""
    with naming(argument):
        rows = cells.rows(value)
        if card_cells.is_chart(rows):
            raise PokerError("takes one cell for each player; put a chart through RANGE_TEXT")
        found: list[float | str] = []
        for each in (each for row in rows for each in row if each is not None):
            parts: list[float | str] = [*each.split("|")] if isinstance(each, str) else [each]
            found += (part for part in parts if str(part).strip())
        if not found:
            raise PokerError("is blank")
        if len(found) > 1 and all(len(find_cards(str(each)) or ()) == 1 for each in found):
            raise PokerError(
                f"{quote(found[0])} is one card, but each cell is one player; "
                'join the cards of a hand, as in A1&" "&B1'
            )
    return [(argument, each) for each in found]


def _omaha_hand(value: Cells, game: Game) -> Cards:
    text = " ".join(map(card_cells.as_text, cells.filled(value)))
    if text.lower() in (*EVERY_HAND, "xxxx", "100%", "1"):
        return ()
    if len(find_cards(text) or ()) != game.hole_cards:
        raise PokerError(f"{quote(text)} is not an Omaha hand, which is four cards or random")
    return read_cards(text, game)


def _holder(value: Cells, game: Game, shown: Cards) -> Holder:
    if game.hole_cards == 4:
        return _omaha_hand(value, game)
    holder = holder_of(card_cells.hand_range(value, game))
    if not isinstance(holder, tuple) and not holder[holdings.live(game, shown)].any():
        given = cells.filled(value)
        if not given:
            raise PokerError("is blank")
        reason = "that the board and the dead cards leave" if holder.any() else f"in {game.name}"
        raise PokerError(f"{quote(given[0])} has no hand {reason}")
    return holder


def spot(seats: list[Seat], board: Cells, dead: Cells, game: Game, sizes: tuple[int, ...]) -> Spot:
    if not 2 <= len(seats) <= MOST_PLAYERS:
        raise PokerError(
            f"{seats[-1][0]}: a hand takes 2 to {MOST_PLAYERS} players, but this has {len(seats)}"
        )
    shown = card_cells.board(board, game, sizes)
    gone = card_cells.cards("dead", dead, game, shown)
    holders, taken = [], shown + gone
    for argument, value in seats:
        with naming(argument):
            holders.append(holder := _holder(value, game, shown + gone))
            if isinstance(holder, tuple):
                check_distinct(holder, taken)
                taken += holder
    return Spot(game, tuple(holders), shown, gone)
