"""The answer to a question about equity."""

from dataclasses import dataclass

import numpy as np

from pokerxl.poker.arrays import Floats


@dataclass(frozen=True)
class Outcome:
    table: Floats
    """A row for each player: equity, chance to win alone, chance to split, standard error."""
    by_class: Floats | None = None
    """Heads-up, the first player's equity with each of the 169 classes; NaN for those not held."""
    by_next_card: Floats | None = None
    """Heads-up, the first player's equity after each of the 52 cards; NaN if it cannot come."""


def ratio(part: Floats, whole: Floats) -> Floats:
    """NaN where the whole is 0."""
    result: Floats = np.minimum(np.maximum(part, 0) / np.where(whole > 0, whole, np.nan), 1)
    return result


def heads_up_equity(tallies: Floats) -> Floats:
    """From the weight of the wins, of the ties and of all showdowns."""
    wins, ties, total = tallies
    return ratio(wins + ties / 2, total)


def heads_up_table(tallies: Floats, error: float = 0.0) -> Floats:
    wins, ties, total = tallies.tolist()
    losses = total - wins - ties
    # What is left after a subtraction of equal sums is rounding, and the player is drawing dead.
    losses *= losses > 1e-14 * total
    win, tie, loss = (min(max(each / total, 0.0), 1.0) for each in (wins, ties, losses))
    return np.array([[win + tie / 2, win, tie, error], [loss + tie / 2, loss, tie, error]])


def scores(splits: Floats) -> Floats:
    """Each player's (row's) weight of pots taken, won alone and split.

    `splits` has the weight of the showdowns in which a player is one of 1, 2, … winners.
    """
    pots = splits @ (1 / np.arange(1, splits.shape[1] + 1))
    return np.column_stack([pots, splits[:, 0], splits[:, 1:].sum(axis=1)])


def exact_table(splits: Floats) -> Floats:
    found = scores(splits)
    return np.column_stack([ratio(found, found[:, 0].sum()), np.zeros(len(found))])
