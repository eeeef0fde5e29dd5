"""What is typed into the deal workbook."""

from collections.abc import Sequence
from typing import NamedTuple

SEATS = 10
# Each method's word in the Method cell and its name, in the order that the sheets number them.
METHOD_NAMES = {"icm": "ICM", "chip": "Chip chop", "even": "Even split"}


class Terms(NamedTuple):
    names: Sequence[str | None]
    stacks: Sequence[float | None]
    payouts: Sequence[float]
    method: str
    reserve: float
    unit: float
