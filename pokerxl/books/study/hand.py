"""One hand, worked street by street to a decision to call or fold."""

from math import comb

from openpyxl.utils import get_column_letter

from pokerxl.books.kit import add_in, cards, entries, looks
from pokerxl.books.kit.add_in import blank, call, refusal, unless_refused
from pokerxl.books.kit.page import Page, across
from pokerxl.books.kit.wording import GOOD, NONE, NOTHING, first_of, literal, signed
from pokerxl.languages import Language
from pokerxl.poker.games import Category

# As many columns as the charts of the next card need: one for the suits, and 13 ranks.
WIDTHS = (7.6,) * 14
LABEL_COLUMNS = "B:F"
STREETS = {"G:I": "Flop", "J:L": "Turn", "M:O": "River"}
STATUS, HERO, VILLAIN = "$B$4", "$G$6", "$G$7"
CARDS, KEEP, POT, BET, NAME, COMBINATIONS, OUTS, EQUITY, NEEDED, VALUE, DECISION = range(10, 21)
INPUTS: dict[int, tuple[str, entries.Entry, tuple[float | str, ...]]] = {
    CARDS: ("Cards dealt", entries.CARDS, ("Kh 9h 4c", "2s", "Ac")),
    KEEP: (
        "Opponent bets with",
        entries.RANGE,
        ("pair+, flush draw, gutshot", "top pair+, flush draw", "top pair+, no made hand"),
    ),
    POT: ("Pot before the bet", entries.CHIPS, (100, 200, 360)),
    BET: ("Bet to call", entries.CHIPS, (50, 80, 270)),
}
RESULTS = {
    NAME: "You hold",
    COMBINATIONS: "Opponent's combinations",
    OUTS: "Outs to a straight or better",
    EQUITY: "Your equity",
    NEEDED: "Equity needed",
    VALUE: "Value of calling",
}
CENTRED = looks.NUMBER.but(align="center")
OK = '"OK"'
# On the working sheet, each street has a row for its check and three for its range.
FIRST_WORKING_ROW, WORKING_ROWS = 26, 4
LAST_WORKING_ROW = FIRST_WORKING_ROW + len(STREETS) * WORKING_ROWS


class Street:
    """The cells of one street, by addresses that hold on any sheet."""

    def __init__(self, page: Page, working: Page, number: int) -> None:
        self.number = number
        self.columns, self.name = list(STREETS.items())[number]
        self.working_row = FIRST_WORKING_ROW + 1 + number * WORKING_ROWS
        self.check = working.address(f"R{self.working_row}")
        self.range = working.address(f"Q{self.working_row + 1}")
        self.board = page.address(f"G{CARDS}:{self.cell(CARDS)}" if number else self.cell(CARDS))

    def cell(self, row: int) -> str:
        return f"{self.columns[0]}{row}"


def lay_out(page: Page, working: Page) -> None:
    page.title(
        page.say("A hand, street by street"),
        page.say("Narrow the opponent's range as they bet, and see whether a call pays."),
    )
    page.label("B6:F6", "Your hand")
    page.input("G6:O6", entries.CARDS, "Ah Th")
    page.label("B7:F7", "Range before the flop")
    page.input("G7:O7", entries.RANGE, "22+, A2s+, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s, ATo+, KJo+")
    page.columns(9, {LABEL_COLUMNS: ""} | STREETS, looks.MIDDLE_COLUMN)
    for row, english in ({row: each[0] for row, each in INPUTS.items()} | RESULTS).items():
        page.heighten(row, 21)
        page.label(across(LABEL_COLUMNS, row), english)
    page.label(across(LABEL_COLUMNS, DECISION), "Decision", looks.RESULT_LABEL)
    for row, height in ((5, 8), (7, 32), (8, 10), (KEEP, 34), (NAME, 30), (DECISION, 30)):
        page.heighten(row, height)

    working.text(f"Q{FIRST_WORKING_ROW}:W{FIRST_WORKING_ROW}", "RANGE_FILTER", looks.CAPTION)
    streets = [Street(page, working, number) for number in range(len(STREETS))]
    for earlier, street in zip([None, *streets], streets, strict=False):
        for row, (_, entry, values) in INPUTS.items():
            page.input(across(street.columns, row), entry.aligned("center"), values[street.number])
        _narrow(page, working, street, earlier)
        _results(page, street)
    _status(page, streets)
    _next_cards(page, working, streets[0], "Your equity after each turn card")
    _next_cards(page, working, streets[1], "Your equity after each river card")
    page.assumptions(
        DECISION + 13,
        "Hold'em, two players. Each call is valued as if it ended the betting, with no rake and no "
        "implied odds. Leave later streets empty to stop early.",
        "The opponent bets with the hands named, in English: top pair+, set, flush draw. Leave "
        "the cell empty to keep the whole range.",
    )
    page.start_at("G6")


