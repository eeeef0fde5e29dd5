"""What calling an all-in is worth in prize money."""

from dataclasses import dataclass

import numpy as np

from pokerxl.poker.arrays import Floats
from pokerxl.poker.errors import PokerError, quote
from pokerxl.poker.tournament import race
from pokerxl.poker.tournament.icm import above_last_prize, icm, ladder_for, settle

# A gain below this share of the player's value is lost in rounding, and so is a ratio over it.
SMALLEST_GAIN = 1e-11


@dataclass(frozen=True)
class AllIn:
    """Hero's expected prize after each way that the hand can end."""

    fold: float
    win: float
    lose: float

    def call_value(self, equity: float) -> float:
        return equity * self.win + (1 - equity) * self.lose - self.fold

    def equity_needed(self) -> float:
        return (self.fold - self.lose) / self._gain_over(self.lose)

    def bubble_factor(self) -> float:
        return (self.fold - self.lose) / self._gain_over(self.fold)

    def _gain_over(self, other: float) -> float:
        if self.win - other <= SMALLEST_GAIN * self.win:
            raise PokerError("payouts: winning this all-in gains hero no prize money")
        return self.win - other


def all_in(stacks: Floats, payouts: Floats, hero: int, villain: int, posted: Floats) -> AllIn:
    """Villain is all in, everyone but hero has folded, and `stacks` are from before the hand."""
    at_risk = min(stacks[hero], stacks[villain])
    if posted[hero] > at_risk:
        raise PokerError(
            f"posted: hero's {quote(float(posted[hero]))} already covers villain's all-in of "
            f"{at_risk:.15g}, so there is nothing to call"
        )

    def value(staked: Floats, winner: int, most_from_each: float) -> float:
        after = stacks - staked
        main_pot = np.minimum(staked, most_from_each).sum()
        after[winner] += main_pot
        # What a folded player posted beyond the short stack is a side pot for the other.
        after[hero if stacks[hero] > stacks[villain] else villain] += staked.sum() - main_pot
        # Those who busted before this hand finish below anyone who busts in it.
        playing = stacks > 0
        return float(settle(icm, after[playing], payouts)[np.count_nonzero(playing[:hero])])

    called = posted.copy()
    called[[hero, villain]] = at_risk
    return AllIn(
        fold=value(posted, villain, np.inf),
        win=value(called, hero, stacks[hero]),
        lose=value(called, villain, stacks[villain]),
    )


def bubble_factors(stacks: Floats, payouts: Floats) -> Floats:
    """Each hero's (rows) bubble factor against each villain (columns); NaN where there is none."""
    factors = np.full((len(stacks), len(stacks)), np.nan)
    alive = stacks > 0
    ladder = ladder_for(int(alive.sum()), payouts)
    extra = above_last_prize(ladder)
    if len(extra):
        now = icm(stacks[alive], ladder - ladder[-1])[:, None]
        win, lose = race.prizes_after_all_ins(stacks[alive], extra)
        gain = np.where(win - now > SMALLEST_GAIN * (win + ladder[-1]), win - now, np.nan)
        np.fill_diagonal(gain, np.nan)
        factors[np.ix_(alive, alive)] = (now - lose) / gain
    return factors
