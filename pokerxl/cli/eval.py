"""`pokerxl eval`: compute one formula."""

from typing import Annotated

import typer

DECIMALS = 10


def evaluate(
    formula: Annotated[
        list[str],
        typer.Argument(help="""As in a cell, in quotes: '=EQUITY("AhKh","QQ+","Qh7h2c")'"""),
    ],
) -> None:
    """Print one formula's result, as a table if it spills."""
    from pokerxl.hosts.headless import display, typed

    # A shell splits the formula at its spaces if it has taken the quotes away.
    result = typed.evaluate(" ".join(formula))
    is_single = len(result) == len(result[0]) == 1
    print(display.shown(result[0][0], DECIMALS) if is_single else "\n".join(display.table(result)))


COMMANDS = {"eval": evaluate}
