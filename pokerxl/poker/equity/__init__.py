"""Equity: picks the exact method that fits a spot, and samples only where none does."""

from pokerxl.poker.equity import enumeration, heads_up, sampling
from pokerxl.poker.equity.estimate import DEFAULT_PRECISION
from pokerxl.poker.equity.outcome import Outcome
from pokerxl.poker.equity.spot import Spot

__all__ = ["DEFAULT_PRECISION", "Outcome", "Spot", "forget", "solve"]

# A sheet asks the same again on each recalculation. An answer takes about 3 KB.
MOST_REMEMBERED = 8192
_remembered: dict[tuple[bytes, float], Outcome] = {}


def _work_out(spot: Spot, precision: float) -> Outcome:
    two_players = len(spot.holders) == 2
    if two_players and spot.game.hole_cards == 2:
        if spot.board:
            return heads_up.on_a_board(spot)
        if not spot.dead:
            return heads_up.before_the_flop(spot)
        return enumeration.before_the_flop(spot) or heads_up.with_dead_cards(spot, precision)
    if two_players and spot.board and any(spot.named):
        return enumeration.omaha_hand_on_a_board(spot)
    exactly = enumeration.on_a_board if spot.board else enumeration.before_the_flop
    return exactly(spot) or sampling.sampled(spot, precision)


def solve(spot: Spot, precision: float = DEFAULT_PRECISION) -> Outcome:
    key = spot.digest(), precision
    outcome = _remembered.pop(key, None) or _work_out(spot, precision)
    _remembered[key] = outcome
    if len(_remembered) > MOST_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    return outcome


def forget() -> None:
    """Empty the cache, for a benchmark."""
    _remembered.clear()