def _narrow(page: Page, working: Page, street: Street, earlier: Street | None) -> None:
    """The opponent's range after this street's bet, and the check of what it rests on."""
    hero, dealt, keep = map(page.address, (HERO, street.cell(CARDS), street.cell(KEEP)))
    before = earlier.range if earlier else page.address(VILLAIN)
    arguments = (before, street.board, keep, hero)
    live = call("RANGE_FILTER", before, street.board, '"no made hand+"', hero)
    narrowed = f"IF({blank(keep)},{live},{call('RANGE_FILTER', *arguments)})"
    checks = [
        (blank(dealt), NOTHING),
        *([(f"{earlier.check}<>{OK}", NOTHING)] if earlier else []),
        refusal("HAND_NAME", hero, street.board),
        (
            f'COMBOS("random",{street.board})<>{comb(49 - street.number, 2)}',
            page.phrase("The flop is three cards, and the turn and river one each."),
        ),
        refusal("EQUITY", hero, before, street.board),
        refusal("RANGE_FILTER", *arguments, unless=blank(keep)),
        (f"COMBOS({narrowed})=0", page.phrase("The opponent has no such hands.")),
    ]
    row = street.working_row
    working.label(f"Q{row}", street.name, looks.LEFT_COLUMN)
    check = looks.LEFT_COLUMN.but(wrap=False, shrink=True, bold=False)
    working.put(f"R{row}:W{row}", f'=IFERROR({first_of(checks, OK)},"")', check)
    text = f'=IF({street.check}={OK},{narrowed},"")'
    working.put(f"Q{row + 1}:W{row + WORKING_ROWS - 1}", text, looks.RANGE_TEXT)


def _hand_name(page: Page, street: Street) -> str:
    name = call("HAND_NAME", HERO, street.board)
    if page.language is Language.ENGLISH:
        return name
    # The name is English and starts with its category. "Straight flush" must precede "straight".
    cases = [
        (f"LEFT({name},{len(each)})={literal(each)}", literal(page.say(each).capitalize()))
        for each in reversed(Category)
    ]
    return first_of(cases, literal(page.say(Category.STRAIGHT_FLUSH).capitalize()))


def _results(page: Page, street: Street) -> None:
    def result(row: int, formula: str, look: looks.Look, needs: str = "TRUE") -> None:
        value = f'IF(AND({street.check}={OK},{needs}),{formula},"")'
        page.put(across(street.columns, row), unless_refused(STATUS, value), look)

    pot, bet, equity, value = map(street.cell, (POT, BET, EQUITY, VALUE))
    share = CENTRED.showing(looks.PERCENT)
    words = looks.TEXT.but(size=10, align="center", wrap=True)
    result(NAME, _hand_name(page, street), words)
    result(COMBINATIONS, call("COMBOS", street.range), CENTRED.showing("#,##0.0"))
    result(OUTS, call("OUTS", HERO, street.board) if street.number < 2 else NONE, CENTRED)
    result(EQUITY, call("EQUITY", HERO, street.range, street.board), share.but(bold=True))
    priced = f"NOT({blank(bet)})"
    result(NEEDED, call("POT_ODDS", pot, bet), share, priced)
    result(VALUE, call("CALL_EV", equity, pot, bet), CENTRED.showing(looks.SIGNED_MONEY), priced)
    decision = f"IF(ROUND({value},9)>=0,{page.phrase('Call')},{page.phrase('Fold')})"
    result(DECISION, decision, looks.RESULT.but(align="center", size=14), priced)
    folds = f"IF(ISNUMBER(${value}),ROUND(${value},9)<0)"
    page.highlight(across(street.columns, DECISION), folds, colour=looks.RED, fill=looks.ROSE)


def _status(page: Page, streets: list[Street]) -> None:
    problems = [
        (f"OR({blank(HERO)},{blank(VILLAIN)})", page.phrase("Type your hand and a range.")),
        refusal("EQUITY", HERO, VILLAIN),
    ]
    for street in streets:
        dealt, pot, bet = map(street.cell, (CARDS, POT, BET))
        faults = [
            (f'AND({street.check}<>"",{street.check}<>{OK})', street.check),
            (
                f'AND({street.check}="",NOT({blank(dealt)}))',
                page.phrase("Fill in the streets in order."),
            ),
            (f"AND(NOT({blank(bet)}),{blank(pot)})", page.phrase("Type the pot and the bet.")),
            refusal("POT_ODDS", pot, bet, unless=blank(bet)),
        ]
        name = literal(f"{page.say(street.name)}: ")
        problems += [(condition, f"{name}&{reason}") for condition, reason in faults]
    before = page.phrase(
        "Before the flop you have {percent}% equity.",
        percent=f"ROUND(100*{call('EQUITY', HERO, VILLAIN)},0)",
    )
    add_in.status(page, "B4:O4", problems, signed(GOOD, before))
    # Room for the longest reason, which lists every name of a hand.
    page.heighten(4, 46)


def _next_cards(page: Page, working: Page, street: Street, english: str) -> None:
    source_row = FIRST_WORKING_ROW + 6 * street.number
    working.text(f"B{source_row}:O{source_row}", "EQUITY_NEXT", looks.CAPTION)
    cards.label_axes(working, source_row + 2, 3, 4, 13)
    after = call("EQUITY_NEXT", page.address(HERO), street.range, street.board)
    cells, formula = cards.block(source_row + 2, 3, 4, 13), f'IF({street.check}={OK},{after},"")'
    equities = add_in.spill(working, cells, page.address(STATUS), formula, "0%")

    top = DECISION + 3 + 6 * street.number
    page.heading(f"B{top - 2}:O{top - 2}", english)
    cards.label_axes(page, top, 3, 4, 13)
    for row, suit in enumerate(equities, top):
        page.heighten(row, 22)
        for column, cell in enumerate(suit, 3):
            look = looks.TILE.but(size=11, number_format="0%")
            page.put(f"{get_column_letter(column)}{row}", add_in.shown(cell), look)
    add_in.shade(page, cards.block(top, 3, 4, 13), 0, 1)
