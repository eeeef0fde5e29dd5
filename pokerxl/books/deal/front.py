"""The sheet that is used at the table. What a phone shows first is enough to make a deal."""

from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat

from pokerxl.books.deal.steps import Steps
from pokerxl.books.deal.terms import METHOD_NAMES, SEATS, Terms
from pokerxl.books.deal.working import MONEY_DIGITS
from pokerxl.books.kit import charts, entries, looks
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.looks import MONEY, PERCENT
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import BAD, GOOD, WARNING, first_of, signed

WIDTHS = (6.5, 17, 12.5, 15, 14, 14, 20, 12.5, 12.5, 8, 12.5, 8, 12.5, 8)
STATUS = "B4"
SEAT_ROWS = range(8, 8 + SEATS)
PRIZE_ROWS = range(21, 21 + SEATS)
METHOD, RESERVE, UNIT = "E21", "E23", "E25"
DIFFERENCE = "G30"
# The columns of each method's money and percent.
COMPARED = {"icm": ("J", "K"), "chip": ("L", "M"), "even": ("N", "O")}
UNIT_ENTRY = entries.Entry(
    looks.INPUT.showing("#,##0.00######"), "decimal", 1e-8, 1e9, "Type a number above 0."
)
# Beyond the formats that openpyxl numbers from 164 up.
FINE_MONEY_ID = 240


def _down(column: str, rows: range = SEAT_ROWS) -> str:
    return f"{column}{rows[0]}:{column}{rows[-1]}"


def lay_out(book: Book, page: Page, steps: Steps, terms: Terms) -> None:
    page.title(
        page.say("Final-table deal"),
        page.say("Type in the boxed cells, then print the agreement. Any seat may be empty."),
    )
    _players(page, steps, terms)
    _comparison(page, steps)
    _prizes(page, steps, terms)
    _terms(page, terms)
    _check(page, steps)
    _status(page, steps)
    named = {
        "Names": _down("C"),
        "Stacks": _down("D"),
        "FinalDeal": _down("E"),
        "RoundedDeal": _down("F"),
        "Adjustments": _down("G"),
        "IcmValue": _down(COMPARED["icm"][0]),
        "ChipChop": _down(COMPARED["chip"][0]),
        "Payouts": _down("C", PRIZE_ROWS),
        "Method": METHOD,
        "Reserve": RESERVE,
        "Unit": UNIT,
        "Status": STATUS,
    }
    for name, cells in named.items():
        book.define(name, page, cells)
    page.assumptions(
        31,
        "ICM (Malmuth-Harville) gives each place by share of the chips left, and ignores skill, "
        "position and the blinds. Chip chop gives everyone the next prize and the rest by chips.",
        "The money left to play for comes off first prize. A stack of 0 has just busted and takes "
        "the lowest open place. Prizes beyond the number of players count as paid.",
        "Amounts are rounded down, and spare units go to the largest remainders; ties go to the "
        "larger stack, then the earlier seat. Anything below one unit goes to the chip leader.",
    )
    page.start_at(f"C{SEAT_ROWS[0]}")
    page.protect()


def show_fractions_of_a_cent(page: Page, cells: str, amounts: str) -> None:
    """Two decimals would hide part of a deal that is rounded to less than 0.01."""
    finer = NumberFormat(FINE_MONEY_ID, page.number_format(UNIT_ENTRY.look.padded_format))
    condition = f"IF(ISNUMBER({amounts}),ROUND({amounts}-ROUND({amounts},2),{MONEY_DIGITS})<>0)"
    rule = Rule(type="expression", formula=[condition], dxf=DifferentialStyle(numFmt=finer))
    page.sheet.conditional_formatting.add(cells, rule)


def _total(page: Page, column: str, look: looks.Look) -> None:
    cells = _down(column)
    page.put(f"{column}{SEAT_ROWS.stop}", f'=IF(COUNT({cells})=0,"",SUM({cells}))', look)


