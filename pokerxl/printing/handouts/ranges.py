"""Counting combinations, and the chart of a range."""

from typing import cast

from pokerxl import COMBOS, RANGE_GRID, RANGE_SHARE
from pokerxl.poker.cards import RANKS
from pokerxl.printing.document import Block, Chart, Column, Facts, Note, Row, Square, Table
from pokerxl.printing.figures import count, percent
from pokerxl.printing.handouts.request import Request, cards, number

ACES_FIRST = RANKS[::-1]
KINDS = ("AA", "AKs", "AKo", "AK")
BLOCKERS = ("As", "AsKs", "AsKh", "AsAh")
COMMON_RANGES = {
    "QQ+, AK": "Premium hands",
    "TT+, AQ+": "Strong hands",
    "22+": "Every pair",
    "Axs": "Suited aces",
    "TT+, AT+, KT+, QT+, JT": "Two Broadway cards",
    "random": "Every hand",
}
WEIGHTED_RANGE, WEIGHTED_PART = "JJ, AQs:0.5", "AQs"
LONGEST_RANGE_TEXT = 1200


def blockers(request: Request, title: str = "") -> Table:
    say, game = request.language.say, request.game.name
    columns = [Column(say("Hand"), words=True), Column(say("Combinations"), strong=True)]
    columns += [Column(cards(seen), say("When you can see")) for seen in BLOCKERS]
    rows: list[Row] = [
        [hand, *(count(number(COMBOS(hand, seen, game))) for seen in (None, *BLOCKERS))]
        for hand in KINDS
    ]
    return Table(title, columns, rows)


def combos(request: Request) -> list[Block]:
    language, game = request.language, request.game.name
    say = language.say
    columns = [
        Column(say("Range"), words=True),
        Column(say("Written as"), words=True),
        Column(say("Combinations"), strong=True),
        Column(say("Share"), bar=True),
    ]
    rows: list[Row] = [
        [
            say(name),
            hands,
            count(number(COMBOS(hands, None, game))),
            percent(number(RANGE_SHARE(hands, None, None, game))),
        ]
        for hands, name in COMMON_RANGES.items()
    ]
    weighted = say(
        "A hand that is played half the time counts half: “{hands}” is {combinations} "
        "combinations, and {part} is {share} of them.",
        hands=WEIGHTED_RANGE,
        combinations=count(number(COMBOS(WEIGHTED_RANGE, None, game))).text(language),
        part=WEIGHTED_PART,
        share=percent(number(RANGE_SHARE(WEIGHTED_PART, WEIGHTED_RANGE, None, game)), 0).text(
            language
        ),
    )
    return [
        blockers(request, say("Blockers")),
        Note(say("A card in your hand or on the board cannot be in your opponent's hand.")),
        Note(say("AKs is suited, AKo is offsuit, and AK is either. All other ranks count alike.")),
        Table(say("Common ranges"), columns, rows),
        Note(weighted),
    ]


def _hand(row: int, column: int) -> str:
    high, low = sorted((row, column))
    return (
        ACES_FIRST[high] + ACES_FIRST[low] + ("" if row == column else "s" if row < column else "o")
    )


def _grid(hands: str, request: Request) -> list[list[float]]:
    return cast(list[list[float]], RANGE_GRID(hands, request.dead, request.game.name))


def _chart(request: Request) -> Chart:
    held, possible = _grid(request.hands, request), _grid("random", request)
    size = range(len(held))

    def square(row: int, column: int) -> Square:
        combinations, most = held[row][column] or 0, possible[row][column]
        share = round(combinations / most, 12) if most else 0
        return Square(_hand(row, column), count(combinations), share)

    return Chart(
        ACES_FIRST[: len(held)], [[square(row, column) for column in size] for row in size]
    )


def range_chart(request: Request) -> list[Block]:
    say, game, chart = request.language.say, request.game.name, _chart(request)
    facts = Facts(
        [
            (say("Combinations"), count(number(COMBOS(request.hands, request.dead, game)))),
            (
                say("Share of all hands"),
                percent(number(RANGE_SHARE(request.hands, None, request.dead, game))),
            ),
            *([(say("Dead cards"), cards(request.dead))] if request.dead else []),
        ]
    )
    text = request.hands[:LONGEST_RANGE_TEXT] + "…" * (len(request.hands) > LONGEST_RANGE_TEXT)
    return [
        facts,
        chart,
        Note(f"{say('Range')}: {text}"),
        Note(
            say(
                "Suited hands stand above the diagonal. A percentage says how often a hand is "
                "in the range, and a plain number counts its combinations."
            )
        ),
    ]
