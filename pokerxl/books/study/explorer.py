"""The range explorer: a range's chart, what the blockers take from it, and how it hits a board."""

from openpyxl.styles import Border

from pokerxl.books.kit import add_in, cards, entries, hand_chart, looks
from pokerxl.books.kit.add_in import blank, call, refusal, shown, spill, status, unless_refused
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.hand_chart import SIZE, Shade
from pokerxl.books.kit.page import Page, across
from pokerxl.books.kit.wording import GOOD, NONE, signed
from pokerxl.formulas import FORMULAS

WIDTHS = (*hand_chart.WIDTHS, 2.5, 25, 12, 12, 11, 17)
STATUS = "$B$4"
HANDS, BOARD, BLOCKERS, KEEP = "$F$6", "$F$7", "$F$8", "$F$9"
SEEN = f"{BOARD}:{BLOCKERS}"
LEFT = "$P$6"
EXAMPLE = (
    "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 86s+, 76s, 65s, 54s:0.5, "
    "A8o+, A5o:0.5, KTo+, QTo+, JTo, T9o:0.5",
    "Ks 9h 4h",
    "Ah Qh",
    "top pair+, flush draw",
)
CHART_ROW = 12
FIRST_DRAW = "flush draw"
COUNT = looks.NUMBER.but(size=10, number_format='#,##0.0;-#,##0.0;"–"')
SHADES = (
    Shade("All combinations", "{number}>={all}", looks.GREEN, looks.WHITE),
    Shade("Half or more", "{number}>={all}/2", looks.SAGE),
    Shade("Less than half", "{number}>0", looks.MINT),
)


def lay_out(book: Book, page: Page, working: Page) -> None:
    page.title(
        page.say("Range explorer"),
        page.say("What a range holds, what your cards block, and how it hits the board."),
    )
    _inputs(book, page)
    _chart(page, working)
    _figures(page)
    row = _hits(page, working)
    _continuing(book, page, working, row + 1)
    page.assumptions(
        CHART_ROW + hand_chart.ROWS + 2,
        "Hold'em. A weight such as QJo:0.5 counts half of each combination. Made hands add up to "
        "the whole range; a hand can hold a draw as well.",
        "Leave the board empty to see the range before the flop. Name the hands that continue in "
        "English; the last sheet writes them out, ready to copy.",
    )
    page.start_at("F6")


def _inputs(book: Book, page: Page) -> None:
    page.heighten(5, 8)
    fields = (
        ("Hands", "Range", entries.RANGE),
        ("Board", "Board", entries.CARDS),
        ("Blockers", "Your cards (blockers)", entries.CARDS),
        ("Keep", "Continues with", entries.CARDS),
    )
    for row, ((name, english, entry), value) in enumerate(zip(fields, EXAMPLE, strict=True), 6):
        page.label(f"B{row}:E{row}", english)
        page.input(f"F{row}:N{row}", entry, value)
        book.define(name, page, f"F{row}")
    page.heighten(6, 47)
    problems = [
        (blank(HANDS), page.phrase("Type a range, such as TT+, AQs+.")),
        refusal("COMBOS", HANDS, BLOCKERS),
        refusal("RANGE_HITS", HANDS, BOARD, BLOCKERS, unless=blank(BOARD)),
        refusal(
            "RANGE_FILTER", HANDS, BOARD, KEEP, BLOCKERS, unless=f"OR({blank(BOARD)},{blank(KEEP)})"
        ),
    ]
    summary = page.phrase(
        "The range holds {count} combinations, {percent}% of all hands.",
        count=f"ROUND(COMBOS({HANDS}),0)",
        percent=f"ROUND(100*RANGE_SHARE({HANDS}),0)",
    )
    status(page, f"B4:{page.last_column}4", problems, signed(GOOD, summary))


def _chart(page: Page, working: Page) -> None:
    working.text("B4:O4", "RANGE_GRID", looks.CAPTION)
    cards.label_axes(working, 6, 3, SIZE, SIZE)
    formula = call("RANGE_GRID", page.address(HANDS), page.address(SEEN))
    grid = spill(working, cards.block(6, 3, SIZE, SIZE), page.address(STATUS), formula, "General")
    page.heading("B10:N10", "Combinations left")
    page.label("B11:N11", "After the board and your cards", looks.LEFT_COLUMN)
    numbers = [[f'=IF(N({cell})>0,ROUND({cell},3),"")' for cell in row] for row in grid]
    hand_chart.draw(page, (CHART_ROW, 2), numbers, "General", SHADES)