def _players(page: Page, steps: Steps, terms: Terms) -> None:
    page.heading("B5:H5", "Players")
    page.label("B6:B7", "Seat", looks.MIDDLE_COLUMN)
    page.label("C6:C7", "Name", looks.LEFT_COLUMN)
    headings = ("Chips", "Final deal", "Rounded deal", "Agreed adjustment")
    for column, english in zip("DEFG", headings, strict=True):
        page.label(f"{column}6:{column}7", english, looks.COLUMN)
    page.put("H6:H7", None, looks.COLUMN)
    page.inputs(_down("C"), entries.NAME, terms.names)
    page.inputs(_down("D"), entries.CHIPS, terms.stacks)
    page.inputs(_down("G"), entries.SIGNED_MONEY)
    for seat, row in enumerate(SEAT_ROWS, 1):
        page.put(f"B{row}", seat, looks.INDEX)
        final, rounded = steps.address("final", seat), steps.address("rounded", seat)
        page.put(f"E{row}", f"={final}", looks.RESULT.but(size=12, number_format=MONEY))
        page.put(f"F{row}", f"={rounded}", looks.NUMBER.showing(MONEY))
        page.put(f"H{row}", "=" + _remark(page, steps, seat), looks.REMARK)
    page.label(f"B{SEAT_ROWS.stop}:C{SEAT_ROWS.stop}", "Total", looks.TOTAL_LABEL)
    # A total that skipped a stack typed as text would be a wrong number.
    chips = f'=IF({steps.address("problem")}="",SUM(Stacks),"")'
    page.put(f"D{SEAT_ROWS.stop}", chips, looks.TOTAL)
    for column in "EF":
        _total(page, column, looks.TOTAL.showing(MONEY))
    net = f"=ROUND(SUM({steps.address('adjustment')}),{MONEY_DIGITS})"
    page.put(f"G{SEAT_ROWS.stop}", net, looks.TOTAL.showing(looks.SIGNED_MONEY))
    page.paint(f"H{SEAT_ROWS.stop}", looks.TOTAL)
    show_fractions_of_a_cent(page, f"E{SEAT_ROWS[0]}:G{SEAT_ROWS.stop}", f"E{SEAT_ROWS[0]}")


def _chop_above_first(row: int) -> str:
    chop, first = f"{COMPARED['chip'][0]}{row}", "INDEX(Payouts,1)"
    return f"IF(ISNUMBER({chop}),ROUND({chop}-{first},{MONEY_DIGITS})>0)"


def _remark(page: Page, steps: Steps, seat: int) -> str:
    warning = steps.address("warning", seat)
    return first_of(
        [
            (f"{steps.address('fault', seat)}=1", page.phrase("Check the stack")),
            (f"{steps.address('forgotten', seat)}=1", page.phrase("No stack: left out")),
            (f"{warning}=1", page.phrase("Above first prize")),
            (f"{warning}=2", page.phrase("Below the next prize")),
            (_chop_above_first(SEAT_ROWS[seat - 1]), page.phrase("Chop above first prize")),
        ]
    )


def _comparison(page: Page, steps: Steps) -> None:
    page.heading("I5:O5", "The whole pool by each method")
    page.label("I6:I7", "Chip share", looks.COLUMN)
    total = f"SUM({steps.address('ladder')})"
    for seat, row in enumerate(SEAT_ROWS, 1):
        page.put(f"I{row}", f"={steps.address('share', seat)}", looks.QUIET.showing(PERCENT))
        for word, (money, percent) in COMPARED.items():
            value = f"={steps.address(word, seat)}"
            page.put(f"{money}{row}", value, looks.NUMBER.showing(MONEY))
            share = f'=IF(OR({money}{row}="",{total}=0),"",{money}{row}/{total})'
            page.put(f"{percent}{row}", share, looks.QUIET.showing(PERCENT))
    _total(page, "I", looks.TOTAL.but(size=10, number_format="0%"))
    chop = _down(COMPARED["chip"][0])
    page.highlight(chop, _chop_above_first(SEAT_ROWS[0]), colour=looks.RED, bold=True)
    page.divide(f"I6:I{SEAT_ROWS[-1]}")
    plots = []
    for (word, (money, percent)), colour in zip(
        COMPARED.items(), (looks.FELT, looks.GOLD, looks.MINT), strict=True
    ):
        page.label(f"{money}6:{percent}6", METHOD_NAMES[word], looks.OVER_COLUMNS)
        page.label(f"{money}7", "Money", looks.COLUMN)
        page.text(f"{percent}7", "%", looks.COLUMN)
        _total(page, money, looks.TOTAL.showing(MONEY))
        _total(page, percent, looks.TOTAL.but(size=10, number_format="0%"))
        page.divide(f"{money}6:{money}{SEAT_ROWS[-1]}")
        values = steps.address(f"listed_{word}")
        plots.append(charts.Plot(page.say(METHOD_NAMES[word]), values, colour))
    charts.bars(page, "I19:O30", steps.address("listed_name"), plots, looks.WHOLE)


