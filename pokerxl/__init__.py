"""Poker maths as spreadsheet formulas. Each has the same name here as in a cell."""

from pokerxl.formulas.draws import HAND_NAME, OUTS, OUTS_LIST
from pokerxl.formulas.equity import EQUITY, EQUITY_GRID, EQUITY_NEXT, EQUITY_TABLE
from pokerxl.formulas.odds import CALL_EV, OUTS_PROB, OUTS_RULE, POT_ODDS
from pokerxl.formulas.ranges import (
    COMBOS,
    RANGE_FILTER,
    RANGE_GRID,
    RANGE_HITS,
    RANGE_SHARE,
    RANGE_TEXT,
)
from pokerxl.formulas.tournaments import (
    BUBBLE_FACTOR,
    CHIP_CHOP,
    DEAL,
    ICM,
    ICM_CALL_EV,
    ICM_ODDS,
    ICM_PLACES,
)
from pokerxl.formulas.why import POKER_WHY
from pokerxl.poker.errors import PokerError

__all__ = [
    "BUBBLE_FACTOR",
    "CALL_EV",
    "CHIP_CHOP",
    "COMBOS",
    "DEAL",
    "EQUITY",
    "EQUITY_GRID",
    "EQUITY_NEXT",
    "EQUITY_TABLE",
    "HAND_NAME",
    "ICM",
    "ICM_CALL_EV",
    "ICM_ODDS",
    "ICM_PLACES",
    "OUTS",
    "OUTS_LIST",
    "OUTS_PROB",
    "OUTS_RULE",
    "POKER_WHY",
    "POT_ODDS",
    "PokerError",
    "RANGE_FILTER",
    "RANGE_GRID",
    "RANGE_HITS",
    "RANGE_SHARE",
    "RANGE_TEXT",
]
