"""A document on the console."""

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from pokerxl.languages import Language
from pokerxl.printing.document import Cell, Chart, Document, Facts, Note, Table, shown

WIDEST_NOTE = 100
# Rich cuts figures to make a table fit, so tables get more room than any of them takes.
ROOM_FOR_TABLES = 1000
STAND_INS = dict(zip("♠♥♦♣−–×·", "shdc--x-", strict=True))


class Terminal:
    def __init__(self) -> None:
        self.console = Console(width=ROOM_FOR_TABLES, height=25)
        self.note_width = min(Console().width, WIDEST_NOTE)
        self.started = False

    def _text(self, words: str, style: str = "") -> Text:
        """With a stand-in, or else a question mark, for each character that the console lacks."""
        encoding = self.console.encoding
        shown = (
            each if each.encode(encoding, "ignore") else STAND_INS.get(each, "?")
            for each in words.replace("\xa0", " ")
        )
        return Text("".join(shown), style)

    def line(self, words: str, style: str = "") -> None:
        self.started = True
        for line in self._text(words, style).wrap(self.console, self.note_width):
            line.rstrip()
            self.console.print(line)

    def note(self, note: Note) -> None:
        self.line(note.text, "bold red" if note.warning else "")

    def _table(self, table: Table, language: Language) -> None:
        def text(cell: Cell) -> Text:
            return self._text(shown(cell, language))

        grid = rich.table.Table(
            box=box.SIMPLE, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1)
        )
        grouped = any(column.group for column in table.columns)
        for column in table.columns:
            grid.add_column(
                text(f"{column.group}\n{column.heading}" if grouped else column.heading),
                justify="left" if column.words else "right",
                style="bold" if column.strong else "",
            )
        for row in (*table.rows, *table.totals):
            grid.add_row(*map(text, row))
        if table.title:
            self.line(table.title, "bold")
        self.console.print(grid)

    def show(self, document: Document) -> None:
        if document.title:
            self.line(document.title, "bold")
            self.line(document.subtitle)
        for block in document.blocks():
            if self.started and not isinstance(block, Note):
                self.console.print()
            match block:
                case Table():
                    self._table(block, document.language)
                case Chart():
                    self._table(block.as_table(), document.language)
                case Facts(pairs):
                    for label, value in pairs:
                        self.line(f"{label}: {shown(value, document.language)}")
                case Note():
                    self.note(block)
