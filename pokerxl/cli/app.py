"""The `pokerxl` command line."""

import importlib
import io
import pkgutil
import sys

import typer

from pokerxl import cli
from pokerxl.poker.errors import PokerError

app = typer.Typer(
    help="Poker maths as spreadsheet formulas.", no_args_is_help=True, add_completion=False
)


@app.callback()
def options() -> None:
    """Poker maths as spreadsheet formulas."""


for found in pkgutil.iter_modules(cli.__path__):
    if found.name != "app":
        module = importlib.import_module(f"pokerxl.cli.{found.name}")
        for name, command in getattr(module, "COMMANDS", {}).items():
            app.command(name)(command)


def main() -> None:
    # A pipe on Windows has no ♠, and a missing letter is better than no output.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="pokerxl")
    except PokerError as error:
        print(f"pokerxl: {error}", file=sys.stderr)
        sys.exit(1)
