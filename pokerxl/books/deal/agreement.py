"""The page that the players sign."""

from openpyxl.styles import Border, Side

from pokerxl.books.deal import front
from pokerxl.books.deal.steps import Steps
from pokerxl.books.deal.terms import METHOD_NAMES, SEATS
from pokerxl.books.kit import entries, looks
from pokerxl.books.kit.looks import MONEY
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import first_of

WIDTHS = (26, 13, 13, 16, 30)
PLAYER_ROWS = range(13, 13 + SEATS)
SIGNING_HEIGHT = 33
SIGNING_LINE = Border(bottom=Side("thin", color=looks.MUTED))


def lay_out(page: Page, front_page: Page, steps: Steps) -> None:
    page.title(
        page.say("Deal agreement"),
        page.say("The players who sign agree to divide the remaining prizes as set out here."),
    )
    page.banner("B4:F4", "=" + front_page.address(front.STATUS), height=32)
    page.heighten(5, 8)
    for row, english in ((6, "Tournament"), (7, "Date and time")):
        page.heighten(row, 22)
        page.label(f"B{row}", english)
        page.input(f"C{row}:F{row}", entries.NAME)
    _terms(page, steps)
    _players(page, steps)
    page.heighten(27, 48)
    director = looks.PLAIN.but(align="right", upright="bottom")
    page.label("C27:E27", "Tournament director", director)
    page.paint("F27", looks.PLAIN.but(border=SIGNING_LINE))
    page.assumptions(
        28,
        "Each player is paid the amount beside their name, adjustment included. Any money left to "
        "play for goes to the winner, on top of that amount.",
        heading="Terms",
    )
    page.start_at("C6")
    page.protect()


def _once_agreed(steps: Steps, formula: str) -> str:
    return f'=IF({steps.address("stop")}="",{formula},"")'


def _terms(page: Page, steps: Steps) -> None:
    names = ",".join(map(page.phrase, METHOD_NAMES.values()))
    lines = (
        ("Method", f"CHOOSE({steps.address('method')},{names})", "General"),
        ("Rounding unit", steps.address("unit"), front.UNIT_ENTRY.look.number_format),
        ("Prizes", _ladder(steps), "General"),
    )
    for row, (english, formula, shown) in enumerate(lines, 8):
        page.heighten(row, 22)
        page.label(f"B{row}", english)
        page.put(f"C{row}:F{row}", _once_agreed(steps, formula), looks.NAME.showing(shown))


def _ladder(steps: Steps) -> str:
    prizes = [steps.address("ladder", place) for place in range(1, SEATS + 1)]
    lower = (f'IF({prize}>0,"  /  "&ROUND({prize},8),"")' for prize in prizes[1:])
    return "&".join([f"ROUND({prizes[0]},8)", *lower])


def _players(page: Page, steps: Steps) -> None:
    page.columns(12, {"B": "Player"}, looks.LEFT_COLUMN)
    page.columns(12, {"C": "Chips", "D": "Adjustment", "E": "Receives"})
    page.columns(12, {"F": "Signature"}, looks.MIDDLE_COLUMN)
    cell = looks.NUMBER.but(border=None)
    shown = {
        "B": ("name", cell.but(align="left", size=12, number_format="General")),
        "C": ("chips", cell),
        "D": ("adjustment", cell.showing("+#,##0.00;-#,##0.00;")),
        "E": ("final", cell.but(size=13, bold=True, number_format=MONEY)),
    }
    for player, row in enumerate(PLAYER_ROWS, 1):
        page.heighten(row, SIGNING_HEIGHT)
        seat = steps.address("listed", player)
        for column, (step, look) in shown.items():
            value = first_of([(f'{seat}=""', '""')], f"INDEX({steps.address(step)},{seat})")
            page.put(f"{column}{row}", _once_agreed(steps, value), look)
    first, last = PLAYER_ROWS[0], PLAYER_ROWS[-1]
    page.highlight(f"B{first}:D{last}", f'$B{first}<>""', border=SIGNING_LINE)
    page.highlight(f"F{first}:F{last}", f'$B{first}<>""', border=SIGNING_LINE)
    totals = (
        ("Paid out now", f"SUM(E{first}:E{last})", looks.NUMBER),
        ("Left to play for", steps.address("reserve"), looks.NUMBER),
        ("Remaining prizes", f"SUM({steps.address('ladder')})", looks.RESULT),
    )
    page.heighten(last + 1, 8)
    for row, (english, formula, look) in enumerate(totals, last + 2):
        page.line(row, ("C:D", english), ("E", _once_agreed(steps, formula)), look.showing(MONEY))
    front.show_fractions_of_a_cent(page, f"E{first}:E{last + 4}", f"E{first}")
    page.highlight(f"E{first}:E{last}", f'$B{first}<>""', border=SIGNING_LINE)
