"""POKER_WHY, which puts into words what an error value cannot say."""

from collections.abc import Sequence
from typing import Annotated

from pokerxl.formulas import cells
from pokerxl.formulas.declaration import FORMULAS, Cells, Formula
from pokerxl.formulas.declaration import formula as declare
from pokerxl.poker.errors import PokerError, naming, quote

# Where 0 is a value in its own right. As a `player` it is refused, which is safer than a blank:
# that gives every player's value, of which a single cell shows the first.
KEEP_ZERO = {"outs", "pot", "bet", "equity", "player"}

Argument = Annotated[Cells, "The formula's next argument, just as in the cell that fails."]


def _formula(name: Cells) -> Formula:
    with naming("formula"):
        text = cells.single(name)
        found = FORMULAS.get(str(text).strip("=() ").upper())
        if found is None or found.function is POKER_WHY:
            raise PokerError(f"{quote(text or '')} is not the name of a poker formula")
    return found


@declare("Errors", example=("EQUITY", "AsKs", "AsQd"))
def POKER_WHY(
    formula: Annotated[Cells, 'The name of the formula, in quotes, such as "EQUITY".'],
    argument1: Argument = None,
    argument2: Argument = None,
    argument3: Argument = None,
    argument4: Argument = None,
    argument5: Argument = None,
    argument6: Argument = None,
) -> str:
    """Why a poker formula gives an error, or OK if it does not. Give the formula's name and then
    the same arguments.

    If `=EQUITY(A1, B1)` shows `#VALUE!`, then `=POKER_WHY("EQUITY", A1, B1)` says why.
    """
    arguments = [argument1, argument2, argument3, argument4, argument5, argument6]
    try:
        asked = _formula(formula)
        while len(arguments) > len(asked.parameters) and arguments[-1] is None:
            arguments.pop()
        asked.rows(arguments)
    except PokerError as error:
        return str(error)
    return "OK"


def blank_zeros(formula: Formula, arguments: Sequence[Cells]) -> list[Cells]:
    """For a host that sends a blank cell as 0: a lone 0 is a blank, unless 0 is a likely value."""
    if formula.function is POKER_WHY and arguments:
        try:
            return [arguments[0], *blank_zeros(_formula(arguments[0]), arguments[1:])]
        except PokerError:
            return list(arguments)
    kept = {place for place, each in enumerate(formula.parameters) if each.name in KEEP_ZERO}
    return [None if each == 0 and at not in kept else each for at, each in enumerate(arguments)]
