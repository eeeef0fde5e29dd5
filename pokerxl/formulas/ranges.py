"""The formulas for studying a range."""

import math
from typing import Annotated

import numpy as np

from pokerxl.formulas import card_cells, cells, hand_classes
from pokerxl.formulas.arguments import Board, Dead, RangeGame
from pokerxl.formulas.declaration import Cells, Rows, formula
from pokerxl.poker import holdings
from pokerxl.poker.arrays import Floats
from pokerxl.poker.errors import PokerError, naming
from pokerxl.poker.ranges.hits import hits
from pokerxl.poker.ranges.spelling import spell

GROUP = "Ranges"
OPENING = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
BOARD_SIZES = (3, 4, 5)

Hands = Annotated[Cells, "A range, such as TT+,AQs+,AKo or 15%. A block of cells is their union."]


def _total(weights: Floats) -> float:
    """Rounded, so that ten weights of 0.1 make exactly 1."""
    return round(math.fsum(weights.tolist()), holdings.WEIGHT_DECIMALS)


@formula(GROUP, example=("QQ+,AK", "As"))
def COMBOS(hands: Hands, dead: Dead = None, game: RangeGame = None) -> float:
    """The number of combinations in a range that the dead cards leave, each counted by its
    weight.

    To see what your own cards and the board block, give them as `dead`. A blank range has none.
    """
    return _total(card_cells.live_range(hands, dead, card_cells.range_game(game)))


@formula(GROUP, example=("AK", "QQ+,AK"), number_format="0.0%")
def RANGE_SHARE(
    part: Annotated[Cells, "The hands to look for, such as AK."],
    hands: Annotated[Cells, "The range to look in. Default: all hands."] = None,
    dead: Dead = None,
    game: RangeGame = None,
) -> float:
    """The share of a range that lies in part. With no range, the share of all hands.

    A combination that has a weight in both counts for the smaller one, so the share of a range in
    itself is always 100%.
    """
    chosen = card_cells.range_game(game)
    with naming("part"):
        wanted = card_cells.hand_range(part, chosen)
    with naming("hands"):
        given = cells.filled(hands)
    whole = card_cells.live_range(hands if given else "random", dead, chosen)
    if not whole.any():
        raise PokerError("hands: no combination is left to take a share of", "#DIV/0!")
    return float(np.minimum(wanted, whole).sum() / whole.sum())


@formula(GROUP, example=(OPENING, "As"), number_format="0.##;;")
def RANGE_GRID(hands: Hands, dead: Dead = None, game: RangeGame = None) -> Rows:
    """The 13×13 chart of a range's weighted combinations: aces first, pairs on the diagonal and
    suited hands above it. In short deck it is 9×9.
    """
    chosen = card_cells.range_game(game)
    by_class = holdings.by_class(card_cells.live_range(hands, dead, chosen))
    return cells.table(holdings.chart(by_class.round(holdings.WEIGHT_DECIMALS), chosen))


@formula(GROUP, example=("AA KK QQ AKs AQs AJs AKo",))
def RANGE_TEXT(
    hands: Annotated[Cells, "A range, or a 13×13 chart of frequencies from 0 to 1."],
    dead: Dead = None,
    game: RangeGame = None,
) -> str:
    """A range or a chart of frequencies in its shortest usual spelling, which PioSOLVER-style
    tools read.

    A class that the dead cards cut into is written as the combinations that are left. An empty
    range is `none`.
    """
    return spell(card_cells.live_range(hands, dead, card_cells.range_game(game)))


@formula(GROUP, example=(OPENING, "Ks9h4h"), number_format="0.###")
def RANGE_HITS(hands: Hands, board: Board, dead: Dead = None, game: RangeGame = None) -> Rows:
    """What a range has hit: a row for each made hand and each draw, with its name, its
    combinations and its share of the range.

    There are always 19 rows. The first 14 are the made hands, best first, and add up to the whole
    range. The last five are the draws, which overlap with them and with each other.
    [Range notation](ranges.md#what-a-hand-has-hit) defines each class.
    """
    chosen = card_cells.range_game(game)
    shown = card_cells.board(board, chosen, BOARD_SIZES)
    weights = card_cells.live_range(hands, dead, chosen, shown)
    counts = {name: _total(weights[held]) for name, held in hits(chosen, shown).items()}
    return [[name, count, count and count / _total(weights)] for name, count in counts.items()]


@formula(GROUP, example=(OPENING, "Ks9h4h", "top pair+, flush draw"))
def RANGE_FILTER(
    hands: Hands,
    board: Board,
    keep: Annotated[
        Cells, "Classes from RANGE_HITS, such as top pair+, flush draw. A + means or better."
    ],
    dead: Dead = None,
    game: RangeGame = None,
) -> str:
    """The part of a range that continues on a board, as range text with its weights.

    A hand continues if it is in any of the classes, which
    [Range notation](ranges.md#what-a-hand-has-hit) defines. If none does, the result is `none`.
    """
    chosen = card_cells.range_game(game)
    shown = card_cells.board(board, chosen, BOARD_SIZES)
    weights = card_cells.live_range(hands, dead, chosen, shown)
    return spell(weights * hand_classes.kept(keep, chosen, shown))
