"""Every player's bubble factor against every other."""

from openpyxl.utils import get_column_letter

from pokerxl.books.kit import cards, looks
from pokerxl.books.kit.add_in import call, refusal, shade, shown, spill, status
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import GOOD, signed
from pokerxl.books.tournament import table
from pokerxl.books.tournament.table import SEATS

WIDTHS = (*table.WIDTHS, 3, 15, *[9.5] * SEATS)
STATUS = "$B$4"
FIRST_COLUMN = 7
FACTORS_ROW, NEEDED_ROW = 7, 19
CELL = looks.TILE.but(size=11, shrink=True)


def lay_out(book: Book, page: Page, working: Page) -> None:
    page.title(
        page.say("Bubble factors"),
        page.say("The prize money that a caller risks in an all-in, over what they can gain."),
    )
    page.heading("B5:D5", "Players")
    stacks = table.seats(page, FACTORS_ROW - 1)
    page.heading(f"B{NEEDED_ROW - 2}:D{NEEDED_ROW - 2}", "Remaining prizes")
    prizes = table.prizes(page, NEEDED_ROW - 1)
    reading = page.phrase("Find the caller's row, and the column of the player who is all in.")
    problems = [
        (f"COUNTA({stacks})<2", page.phrase("Type the stacks of at least two players.")),
        refusal("BUBBLE_FACTOR", stacks, prizes),
    ]
    status(page, "B4:P4", problems, signed(GOOD, reading))

    working.text("B20:O20", "BUBBLE_FACTOR", looks.CAPTION)
    formula = call("BUBBLE_FACTOR", page.address(stacks), page.address(prizes))
    factors = spill(
        working, cards.block(21, 3, SEATS, SEATS), page.address(STATUS), formula, "0.00"
    )
    book.define("BubbleFactors", page, _grid(page, FACTORS_ROW, "Bubble factor", 1, 3))
    _grid(page, NEEDED_ROW, "Equity needed to call", 0.5, 0.75)
    for row, sources in enumerate(factors):
        for number, source in enumerate(sources, FIRST_COLUMN):
            column = get_column_letter(number)
            factor = f"{column}{FACTORS_ROW + row}"
            page.put(factor, shown(source), CELL.showing("0.00"))
            needed = f'=IF(ISNUMBER({factor}),{factor}/(1+{factor}),"")'
            page.put(f"{column}{NEEDED_ROW + row}", needed, CELL.showing(looks.PERCENT))
    page.assumptions(
        NEEDED_ROW + SEATS,
        "Values are by ICM, with no blinds or antes in the pot. A factor of 1 is a cash game, and "
        "a factor of 2 needs 67% to call.",
    )
    page.start_at(f"C{FACTORS_ROW}")


def _grid(page: Page, top: int, english: str, low: float, high: float) -> str:
    """Name the rows and columns of a grid, shade it, and give its cells."""
    page.heading(f"F{top - 2}:P{top - 2}", english)
    page.label(f"F{top - 1}", "Caller", looks.LEFT_COLUMN)
    for seat in range(SEATS):
        name, chips = f"$C${FACTORS_ROW + seat}", f"$D${FACTORS_ROW + seat}"
        unnamed = page.phrase("Seat {seat}", seat=str(seat + 1))
        title = f'=IFERROR(IF({chips}="","",IF({name}="",{unnamed},{name})),"")'
        page.put(f"F{top + seat}", title, looks.NAME)
        heading = looks.MIDDLE_COLUMN.but(wrap=False, shrink=True)
        page.put(f"{get_column_letter(FIRST_COLUMN + seat)}{top - 1}", title, heading)
    cells = cards.block(top, FIRST_COLUMN, SEATS, SEATS)
    shade(page, cells, low, high)
    return cells
