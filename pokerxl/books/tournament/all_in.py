"""Whether to call an all-in, with the blinds and antes in the pot."""

from pokerxl.books.kit import cards, entries, hand_chart, looks
from pokerxl.books.kit.add_in import blank, call, refusal, shown, spill, status, unless_refused
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.hand_chart import SIZE, Shade
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import GOOD, WARNING, signed, unreadable
from pokerxl.books.tournament import table
from pokerxl.books.tournament.table import SEATS

WIDTHS = (*table.WIDTHS, 10, 2, 27, 13, 2, *hand_chart.WIDTHS)
STATUS = "$B$4"
SEAT_ROWS = range(7, 7 + SEATS)
POSTED = f"$E${SEAT_ROWS[0]}:$E${SEAT_ROWS[-1]}"
SEAT = entries.whole(1, SEATS)
FIELDS = {
    "SmallBlind": ("Small blind", entries.CHIPS, 1_000),
    "BigBlind": ("Big blind", entries.CHIPS, 2_000),
    "Ante": ("Ante from each player", entries.CHIPS, 0),
    "BigBlindAnte": ("Big-blind ante", entries.CHIPS, 2_000),
    "SmallBlindSeat": ("Seat of the small blind", SEAT, 3),
    "BigBlindSeat": ("Seat of the big blind", SEAT, 4),
    "AllInSeat": ("Seat that is all in", SEAT, 1),
    "YourSeat": ("Your seat", SEAT, 4),
}
BLINDS = {"SmallBlindSeat": "SmallBlind", "BigBlindSeat": "BigBlind,BigBlindAnte"}
HAND, RANGE = "$H$15", "$G$17"
CALL_ROW = 22
IN_CHIPS, NEEDED, EQUITY, VALUE = (f"$H${CALL_ROW + 1 + 2 * line}" for line in range(4))


def lay_out(book: Book, page: Page, working: Page) -> None:
    page.title(
        page.say("All-in call"),
        page.say("One player is all in, the rest have folded, and it is up to you."),
    )
    page.heading("B5:E5", "Players")
    stacks = table.seats(page, SEAT_ROWS[0] - 1)
    page.heading(f"B{CALL_ROW - 2}:E{CALL_ROW - 1}", "Remaining prizes")
    prizes = table.prizes(page, CALL_ROW)
    _inputs(book, page)
    _posted(page)
    spot = ("YourSeat", "AllInSeat", POSTED)
    page.heading(f"G{CALL_ROW - 2}:H{CALL_ROW - 1}", "The call")
    page.columns(CALL_ROW, {"G:H": ""})
    share = looks.NUMBER.but(size=14, number_format=looks.PERCENT)
    value = call("ICM_CALL_EV", EQUITY, stacks, prizes, *spot)
    results = (
        # With a single prize, money is in proportion to chips.
        ("Equity needed in chips", call("ICM_ODDS", stacks, "1", *spot), share),
        ("Equity needed by ICM", call("ICM_ODDS", stacks, prizes, *spot), share.but(bold=True)),
        ("Your equity", call("EQUITY", HAND, RANGE), share.but(bold=True)),
        ("Value of calling", value, looks.RESULT.but(size=14, number_format=looks.SIGNED_MONEY)),
    )
    # The chart makes the rows low, so each result takes two.
    for line, (english, formula, look) in enumerate(results):
        row = CALL_ROW + 1 + 2 * line
        page.label(f"G{row}:G{row + 1}", english, looks.RESULT_LABEL if look.fill else looks.TEXT)
        page.put(f"H{row}:H{row + 1}", unless_refused(STATUS, formula), look)
    book.define("EquityNeeded", page, NEEDED)
    book.define("CallValue", page, VALUE)
    _status(page, stacks, prizes)
    _chart(page, working)
    page.assumptions(
        35,
        "Stacks are from the start of the hand, before the blinds and antes. Values are prize "
        "money by ICM. If you fold, the all-in player takes all that is posted.",
        "The equity is for hold'em before the flop, and a split pot counts as half a win.",
    )
    page.start_at(f"C{SEAT_ROWS[0]}")


