"""The working of a deal, step by step. It mirrors DEAL, and must agree with it to the cent."""

from pokerxl.books.deal import subsets
from pokerxl.books.deal.steps import COLUMNS, Steps
from pokerxl.books.deal.terms import METHOD_NAMES
from pokerxl.books.kit import looks
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.looks import MONEY
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import first_of, literal, number_in, unreadable
from pokerxl.poker.tournament.deals import MOST_UNITS, TIE_DIGITS

# Inputs are read by position, so cutting and pasting them breaks no formula.
NAME, STACK, PRIZE, ADJUSTMENT = (
    f"INDEX({name},[seat])" for name in ("Names", "Stacks", "Payouts", "Adjustments")
)
# Sums of money are rounded to this many decimals, which only drops the noise of binary fractions.
MONEY_DIGITS = 8
# A longer name would leave the bars no room.
LONGEST_CHART_LABEL = 12


def lay_out(book: Book) -> Steps:
    say = book.language.say
    page = book.page(say("Working"), (44, *[12] * len(COLUMNS)), landscape=True)
    sets = book.page(say("ICM sets"), subsets.WIDTHS)
    page.title(
        say("Working"), say("Every step from the stacks to the deal. Nothing is typed here.")
    )
    page.sheet.sheet_properties.tabColor = looks.LINE
    steps = Steps(page, 4)
    _read(steps)
    _check(steps)
    _value(steps, sets)
    _round(steps)
    _list_players(steps)
    subsets.lay_out(sets, steps)
    page.end(steps.next_row - 1)
    page.protect()
    return steps


def _method_number(page: Page) -> str:
    cases = [('TRIM(Method)=""', "1")]
    for number, (word, name) in enumerate(METHOD_NAMES.items(), 1):
        spellings = sorted({each.lower() for each in (word, name, page.say(word), page.say(name))})
        matches = ",".join(f"LOWER(TRIM(Method))={literal(each)}" for each in spellings)
        cases.append((f"OR({matches})", str(number)))
    return f"IFERROR({first_of(cases, '0')},0)"


def _read(steps: Steps) -> None:
    unnamed = steps.page.phrase("Seat {seat}", seat="[seat]")
    steps.section("Seat or place")
    named = f'IFERROR(IF(TRIM({NAME})="",{unnamed},{NAME}&""),{unnamed})'
    steps.each("name", "Name", named, "General")
    steps.each("seated", "In the deal", f"IF(ISNUMBER({STACK}),1,0)")
    forgotten = f'IFERROR(IF(TRIM({NAME})="",0,1-[seated]),0)'
    steps.each("forgotten", "A name with no stack", forgotten)
    steps.each("chips", "Chips", f"MAX({number_in(STACK)},0)")
    steps.each("prize", "Prize", number_in(PRIZE), MONEY)
    steps.each("adjustment", "Adjustment", number_in(ADJUSTMENT), MONEY)
    steps.one("players", "Players", "SUM([seated:])")
    steps.one("alive", "Players with chips", 'COUNTIF([chips:],">0")')
    steps.each("ladder", "Prize still to be paid", "IF([seat]<=[players],[prize],0)", MONEY)
    steps.one("next", "Prize of the next player out", "INDEX([ladder:],MAX([alive],1))", MONEY)
    steps.one("reserve", "Left to play for", number_in("Reserve"), MONEY)
    steps.one("unit", "Rounding unit", number_in("Unit", 0.01), MONEY)
    steps.one("method", "Method", _method_number(steps.page))
    total = f"ROUND(SUM([ladder:])-[reserve],{MONEY_DIGITS})"
    steps.one("total", "Money to share now", total, MONEY)


