"""What a formula is. Every host, the function wizard and the reference page read these."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pokerxl.poker.errors import PokerError

# A cell's value, a list of them, or a list of rows. Whatever arrives is checked when it is read.
Cells = object
Value = float | str
Rows = list[list[Value]]
Spill = Value | list[Value] | Rows

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Parameter:
    name: str
    help: str
    required: bool


@dataclass(frozen=True)
class Formula:
    name: str
    group: str
    summary: str
    """One paragraph of at most 255 characters, for the function wizard."""
    details: str
    """Markdown for the reference page."""
    parameters: tuple[Parameter, ...]
    example: tuple[Cells, ...]
    """Arguments of a worked example: None is an omitted one, and a list is a column of cells."""
    number_format: str
    """The spreadsheet format that suits the result."""
    function: Callable[..., Spill]

    @property
    def signature(self) -> str:
        names = (each.name if each.required else f"[{each.name}]" for each in self.parameters)
        return f"{self.name}({', '.join(names)})"

    @property
    def can_spill(self) -> bool:
        return inspect.signature(self.function).return_annotation not in (float, str)

    def rows(self, arguments: Sequence[Cells]) -> Rows:
        """Call the formula for a host, and give the result as rows of floats and text.

        None is a blank cell or an omitted argument, and an error cell is its text, such as "#N/A".
        """
        required = sum(parameter.required for parameter in self.parameters)
        if not required <= len(arguments) <= len(self.parameters):
            raise PokerError(f"{self.signature} cannot take {len(arguments)} arguments")
        result = self.function(*arguments)
        if not isinstance(result, list):
            return [[result]]
        return [row if isinstance(row, list) else [row] for row in result]


FORMULAS: dict[str, Formula] = {}


def formula(
    group: str, *, example: tuple[Cells, ...], number_format: str = "General"
) -> Callable[[Function], Function]:
    """Declare a formula. Its help is the docstring and each parameter's `Annotated` text."""

    def declare(function: Function) -> Function:
        summary, _, details = inspect.cleandoc(function.__doc__ or "").partition("\n\n")
        parameters = tuple(
            Parameter(name, get_args(each.annotation)[1], each.default is each.empty)
            for name, each in inspect.signature(function).parameters.items()
        )
        FORMULAS[function.__name__] = Formula(
            name=function.__name__,
            group=group,
            summary=" ".join(summary.split()),
            details=details,
            parameters=parameters,
            example=example,
            number_format=number_format,
            function=function,
        )
        return function

    return declare