def _prizes(page: Page, steps: Steps, terms: Terms) -> None:
    page.heading("B19:D19", "Remaining prizes")
    # A phone has no width to spare, so only a longer word for it widens the column.
    page.widen(2, [max(WIDTHS[0], len(page.say("Place")))])
    page.columns(20, {"B": "Place"}, looks.MIDDLE_COLUMN)
    page.columns(20, {"C": "Prize"})
    page.inputs(_down("C", PRIZE_ROWS), entries.MONEY, terms.payouts)
    for place, row in enumerate(PRIZE_ROWS, 1):
        page.put(f"B{row}", place, looks.INDEX)
        paid = f"AND({steps.address('prize', place)}>0,{steps.address('players')}<{place})"
        remarks = [
            (f"{steps.address('fault', place)}>1", page.phrase("Check this")),
            (paid, page.phrase("Already paid")),
        ]
        page.put(f"D{row}", "=" + first_of(remarks), looks.REMARK.but(border=None))


def _terms(page: Page, terms: Terms) -> None:
    page.heading("E19:H19", "Terms")
    words = [page.say(word) for word in METHOD_NAMES]
    for row, english in ((20, "Method"), (22, "Left to play for"), (24, "Rounding unit")):
        page.label(f"E{row}:H{row}", english, looks.CAPTION)
    page.input(METHOD, entries.choice(*words), page.say(terms.method))
    page.input(RESERVE, entries.MONEY, terms.reserve)
    page.input(UNIT, UNIT_ENTRY, terms.unit)
    icm, chip, even = words
    page.label("F21:H21", "{icm}, {chip} or {even}", looks.HINT, icm=icm, chip=chip, even=even)
    page.label("F23:H23", "Comes off first prize, and goes to the winner", looks.HINT)
    page.label("F25:H25", "Such as 1, 5 or 100", looks.HINT)


def _check(page: Page, steps: Steps) -> None:
    """Add up the cells that the players see, and not the working behind them."""
    pool = f'SUMIF({_down("B", PRIZE_ROWS)},"<="&COUNT(Stacks),Payouts)'
    lines = (
        ("Paid out now", "SUM(FinalDeal)", looks.NUMBER),
        ("Left to play for", "SUM(Reserve)", looks.NUMBER),
        ("Remaining prizes", pool, looks.NUMBER),
        ("Difference", f"ROUND(G27+G28-G29,{MONEY_DIGITS - 2})", looks.RESULT),
    )
    for row, (english, formula, look) in enumerate(lines, 27):
        shown = f'=IF({steps.address("stop")}="",{formula},"")'
        page.line(row, ("E:F", english), ("G", shown), look.showing(MONEY))
    adds_up = signed(GOOD, page.phrase("Adds up"))
    verdict = f'=IF({DIFFERENCE}="","",IF({DIFFERENCE}=0,{adds_up},"{BAD}"))'
    page.put("H30", verdict, looks.PLAIN.but(bold=True, colour=looks.GREEN))


def _status(page: Page, steps: Steps) -> None:
    def warn(step: str, code: int, english: str) -> tuple[str, str]:
        seat = f"MATCH({code},{steps.address(step)},0)"
        name = f"INDEX({steps.address('name')},{seat})"
        return f"ISNUMBER({seat})", signed(WARNING, page.phrase(english, name=name))

    stop = steps.address("stop")
    messages = [
        (f'{stop}<>""', signed(BAD, stop)),
        (f"{DIFFERENCE}<>0", signed(BAD, page.phrase("The deal does not add up."))),
        warn("forgotten", 1, "{name} has no stack, and is left out of the deal."),
        warn("warning", 1, "{name} gets more than first prize."),
        warn("warning", 2, "{name} gets less than the next prize."),
    ]
    fine = signed(GOOD, page.phrase("The deal adds up to the remaining prizes."))
    page.banner(f"{STATUS}:{page.last_column}4", "=" + first_of(messages, fine))
