"""Splitting the prize pool by agreement."""

from decimal import Decimal

import numpy as np

from pokerxl.poker.arrays import Floats
from pokerxl.poker.errors import PokerError, quote
from pokerxl.poker.tournament.icm import Model, icm, ladder_for, settle

# Shares are compared to a millionth of a unit, so that float noise cannot break a true tie.
TIE_DIGITS = 6
MOST_UNITS = 1e13


def chip_chop(stacks: Floats, ladder: Floats) -> Floats:
    """The next prize for everyone, and the rest by chips.

    >>> chip_chop(np.array([5000.0, 3000, 2000]), np.array([50.0, 30, 20])).tolist()
    [40.0, 32.0, 28.0]
    """
    next_prize = float(ladder[-1])
    return next_prize + float((ladder - next_prize).sum()) * stacks / float(stacks.sum())


def even_split(stacks: Floats, ladder: Floats) -> Floats:
    return np.full(len(stacks), ladder.sum() / len(stacks))


METHODS: dict[str, Model] = {"icm": icm, "chip": chip_chop, "even": even_split}


def _money(amount: float) -> Decimal:
    """The amount as a spreadsheet shows it, with 15 digits."""
    return Decimal(f"{amount:.15g}")


def deal(model: Model, stacks: Floats, payouts: Floats, reserve: float, unit: float) -> list[float]:
    """What each player locks up. With the reserve, it adds up to the pool exactly."""
    ladder = ladder_for(len(stacks), payouts)
    most = _money(ladder[0]) - _money(ladder[np.count_nonzero(stacks) - 1])
    if _money(reserve) > most:
        raise PokerError(
            f"reserve: {quote(reserve)} is more than {float(most):.15g}, which is first prize less "
            "the prize of the next player out"
        )
    # Calculated prizes, such as sevenths of 1000, add up to a hair under the round pool.
    total = Decimal(f"{sum(map(_money, ladder), -_money(reserve)):.8f}")
    if unit <= 0 or float(total) > unit * MOST_UNITS:
        raise PokerError(f"unit: {quote(unit)} is too small to round to; try 0.01 or 1")
    ladder[0] = float(_money(ladder[0]) - _money(reserve))
    return _round(settle(model, stacks, ladder), stacks, total, _money(unit))


def _round(values: Floats, stacks: Floats, total: Decimal, unit: Decimal) -> list[float]:
    """Largest remainder. Ties go to the larger stack and then to the earlier seat."""
    shares = np.round(values / float(unit), TIE_DIGITS)
    units = np.floor(shares)
    remainders = np.round(shares - units, TIE_DIGITS)
    spare_units = int(round(total / unit, TIE_DIGITS)) - int(units.sum())
    units[np.lexsort((-stacks, -remainders))[: max(spare_units, 0)]] += 1
    amounts = [int(count) * unit for count in units]
    amounts[int(stacks.argmax())] += total - sum(amounts)
    return [float(amount) for amount in amounts]
