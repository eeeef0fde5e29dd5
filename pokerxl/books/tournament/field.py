"""ICM for a pasted field."""

from pokerxl.books.kit import entries, looks
from pokerxl.books.kit.add_in import call, refusal, shown, spill, status
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import GOOD, signed

WIDTHS = (7, 24, 13, 15, 13, 13, 3, 10, 14)
MOST_PLAYERS = 1_000
HEADER_ROW = 8
ROWS = range(HEADER_ROW + 1, HEADER_ROW + 1 + MOST_PLAYERS)
PRINTED_PLAYERS = 40
STATUS = "$B$4"
EXAMPLE_STACKS = [round(420_000 * 0.905**place, -3) for place in range(36)]
EXAMPLE_PRIZES = (
    *(14_000, 9_500, 6_800, 5_000, 3_800, 2_900, 2_300, 1_800, 1_450),
    *[1_150] * 3,
    *[950] * 3,
    *[800] * 3,
    *[700] * 9,
)


def _down(column: str) -> str:
    return f"{column}{ROWS[0]}:{column}{ROWS[-1]}"


def lay_out(book: Book, page: Page, working: Page) -> None:
    page.title(
        page.say("ICM for the field"),
        page.say("Paste up to 1,000 names and stacks, and the prizes from first place down."),
    )
    page.assumptions(
        5,
        "ICM (Malmuth-Harville) gives each place by share of the chips left, and ignores skill, "
        "position and the blinds. It is computed in full, never sampled.",
        "A stack of 0 has just busted and takes the lowest open place. Prizes beyond the number "
        "of players count as paid. List a prize once for each place that pays it.",
        "The printed page holds the first 40 rows.",
    )
    page.heighten(7, 4)
    page.columns(HEADER_ROW, {"B": "No.", "I": "Place"}, looks.MIDDLE_COLUMN)
    page.columns(HEADER_ROW, {"C": "Name"}, looks.LEFT_COLUMN)
    page.columns(
        HEADER_ROW,
        {"D": "Chips", "E": "ICM", "F": "Of the pool", "G": "Of the chips", "J": "Prize"},
    )
    names = [page.say("Player {number}", number=n + 1) for n in range(len(EXAMPLE_STACKS))]
    page.inputs(_down("C"), entries.NAME, names)
    page.inputs(_down("D"), entries.CHIPS, EXAMPLE_STACKS)
    page.inputs(_down("J"), entries.MONEY, EXAMPLE_PRIZES)
    for name, column in (("Names", "C"), ("Stacks", "D"), ("Payouts", "J"), ("IcmValue", "E")):
        book.define(name, page, _down(column))

    _values(page, working)

    below = ",".join(f"{each}{ROWS.stop}:{each}{ROWS.stop + 20_000}" for each in "DJ")
    problems = [
        (f"COUNTA({below})>0", page.phrase("This sheet holds 1,000 rows. Clear those below.")),
        refusal("ICM", "Stacks", "Payouts"),
    ]
    summary = page.phrase(
        "{players} players share {pool}.",
        players='SUMPRODUCT(--(TRIM(Stacks)<>""))',
        pool=f"ROUND(SUM({call('ICM', 'Stacks', 'Payouts')}),2)",
    )
    status(page, "B4:J4", problems, signed(GOOD, summary))
    page.end(HEADER_ROW + PRINTED_PLAYERS)
    page.start_at(f"C{ROWS[0]}")


def _values(page: Page, working: Page) -> None:
    def icm(column: str, payouts: str, number_format: str) -> list[str]:
        cells = f"{column}6:{column}{5 + MOST_PLAYERS}"
        formula = call("ICM", "Stacks", payouts)
        results = spill(working, cells, page.address(STATUS), formula, number_format)
        return [cell for (cell,) in results]

    working.text("Q4:R4", "ICM", looks.CAPTION)
    working.columns(5, {"Q": "Money", "R": "Chip share"}, looks.MIDDLE_COLUMN)
    values = icm("Q", "Payouts", looks.MONEY)
    # With one prize of 1, ICM is the share of the chips, and it reads stacks pasted as text.
    shares = icm("R", "1", looks.FINE_PERCENT)
    percent = looks.QUIET.showing(looks.FINE_PERCENT)
    for number, (row, value, share) in enumerate(zip(ROWS, values, shares, strict=True), 1):
        page.put(f"B{row}", number, looks.INDEX)
        page.put(f"E{row}", shown(value), looks.RESULT.showing(looks.MONEY))
        page.put(f"F{row}", f'=IF(E{row}="","",IFERROR(E{row}/SUM(IcmValue),0))', percent)
        page.put(f"G{row}", shown(share), percent)
        page.put(f"I{row}", number, looks.INDEX)
