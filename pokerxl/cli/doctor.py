"""`pokerxl doctor`."""

import os
import sys
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from pokerxl.files import write_whole
from pokerxl.poker.errors import PokerError


def _write_check(output: Path) -> None:
    from pokerxl.hosts.excel import trial

    if output.suffix.lower() != ".xlsx":
        raise PokerError("--output needs a file name that ends in .xlsx")
    if os.path.exists(output):  # noqa: PTH110, as Path.exists can raise
        raise PokerError(f"{output} already exists; name a new file")
    write_whole(output, trial.lite_workbook())
    print(f"Wrote {output}\nOpen it in Excel, add pokerxl to it in xlwings Lite, and read cell A1.")


def _report() -> bool:
    from pokerxl.hosts.excel import checkup as excel
    from pokerxl.hosts.libreoffice import checkup as libreoffice

    print(f"pokerxl {metadata.version('pokerxl')} on {sys.executable}", flush=True)
    healthy = True
    for program, checkup in (("Excel", excel.findings), ("LibreOffice", libreoffice.findings)):
        print(f"\n{program}", flush=True)
        findings = checkup()
        if not findings:
            print("  Not found on this computer.")
        for finding in findings:
            print(f"  {'OK' if finding.ok else 'PROBLEM':9}{finding.text}")
            if finding.fix:
                print(f"  {'' if finding.ok else 'Fix':9}{finding.fix}")
            healthy &= finding.ok
    return healthy


def doctor(
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="Write a workbook that checks Excel on Mac or the web from the inside, instead.",
        ),
    ] = None,
) -> None:
    """Check that the formulas work in Excel and LibreOffice, and say how to fix what does not."""
    if output:
        _write_check(output)
    elif not _report():
        raise typer.Exit(1)


COMMANDS = {"doctor": doctor}
