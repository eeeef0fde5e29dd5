"""`pokerxl deal`: settle a final table."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pokerxl.chip_counts import lists
from pokerxl.chip_counts.players import Players
from pokerxl.cli.options import LanguageOption, PaperOption
from pokerxl.files import write_whole
from pokerxl.languages import Language
from pokerxl.paper import Paper
from pokerxl.plain_text import tidy
from pokerxl.poker.errors import PokerError, naming

if TYPE_CHECKING:
    from pokerxl.printing.deal import Deal

WORKBOOK = ".xlsx"
FILE_OPTIONS = "Reading a file"


def _players(
    file: Path | None, stacks: str | None, names: str | None, **file_options: str | None
) -> Players:
    given = {option: value for option, value in file_options.items() if value is not None}
    if file is not None and stacks is None:
        from pokerxl.chip_counts.reading import read

        players = read(file, **given)
    elif file is None and stacks is not None:
        if given:
            raise PokerError("--chips-column, --sheet and --encoding are for a file, not --stacks")
        with naming("--stacks"):
            chips = lists.amounts(stacks, None if names is None else len(lists.split(names)))
            players = Players([""] * len(chips), chips)
    else:
        raise PokerError("give the chips either in a file or as --stacks 5000/3000/2000")
    if names is None:
        return players
    with naming("--names"):
        return replace(players, names=list(map(tidy, lists.split(names, len(players.stacks)))))


def _check_output(output: Path, source: Path | None) -> None:
    from pokerxl.printing.writers import check_ending

    check_ending(output, WORKBOOK)
    # Where there is no such file yet, there is nothing to overwrite.
    with suppress(OSError):
        if source and source.samefile(os.path.realpath(output)):
            raise PokerError(f"--output: {output} holds the chip counts; choose another name")


def _file(deal: "Deal", output: Path, language: Language, paper: Paper) -> bytes:
    from pokerxl.printing.agreement import agreement
    from pokerxl.printing.writers import written

    if output.suffix.lower() != WORKBOOK:
        return written(agreement(deal, language, paper), output)

    from pokerxl.books.deal import filled

    return filled(
        deal.names,
        deal.stacks,
        deal.prizes,
        method=deal.method,
        reserve=deal.reserve,
        unit=deal.unit,
        language=language,
        paper=paper,
    )


def deal(
    payouts: Annotated[
        str, typer.Option(metavar="LIST", help="The prizes still to be won: 500/300/200.")
    ],
    file: Annotated[
        Path | None,
        typer.Argument(metavar="PLAYERS", help="A .csv or .xlsx file of names and chip counts."),
    ] = None,
    stacks: Annotated[
        str | None, typer.Option(metavar="LIST", help="The chips, with no file: 5000/3000/2000.")
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="LIST", help="A name for each stack: Ann/Bo/Cy.")
    ] = None,
    method: Annotated[
        str, typer.Option(metavar="icm|chip|even", help="ICM, chip chop or an even split.")
    ] = "icm",
    reserve: Annotated[
        str, typer.Option(metavar="AMOUNT", help="Money left to play for, off first prize.")
    ] = "0",
    unit: Annotated[
        str, typer.Option(metavar="AMOUNT", help="What to round to, such as 1 or 5.")
    ] = "0.01",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write the agreement as .pdf, .html, .csv or .md, or fill in a .xlsx.",
        ),
    ] = None,
    language: LanguageOption = Language.ENGLISH,
    paper: PaperOption = Paper.A4,
    chips_column: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN",
            help="The heading, number or letter of the column with the chips.",
            rich_help_panel=FILE_OPTIONS,
        ),
    ] = None,
    sheet: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The sheet with the chips.", rich_help_panel=FILE_OPTIONS
        ),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="For text that is not UTF-8: cp1252, cp1251, utf-16 and so on.",
            rich_help_panel=FILE_OPTIONS,
        ),
    ] = None,
) -> None:
    """Settle a final-table deal: compare ICM, chip chop and an even split, and write the agreement.

    Example: pokerxl deal --stacks 5000/3000/2000 --payouts 500/300/200 -o deal.pdf
    """
    from pokerxl.printing.agreement import summary
    from pokerxl.printing.deal import settled
    from pokerxl.printing.writers.terminal import Terminal

    players = _players(
        file, stacks, names, chips_column=chips_column, sheet=sheet, encoding=encoding
    )
    if output:
        _check_output(output, file)
    with naming("--payouts"):
        prizes = lists.amounts(payouts)
    with naming("--reserve"):
        kept = lists.amount(reserve)
    with naming("--unit"):
        step = lists.amount(unit)
    everyone = [
        name or language.say("Player {number}", number=number)
        for number, name in enumerate(players.names, 1)
    ]
    agreed = settled(everyone, players.stacks, prizes, method, kept, step)

    terminal = Terminal()
    for remark in players.remarks:
        terminal.line(remark)
    terminal.show(summary(agreed, language, paper))
    for doubt in players.all_doubts():
        terminal.warn(f"Check: {doubt}")
    if output:
        write_whole(output, _file(agreed, output, language, paper))
        terminal.line(f"Wrote {output}")


COMMANDS = {"deal": deal}
