"""Ratios estimated from independent batches, with standard errors from their scatter."""

from collections.abc import Callable

import numpy as np

from pokerxl.poker.arrays import Floats
from pokerxl.poker.equity.outcome import ratio
from pokerxl.poker.errors import PokerError, quote

DEFAULT_PRECISION = 0.0005
FINEST_PRECISION = 0.0001
FEWEST_BATCHES = 20
SEED = 52


def generator(precision: float, seed: int) -> "np.random.Generator":
    if precision < FINEST_PRECISION:
        raise PokerError(
            f"these must be sampled, and the precision {quote(precision)} is finer than the limit "
            f"of {FINEST_PRECISION}"
        )
    return np.random.Generator(np.random.PCG64(seed))


def estimate(
    batch: Callable[[], tuple[Floats, Floats]], precision: Floats | float, most_batches: int
) -> tuple[Floats, Floats]:
    """Draw batches of parts and wholes until every ratio of their sums is precise enough.

    Gives the ratios and their standard errors, which are NaN where the whole is 0.
    """
    drawn = [batch() for _ in range(FEWEST_BATCHES)]
    while True:
        count = len(drawn)
        parts, wholes = (np.array(each) for each in zip(*drawn, strict=True))
        total = wholes.sum(axis=0)
        ratios = ratio(parts.sum(axis=0), total)
        scatter = np.sqrt(np.square(parts - ratios * wholes).sum(axis=0) * count / (count - 1))
        errors = ratio(scatter, total)
        # The error is itself an estimate, so leave room for its own error.
        excess = float(np.nan_to_num(errors / precision).max()) * (1 + (2 * count) ** -0.5)
        if excess <= 1 and total.any():
            return ratios, errors
        if count >= most_batches or count * excess**2 > 3 * most_batches:
            raise PokerError(
                "the ranges need the same cards so often that too few deals can be found to "
                "reach the precision; widen a range, or give EQUITY_TABLE a larger precision"
            )
        # A quarter of what seems to be missing, as an early estimate of that is rough.
        drawn += [batch() for _ in range(1 + int(count * min(1, max(0, excess**2 - 1) / 4)))]
