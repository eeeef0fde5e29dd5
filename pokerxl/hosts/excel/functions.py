"""Each declared formula as a function that xlwings can register."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature

import xlwings

from pokerxl.formulas import FORMULAS, Formula
from pokerxl.formulas.declaration import Cells, Rows
from pokerxl.hosts.excel import CATEGORY

Compute = Callable[[Formula, Sequence[Cells]], Rows]


def _function(formula: Formula, module: str, compute: Compute) -> Callable[..., Rows]:
    def function(*arguments: Cells) -> Rows:
        return compute(formula, arguments)

    function.__name__ = function.__qualname__ = formula.name
    function.__module__ = module
    function.__doc__ = formula.summary
    # xlwings takes a type hint for the name of a converter, so it must see none.
    function.__annotations__ = {}
    function.__dict__["__signature__"] = Signature(
        [
            Parameter(
                each.name,
                Parameter.POSITIONAL_OR_KEYWORD,
                default=Parameter.empty if each.required else None,
            )
            for each in formula.parameters
        ]
    )
    for each in formula.parameters:
        xlwings.arg(each.name, ndim=2, err_to_str=True, doc=each.help)(function)
    # Not call_in_wizard=False: that returns 0 whenever Excel's New button is disabled.
    return xlwings.func(category=CATEGORY)(function)


def functions(module: str, compute: Compute) -> dict[str, Callable[..., Rows]]:
    """The members of the module that xlwings is to search for functions."""
    return {name: _function(formula, module, compute) for name, formula in FORMULAS.items()}
