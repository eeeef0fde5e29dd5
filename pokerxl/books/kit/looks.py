"""The palette, and how each kind of cell looks.

Colour never carries a meaning alone: inputs are boxed, results are bold and messages start with a
sign, so that a page printed in grey loses nothing.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

TYPEFACE = "Calibri"

INK = "1D2927"
MUTED = "5A6865"
LINE = "D3DBD8"
WHITE = "FFFFFF"
FELT = "12463A"
GREEN = "2F7D63"
SAGE = "8CC2AC"
MINT = "CFE6DB"
MIST = "EDF4F0"
GOLD = "C79A2E"
CREAM = "FFF9E3"
BLUE = "17479E"
RED = "B3261E"
ROSE = "FBE3E0"
AMBER = "7A4B00"
SAND = "FDEBC4"

WHOLE = "#,##0"
MONEY = "#,##0.00"
SIGNED_MONEY = "+#,##0.00;-#,##0.00;0.00"
PERCENT = "0.0%"
FINE_PERCENT = "0.00%"
AS_TYPED = "@"

HAIRLINE = Side("thin", color=LINE)
RULE = Side("thin", color=FELT)
INPUT_EDGE = Side("thin", color=GOLD)


def solid(colour: str) -> PatternFill:
    # A cell reads the first colour and a conditional format the second.
    return PatternFill("solid", fgColor=colour, bgColor=colour)


def box(side: Side) -> Border:
    return Border(left=side, right=side, top=side, bottom=side)


@dataclass(frozen=True)
class Look:
    size: float = 11
    bold: bool = False
    colour: str = INK
    fill: str | None = None
    align: Literal["left", "center", "right"] = "left"
    upright: Literal["top", "center", "bottom"] = "center"
    indent: int = 1
    wrap: bool = False
    shrink: bool = False
    """Make what is too wide smaller, so that a long name or a vast prize is never cut off."""
    border: Border | None = None
    number_format: str = "General"
    locked: bool = True

    def but(self, **changes: Any) -> "Look":
        return replace(self, **changes)

    def showing(self, number_format: str) -> "Look":
        return replace(self, number_format=number_format)

    @property
    def padded_format(self) -> str:
        """The gap on the right is part of the format, since LibreOffice loses some indents."""
        if self.align != "right" or not self.indent or self.number_format == "General":
            return self.number_format
        return ";".join(f"{section}_)_)" for section in self.number_format.split(";"))

    @property
    def font(self) -> Font:
        return Font(name=TYPEFACE, family=2, size=self.size, bold=self.bold, color=self.colour)

    @property
    def alignment(self) -> Alignment:
        return Alignment(
            horizontal=self.align,
            vertical=self.upright,
            indent=self.indent if self.align == "left" else 0,
            wrap_text=self.wrap,
            shrink_to_fit=self.shrink,
        )


PLAIN = Look()
TITLE = Look(size=20, bold=True, colour=WHITE, fill=FELT, upright="bottom")
SUBTITLE = Look(colour=MINT, fill=FELT, upright="top", wrap=True)
HEADING = Look(size=12, bold=True, colour=FELT, upright="bottom", indent=0)
HINT = Look(size=9.5, colour=MUTED, wrap=True)
NOTE = HINT.but(upright="top", indent=0)
BANNER = Look(bold=True, colour=FELT, fill=MINT, wrap=True)

LEFT_COLUMN = Look(
    size=10, bold=True, colour=FELT, fill=MIST, wrap=True, border=Border(bottom=RULE)
)
COLUMN = LEFT_COLUMN.but(align="right", number_format=AS_TYPED)
MIDDLE_COLUMN = LEFT_COLUMN.but(align="center")
NUMBERED_COLUMN = COLUMN.showing("0")
OVER_COLUMNS = MIDDLE_COLUMN.but(border=Border(bottom=HAIRLINE))

CAPTION = Look(size=10, bold=True, colour=FELT, upright="bottom", indent=0)
TEXT = Look(border=Border(bottom=HAIRLINE))
NAME = TEXT.but(shrink=True)
NUMBER = TEXT.but(align="right", shrink=True, number_format=WHOLE)
CHANCE = NUMBER.showing(FINE_PERCENT)
QUIET = NUMBER.but(colour=MUTED, size=10)
INDEX = QUIET.but(align="center")
RESULT = NUMBER.but(bold=True, colour=FELT, fill=MIST)
RESULT_LABEL = TEXT.but(bold=True, colour=FELT, fill=MIST)
REMARK = NAME.but(size=9.5, bold=True, colour=RED)
TOTAL = NUMBER.but(bold=True, border=Border(top=RULE))
TOTAL_LABEL = Look(bold=True, border=Border(top=RULE))
INPUT = Look(
    colour=BLUE, fill=CREAM, align="right", shrink=True, border=box(INPUT_EDGE), locked=False
)
TILE = Look(size=9, align="center", border=box(HAIRLINE))
RANGE_TEXT = TILE.but(size=8, align="left", upright="top", indent=0, wrap=True)