def _inputs(book: Book, page: Page) -> None:
    page.heading("G5:H5", "The hand")
    page.columns(6, {"G:H": ""})
    for row, (name, (english, entry, value)) in enumerate(FIELDS.items(), 7):
        page.label(f"G{row}", english)
        page.input(f"H{row}", entry, value)
        book.define(name, page, f"H{row}")
    page.label("G15", "Your hand")
    page.input("H15", entries.CARDS.aligned("right"), "AQo")
    page.label("G16:H16", "All-in range", looks.PLAIN)
    page.input("G17:H19", entries.RANGE, "22+, A2s+, K7s+, Q9s+, J9s+, T9s, 98s, A7o+, KTo+, QJo")


def _posted(page: Page) -> None:
    page.columns(SEAT_ROWS[0] - 1, {"E": "Posted"})
    faults = "+".join(map(unreadable, FIELDS))
    for row in SEAT_ROWS:
        blinds = (f"IF(B{row}={seat},SUM({each}),0)" for seat, each in BLINDS.items())
        posted = f"MIN(D{row},SUM(Ante)+{'+'.join(blinds)})"
        page.put(f"E{row}", f'=IF(AND(ISNUMBER(D{row}),{faults}=0),{posted},"")', looks.QUIET)


def _status(page: Page, stacks: str, prizes: str) -> None:
    spot = (stacks, prizes, "YourSeat", "AllInSeat", POSTED)

    def without_chips(seat: str) -> str:
        return f"SUMIF($B${SEAT_ROWS[0]}:$B${SEAT_ROWS[-1]},N({seat}),{stacks})=0"

    amounts = [*FIELDS, *(f"$D${row}" for row in SEAT_ROWS)]
    problems = [
        (
            "+".join(map(unreadable, amounts)) + ">0",
            page.phrase("Type numbers in plain digits, 0 or more."),
        ),
        *(
            (
                f"AND(SUM({blinds})>0,{without_chips(seat)})",
                page.phrase("A blind is in a seat with no chips."),
            )
            for seat, blinds in BLINDS.items()
        ),
        (
            f"OR(YourSeat=AllInSeat,{without_chips('YourSeat')},{without_chips('AllInSeat')})",
            page.phrase("Your seat and the all-in seat must be two different seats with chips."),
        ),
        (f"OR({blank(HAND)},{blank(RANGE)})", page.phrase("Type your hand and a range.")),
        refusal("ICM_ODDS", *spot),
        refusal("EQUITY", HAND, RANGE),
    ]
    enough = f"{call('EQUITY', HAND, RANGE)}>={call('ICM_ODDS', *spot)}"
    calls = signed(GOOD, page.phrase("Call: you have more equity than you need."))
    folds = signed(WARNING, page.phrase("Fold: you have less equity than you need."))
    status(page, f"B4:{page.last_column}4", problems, f"IF({enough},{calls},{folds})")


def _chart(page: Page, working: Page) -> None:
    working.text("B4:O4", "EQUITY_GRID", looks.CAPTION)
    cards.label_axes(working, 6, 3, SIZE, SIZE)
    formula = call("EQUITY_GRID", '"random"', page.address(RANGE))
    cells = cards.block(6, 3, SIZE, SIZE)
    grid = spill(working, cells, page.address(STATUS), formula, looks.PERCENT)
    page.heading("J5:V5", "Hands that can call")
    page.label("J6:V6", "Each hand's equity against the all-in range", looks.LEFT_COLUMN)
    numbers = [list(map(shown, row)) for row in grid]
    shades = (
        Shade("A call by ICM", f"{{number}}>={NEEDED}", looks.GREEN, looks.WHITE),
        Shade("A call in chips only", f"{{number}}>={IN_CHIPS}", looks.MINT),
    )
    hand_chart.draw(page, (7, 10), numbers, "0%", shades)
