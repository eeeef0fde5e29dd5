"""The figures of one deal, from the same formulas that a sheet would use."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pokerxl import CHIP_CHOP, DEAL, ICM
from pokerxl.formulas import choices
from pokerxl.poker.errors import PokerError
from pokerxl.poker.tournament.deals import METHODS, even_split
from pokerxl.poker.tournament.icm import ladder_for, settle


@dataclass(frozen=True)
class Deal:
    names: Sequence[str]
    stacks: list[float]
    prizes: list[float]
    """One for each player, with 0 for the places that pay nothing."""
    paid_already: list[float]
    """The prizes that were given beyond the number of players."""
    method: str
    reserve: float
    unit: float
    values: dict[str, list[float]]
    """How each method divides the whole pool, before any reserve or rounding."""
    amounts: list[float]

    @property
    def pool(self) -> float:
        return math.fsum(self.prizes)

    @property
    def next_prize(self) -> float:
        return self.prizes[sum(stack > 0 for stack in self.stacks) - 1]


def settled(
    names: Sequence[str],
    stacks: list[float],
    payouts: list[float],
    method: str = "icm",
    reserve: float = 0,
    unit: float = 0.01,
) -> Deal:
    if not any(payouts):
        raise PokerError("payouts: there is no prize money to divide")
    amounts = DEAL(stacks, payouts, method, reserve, unit)
    prizes = ladder_for(len(stacks), np.array(payouts))
    values = {
        "icm": ICM(stacks, payouts),
        "chip": CHIP_CHOP(stacks, payouts),
        "even": settle(even_split, np.array(stacks), prizes),
    }
    return Deal(
        names,
        stacks,
        prizes.tolist(),
        payouts[len(stacks) :],
        next(name for name, model in METHODS.items() if model is choices.method(method)),
        reserve,
        unit,
        {name: np.asarray(each).tolist() for name, each in values.items()},
        np.asarray(amounts).tolist(),
    )
