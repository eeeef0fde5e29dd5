"""The inputs for a table of up to ten, which the bubble and all-in sheets each have."""

from pokerxl.books.kit import entries, looks
from pokerxl.books.kit.page import Page

SEATS = 10
WIDTHS = (6, 15, 11)
EXAMPLE_STACKS = (96_000, 64_000, 45_000, 31_000, 24_000, 17_000, 14_000, 9_000)
EXAMPLE_PRIZES = (3_200, 2_200, 1_500, 1_100, 850, 650, 500)


def seats(page: Page, header_row: int) -> str:
    """Lay out names and stacks in columns B to D, and give the stacks' cells."""
    first, last = header_row + 1, header_row + SEATS
    page.columns(header_row, {"B": "Seat"}, looks.MIDDLE_COLUMN)
    page.columns(header_row, {"C": "Name"}, looks.LEFT_COLUMN)
    page.columns(header_row, {"D": "Chips"})
    for seat in range(1, SEATS + 1):
        page.put(f"B{header_row + seat}", seat, looks.INDEX)
    names = [page.say("Player {number}", number=letter) for letter in "ABCDEFGH"]
    page.inputs(f"C{first}:C{last}", entries.NAME, names)
    page.inputs(f"D{first}:D{last}", entries.CHIPS, EXAMPLE_STACKS)
    return f"$D${first}:$D${last}"


def prizes(page: Page, header_row: int) -> str:
    """Lay out the prizes in columns B and C, and give their cells."""
    first, last = header_row + 1, header_row + SEATS
    page.columns(header_row, {"B": "No."}, looks.MIDDLE_COLUMN)
    page.columns(header_row, {"C": "Prize"})
    for place in range(1, SEATS + 1):
        page.put(f"B{header_row + place}", place, looks.INDEX)
    page.inputs(f"C{first}:C{last}", entries.MONEY, EXAMPLE_PRIZES)
    return f"$C${first}:$C${last}"
