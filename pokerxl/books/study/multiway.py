"""The equity calculator, for up to ten hands or ranges."""

from pokerxl.books.kit import charts, entries, looks
from pokerxl.books.kit.add_in import blank, call, refusal, status, unless_refused
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.wording import GOOD, first_of, signed
from pokerxl.poker.games import GAMES

ROWS = range(11, 21)
STATUS, BOARD, DEAD, GAME = "$B$4", "$C$6", "$C$7", "$C$8"
PLAYERS = f"$C${ROWS[0]}:$C${ROWS[-1]}"
RESULTS = {"D": "Equity", "E": "Win", "F": "Tie", "G": "Standard error"}
EXAMPLE = ("Ah Qh", "9s 9c", "TT+, AKs, AKo", "Jh Th")


def lay_out(book: Book) -> None:
    page = book.page(book.language.say("Multiway equity"), (13, 40, 11, 11, 11, 14))
    page.title(
        page.say("Multiway equity"), page.say("A hand or a range for each player, up to ten.")
    )
    page.heighten(5, 8)
    games = entries.choice(*(game.name for game in GAMES))
    fields = (
        ("Board", entries.CARDS, "Ks 9h 4h"),
        ("Dead cards", entries.CARDS, None),
        ("Game", games, GAMES[0].name),
    )
    for row, (english, entry, value) in enumerate(fields, 6):
        page.label(f"B{row}", english)
        page.input(f"C{row}", entry, value)
    page.label("D6:G6", "Empty before the flop", looks.HINT)
    rules = [(f'{GAME}="{game.name}"', page.phrase(game.rule)) for game in GAMES]
    page.put("D8:G8", "=" + first_of(rules), looks.HINT.but(wrap=False, shrink=True))
    page.heighten(9, 8)

    page.columns(10, {"B": "Player"}, looks.MIDDLE_COLUMN)
    page.columns(10, {"C": "Hand or range"}, looks.LEFT_COLUMN)
    page.columns(10, RESULTS)
    page.inputs(PLAYERS.replace("$", ""), entries.RANGE, EXAMPLE)
    table = call("EQUITY_TABLE", PLAYERS, BOARD, DEAD, GAME)
    for player, row in enumerate(ROWS, 1):
        page.heighten(row, 29)
        page.put(f"B{row}", player, looks.INDEX)
        # The table has no rows for empty cells, so its size varies and each cell looks itself up.
        place = f'SUMPRODUCT(--(TRIM($C${ROWS[0]}:$C{row})<>""))'
        for number, column in enumerate(RESULTS, 1):
            look = {1: looks.RESULT, 4: looks.QUIET}.get(number, looks.NUMBER)
            value = f'IF({blank(f"$C{row}")},"",INDEX({table},{place},{number}))'
            page.put(f"{column}{row}", unless_refused(STATUS, value), look.showing("0.00%"))

    problems = [
        (f'SUMPRODUCT(--ISNUMBER(FIND("|",{PLAYERS})))>0', page.phrase("Give each player a row.")),
        refusal("EQUITY_TABLE", PLAYERS, BOARD, DEAD, GAME),
    ]
    exact = page.phrase("These equities are exact.")
    sampled = page.phrase("These equities are sampled, and the same on every recalculation.")
    status(page, "B4:G4", problems, signed(GOOD, f"IF(INDEX({table},1,4)=0,{exact},{sampled})"))
    equities = page.address(f"D{ROWS[0]}:D{ROWS[-1]}")
    plots = [charts.Plot(page.say("Equity"), equities, looks.GREEN)]
    page.heading("B21:G21", "Equity by player")
    charts.bars(page, "B22:G31", page.address(f"B{ROWS[0]}:B{ROWS[-1]}"), plots, "0%")
    page.assumptions(
        32,
        "Everyone sees the showdown. Equity is the average share of the pot, in which a split "
        "counts for the share received.",
        "A sampled equity lies within two standard errors of the truth 19 times in 20. Omaha takes "
        "four named cards, or the word random, for each player.",
    )
    page.start_at(f"C{ROWS[0]}")
