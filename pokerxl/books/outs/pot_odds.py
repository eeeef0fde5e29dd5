"""The price of a call: a calculator, and the equity needed by bet size."""

from collections.abc import Sequence

from pokerxl.books.kit import entries, looks
from pokerxl.books.kit.book import Book
from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import (
    BAD,
    GOOD,
    NONE,
    WARNING,
    first_of,
    number_in,
    signed,
    unreadable,
)
from pokerxl.books.outs.chances import ODDS
from pokerxl.books.outs.decks import Deck
from pokerxl.poker.odds import Street

INPUTS = (
    ("Pot", "Pot before the bet", entries.MONEY, 100, "For 50 into 100, this is 100"),
    ("Bet", "Bet to call", entries.MONEY, 50, "For 50 into 100, this is 50"),
    ("Rake", "Rake", entries.MONEY, 0, "What the house takes from the pot"),
    ("Implied", "Implied winnings", entries.MONEY, 0, "Won on later streets when you win"),
    ("YourEquity", "Your equity", entries.SHARE, 0.3, "Your share of the pot at showdown"),
)
FIRST_INPUT_ROW = 6
FINAL_POT, NEEDED, VALUE = "D12", "D14", "D15"
BET_SIZES = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 1.5, 2, 3)
FIRST_SIZE_ROW = 19
OUTS_COLUMNS = (("E", "F"), ("G", "H"))


def lay_out(book: Book, decks: Sequence[Deck]) -> None:
    widths = (17, 12, 18, *[(20, 15)[len(decks) - 1]] * 2 * len(decks))
    page = book.page(book.language.say("Pot odds"), widths)
    page.title(page.say("Pot odds"), page.say("What a call costs, and what it is worth."))
    page.heading("B5:D5", "The bet")
    for row, (name, english, entry, value, hint) in enumerate(INPUTS, FIRST_INPUT_ROW):
        page.label(f"B{row}:C{row}", english)
        page.input(f"D{row}", entry, value)
        page.label(f"E{row}:{page.last_column}{row}", hint, looks.HINT)
        book.define(name, page, f"D{row}")
    _calculator(page)
    book.define("EquityNeeded", page, NEEDED)
    book.define("CallValue", page, VALUE)
    _bet_sizes(page, decks)
    page.assumptions(
        FIRST_SIZE_ROW + len(BET_SIZES) + 1,
        "The call ends the betting. Equity needed is bet / (pot + 2 × bet − rake + implied).",
        "Facing a raise, the bet is what you must add, and the pot is all the rest. You bet 50 "
        "into 100 and are raised to 150: the pot is 200 and the bet 100.",
        "The table by bet size has no rake or implied winnings, and takes every out for a winner. "
        "Two cards are to come only if no more bets follow.",
    )
    page.start_at(f"D{FIRST_INPUT_ROW}")


def _calculator(page: Page) -> None:
    faults = "+".join(unreadable(name) for name, *_ in INPUTS)
    pot, bet, rake, implied, equity = (number_in(name) for name, *_ in INPUTS)
    problems = [
        (f"{faults}>0", page.phrase("Type numbers in plain digits, 0 or more.")),
        (f"OR(COUNT(Pot,Bet)<2,{pot}+{bet}=0)", page.phrase("Type the pot and the bet.")),
        (f"{rake}>=Pot+2*Bet", page.phrase("The rake takes the whole pot.")),
        (f"{equity}>1", page.phrase("Type 0% to 100%.")),
    ]
    # The inputs are checked once, here, and every other result waits for this cell.
    final = first_of([(bad, NONE) for bad, _ in problems], f"Pot+2*Bet-{rake}+{implied}")
    value = f"ROUND(YourEquity*{FINAL_POT}-Bet,9)"
    results = (
        ("Final pot", final, looks.NUMBER.showing(looks.MONEY)),
        ("Pot odds", f"IFERROR({FINAL_POT}/Bet-1,{NONE})", looks.NUMBER.showing(ODDS)),
        ("Equity needed", f"IFERROR(Bet/{FINAL_POT},{NONE})", looks.RESULT.showing(looks.PERCENT)),
        (
            "Value of calling",
            f"IF(COUNT({FINAL_POT},YourEquity)=2,{value},{NONE})",
            looks.RESULT.showing(looks.SIGNED_MONEY),
        ),
    )
    page.heading("B11:D11", "The call")
    for row, (english, formula, look) in enumerate(results, 12):
        page.line(row, ("B:C", english), ("D", "=" + formula), look)
    messages = [(bad, signed(BAD, message)) for bad, message in problems]
    messages += [
        ("COUNT(YourEquity)=0", signed(WARNING, page.phrase("Type your equity to get a verdict."))),
        (f"{VALUE}>0", signed(GOOD, page.phrase("Call: you have more equity than you need."))),
        (f"{VALUE}<0", signed(WARNING, page.phrase("Fold: you have less equity than you need."))),
    ]
    even = signed(GOOD, page.phrase("Calling and folding are worth the same."))
    page.banner(f"B4:{page.last_column}4", "=" + first_of(messages, even))


def _bet_sizes(page: Page, decks: Sequence[Deck]) -> None:
    page.heading(f"B16:{page.last_column}16", "Equity needed by bet size")
    for column, english in zip(
        "BCD", ("Bet, of the pot", "Pot odds", "Equity needed"), strict=True
    ):
        page.label(f"{column}17:{column}18", english, looks.COLUMN)
    rows = range(FIRST_SIZE_ROW, FIRST_SIZE_ROW + len(BET_SIZES) + 1)
    for row, share in zip(rows, BET_SIZES, strict=False):
        page.put(f"B{row}", share, looks.NUMBER.but(bold=True, number_format="0%"))
    page.input(f"B{rows[-1]}", entries.amount("0%"), 0.4)
    for row in rows:
        size = f"B{row}"
        for column, formula, look in (
            ("C", f"1+1/{size}", looks.NUMBER.showing(ODDS)),
            ("D", f"{size}/(1+2*{size})", looks.RESULT.showing(looks.PERCENT)),
        ):
            page.put(f"{column}{row}", f"=IF({number_in(size)}>0,{formula},{NONE})", look)
    for deck, (one, two) in zip(decks, OUTS_COLUMNS, strict=False):
        heading = page.say("Outs needed") + (f", {deck.name(page)}" if decks[1:] else "")
        page.text(f"{one}17:{two}17", heading, looks.OVER_COLUMNS)
        page.columns(18, {one: "Flop to turn", two: "Flop to river"})
        for row in rows:
            page.put(f"{one}{row}", deck.outs_needed(f"D{row}", Street.FLOP_TURN), looks.NUMBER)
            page.put(f"{two}{row}", deck.outs_needed(f"D{row}", Street.FLOP_RIVER), looks.NUMBER)
        page.divide(f"{one}17:{one}{rows[-1]}")