def _check(steps: Steps) -> None:
    phrase = steps.page.phrase
    before = "INDEX([prize:],MAX([seat]-1,1))"
    faults = [
        (unreadable(STACK) + "=1", "1"),
        (unreadable(PRIZE) + "=1", "2"),
        # Prizes that a sheet has calculated can differ in their last digit and still be equal.
        (f"[prize]>{before}*(1+1E-14)", "3"),
    ]
    steps.each("fault", "Fault in the stack (1) or prize (2, 3)", first_of(faults, "0"))

    def at(fault: int, english: str) -> tuple[str, str]:
        where = f"MATCH({fault},[fault:],0)"
        return f"ISNUMBER({where})", phrase(english, number=where)

    first = "INDEX([ladder:],1)"
    words = ", ".join(map(steps.page.say, METHOD_NAMES))
    problems = [
        at(1, "Seat {number}: type the stack in plain digits, 0 or more."),
        at(2, "Place {number}: type the prize in plain digits, 0 or more."),
        at(3, "Place {number} pays more than the place above. List the prizes from first down."),
        ("[players]<2", phrase("Type the stacks of at least two players.")),
        ("[alive]=0", phrase("No player has any chips.")),
        ("COUNT(Payouts)=0", phrase("Type the prizes still to be paid.")),
        ("[method]=0", phrase("The method must be one of: {words}.", words=literal(words))),
        (unreadable("Reserve") + "=1", phrase("Left to play for must be a number, 0 or more.")),
        (
            f"[reserve]-({first}-[next])>{first}*1E-14",
            phrase(
                "Too much is left to play for. The most is {most}: "
                "first prize less the next prize.",
                most=f"ROUND({first}-[next],{MONEY_DIGITS})",
            ),
        ),
        (
            f"OR({unreadable('Unit')}=1,[unit]<=0,[total]>[unit]*{MOST_UNITS:.0E})",
            phrase("The rounding unit must be a number such as 1 or 5, and not too small."),
        ),
    ]
    steps.message("problem", "Problem with the inputs", first_of(problems))
    steps.each("valued", "Gets a value", 'IF([problem]="",[seated],0)')


def _if_valued(formula: str) -> str:
    return f'IF([valued]=1,{formula},"")'


def _value(steps: Steps, sets: Page) -> None:
    def settled(step: str, label: str, formula: str) -> None:
        steps.each(step, label, _if_valued(f"IF([chips]>0,{formula},[busted])"), MONEY)

    steps.section("Value")
    steps.each("share", "Chip share", _if_valued("[chips]/SUM([chips:])"), looks.FINE_PERCENT)
    lowest = "SUMPRODUCT(([seat:]>[alive])*[ladder:])/MAX([players]-[alive],1)"
    steps.one("busted", "Prize of a player who has just busted", lowest, MONEY)
    above = "IF([seat]<=[alive],[ladder]-[next],0)"
    steps.each("above_next", "Prize above the next prize", above, MONEY)
    chip = subsets.worth_of_a_chip(sets, "[seat]")
    steps.each("icm_above", "ICM above the next prize", _if_valued(f"[chips]*{chip}"), MONEY)
    # Equal stacks must agree to the last digit, as rounding breaks their tie by seat.
    first_equal = "INDEX([icm_above:],MATCH([chips],[chips:],0))"
    settled("icm", "ICM of the whole pool", f"[next]+{first_equal}")
    settled("chip", "Chip chop of the whole pool", "[next]+SUM([above_next:])*[share]")
    settled("even", "Even split of the whole pool", "[next]+SUM([above_next:])/[alive]")
    # The reserve comes off first prize, which each player wins in proportion to their chips.
    settled("icm_now", "ICM of the money to share now", "[icm]-[reserve]*[share]")
    rest = "(SUM([above_next:])-[reserve])"
    by_chips = f"[next]+{rest}*[chips]/SUM([chips:])"
    settled("chip_now", "Chip chop of the money to share now", by_chips)
    settled("even_now", "Even split of the money to share now", f"[next]+{rest}/[alive]")


