"""The `pokerxl` command line."""

import io
import sys

import typer

from pokerxl.cli import calc, deal, doctor, eval, export, install, relink, workbook
from pokerxl.poker.errors import PokerError

app = typer.Typer(
    help="Poker maths as spreadsheet formulas.", no_args_is_help=True, add_completion=False
)
for module in (install, doctor, workbook, deal, export, eval, calc, relink):
    for name, command in module.COMMANDS.items():
        app.command(name)(command)


def main() -> None:
    # A pipe on Windows has no ♠, and a missing letter is better than no output.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="pokerxl")
    except (PokerError, OSError) as error:
        print(f"pokerxl: {error}", file=sys.stderr)
        sys.exit(1)