def _equity_against(hands: str) -> str:
    """Blockers need not be a hand, and are then no cause for a message."""
    refused, _ = refusal("EQUITY", BLOCKERS, hands, BOARD)
    return f"IF(OR({blank(BLOCKERS)},{refused}),{NONE},{call('EQUITY', BLOCKERS, hands, BOARD)})"


def _figures(page: Page) -> None:
    before = call("COMBOS", HANDS, BOARD)
    blocked = f"IF({before}>0,1-{LEFT}/{before},{NONE})"
    figures = (
        ("P", "P", "Combinations left", call("COMBOS", HANDS, SEEN), "#,##0.0"),
        ("Q", "R", "Blocked by your cards", blocked, looks.PERCENT),
        ("S", "T", "Your equity", _equity_against(HANDS), looks.PERCENT),
    )
    caption = looks.Look(colour=looks.FELT, fill=looks.MIST, align="center", upright="top")
    figure = caption.but(size=28, bold=True, upright="bottom")
    for left, right, english, formula, number_format in figures:
        value = unless_refused(STATUS, formula)
        page.put(f"{left}6:{right}7", value, figure.showing(number_format))
        page.label(f"{left}8:{right}9", english, caption)


def _hits(page: Page, working: Page) -> int:
    """Give the row after the table."""
    names = [str(row[0]) for row in FORMULAS["RANGE_HITS"].rows(EXAMPLE[:2])]
    banner, hands, board, blockers = map(page.address, (STATUS, HANDS, BOARD, BLOCKERS))

    def hits(columns: str, english: str, *dead: str) -> list[list[str]]:
        working.text(across(columns, 4), "RANGE_HITS", looks.CAPTION)
        working.columns(5, {columns: english}, looks.LEFT_COLUMN)
        cells = f"{columns[0]}6:{columns[-1]}{5 + len(names)}"
        formula = f'IF({blank(board)},"",{call("RANGE_HITS", hands, board, *dead)})'
        return spill(working, cells, banner, formula, "0.00")

    without, held = hits("Q:S", "Without your cards"), hits("U:W", "With your cards", blockers)
    page.heading("P10:T10", "Hits")
    page.columns(11, {"P": "Hand"}, looks.LEFT_COLUMN)
    page.columns(11, {"Q": "Before", "R": "Blocked", "S": "Left", "T": "Share"})
    rows = range(CHART_ROW, CHART_ROW + len(names))
    for row, name, (_, before, _), (_, left, share) in zip(rows, names, without, held, strict=True):
        border = Border(top=looks.RULE if name == FIRST_DRAW else None, bottom=looks.HAIRLINE)
        look = COUNT.but(border=border)
        page.text(f"P{row}", page.say(name).capitalize(), looks.TEXT.but(size=10, border=border))
        blocked = f'=IF(ISNUMBER(S{row}),ROUND(Q{row}-S{row},9),"")'
        page.put(f"Q{row}", shown(before), look.but(colour=looks.MUTED))
        page.put(f"R{row}", blocked, look.but(colour=looks.MUTED))
        page.put(f"S{row}", shown(left), look.but(bold=True))
        page.put(f"T{row}", shown(share), look.showing('0.0%;;"–"'))
    add_in.underlay_bars(page, f"T{rows[0]}:T{rows[-1]}", 0.6)
    return rows.stop


def _continuing(book: Book, page: Page, working: Page, row: int) -> None:
    banner, *arguments = map(page.address, (STATUS, HANDS, BOARD, KEEP, BLOCKERS))
    unasked = ",".join(map(blank, arguments[1:3]))
    kept = call("RANGE_FILTER", *arguments)
    text = unless_refused(banner, f'IF(OR({unasked}),"",{kept})')
    working.text("B20:O20", "RANGE_FILTER", looks.CAPTION)
    working.put("B21:O24", text, looks.RANGE_TEXT)
    book.define("Continuing", working, "B21")

    page.label(f"P{row}:T{row + 1}", "The hands that continue", looks.HEADING)
    count = f"$T${row + 2}"
    lines = (
        ("Combinations", call("COMBOS", "Continuing", SEEN), "#,##0.0"),
        ("Share of the range", f"{count}/{LEFT}", looks.PERCENT),
        ("Your equity against them", _equity_against("Continuing"), looks.PERCENT),
    )
    for below, (english, formula, number_format) in enumerate(lines, row + 2):
        value = unless_refused(STATUS, f'IF(OR(Continuing="",N({LEFT})=0),"",{formula})')
        page.label(f"P{below}:S{below}", english, looks.TEXT.but(size=10))
        page.put(f"T{below}", value, COUNT.but(bold=True, number_format=number_format))