def _round(steps: Steps) -> None:
    phrase = steps.page.phrase
    steps.section("Rounding")
    chosen = "CHOOSE([method],[icm_now],[chip_now],[even_now])"
    exact = f"IF([valued]=1,ROUND({chosen}/[unit],{TIE_DIGITS}),0)"
    steps.each("exact", "Units by the chosen method", exact, MONEY)
    steps.each("units", "Whole units", "INT([exact])")
    remainder = f"ROUND(([exact]-[units])*{10**TIE_DIGITS},0)"
    steps.each("remainder", "Remainder, in millionths", remainder)
    ahead = (
        "([remainder:]>[remainder])+([remainder:]=[remainder])"
        "*(([chips:]>[chips])+([chips:]=[chips])*([seat:]<[seat]))"
    )
    turn = _if_valued(f"1+SUMPRODUCT([seated:]*({ahead}))")
    steps.each("turn", "Turn to get a spare unit", turn)
    # A sheet holds 15 digits, so a vast number of units leaves fewer for the decimals.
    digits = f"MIN({TIE_DIGITS},14-LEN(INT([total]/[unit])))"
    whole = f'IF([problem]="",INT(ROUND([total]/[unit],{digits})),0)'
    steps.one("all_units", "Whole units to share", whole)
    spare = "IF([turn]<=[all_units]-SUM([units:]),1,0)"
    leftover = "IF([seat]=MATCH(MAX([chips:]),[chips:],0),[total]-[all_units]*[unit],0)"
    rounded = f"ROUND(([units]+{spare})*[unit]+{leftover},{MONEY_DIGITS})"
    steps.each("rounded", "Rounded deal", _if_valued(rounded), MONEY)

    adjusted = f"ROUND([rounded]+[adjustment],{MONEY_DIGITS})"
    faults = [
        (unreadable(ADJUSTMENT, signed=True) + "=1", "1"),
        ("[valued]=0", "IF([adjustment]=0,0,2)"),
        (f"{adjusted}<0", "3"),
    ]
    steps.each("misfit", "Fault in the adjustment", first_of(faults, "0"))
    net = f"ROUND(SUM([adjustment:]),{MONEY_DIGITS})"
    problems = [('[problem]<>""', "[problem]")]
    for fault, english in enumerate(
        (
            "Seat {number}: type the adjustment in plain digits.",
            "Seat {number} has an adjustment but no stack.",
            "Seat {number}: the adjustment takes more than the player gets.",
        ),
        1,
    ):
        where = f"MATCH({fault},[misfit:],0)"
        problems.append((f"ISNUMBER({where})", phrase(english, number=where)))
    problems.append(
        (f"{net}<>0", phrase("The adjustments must net to zero, but come to {net}.", net=net))
    )
    steps.message("stop", "Problem with the deal", first_of(problems))
    steps.each("final", "Final deal", _if_valued(f'IF([stop]="",{adjusted},"")'), MONEY)
    # A player who has busted is sure only of the last prize.
    least = "IF([chips]>0,[next],INDEX([ladder:],[players]))"
    warnings = [
        ('[final]=""', "0"),
        (f"ROUND([final]-INDEX([ladder:],1),{MONEY_DIGITS})>0", "1"),
        (f"ROUND([final]-{least},{MONEY_DIGITS})<0", "2"),
    ]
    steps.each("warning", "Above first prize (1) or below the next (2)", first_of(warnings, "0"))


def _list_players(steps: Steps) -> None:
    """The chart and the agreement list the players with no gaps for empty seats."""
    steps.section("Without the empty seats")
    steps.each("order", "Players up to this seat", "SUMPRODUCT(([seat:]<=[seat])*[seated:])")
    steps.each("listed", "Seat", 'IF([seat]<=SUM([valued:]),MATCH([seat],[order:],0),"")')
    rows = {"name": "Name"} | METHOD_NAMES
    for step, label in rows.items():
        value = f"INDEX([{step}:],[listed])"
        if step == "name":
            value = f"LEFT({value},{LONGEST_CHART_LABEL})"
        steps.each(f"listed_{step}", label, f'IF([listed]="","",{value})', MONEY)
