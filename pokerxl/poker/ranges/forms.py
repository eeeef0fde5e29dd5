"""The holdings that one word of range text stands for: AKs, TT+, A5s-A2s, AhKh, Kxo."""

import re
from typing import NamedTuple

from pokerxl.poker import holdings
from pokerxl.poker.cards import (
    ACE,
    CARD,
    RANK,
    RANK_NUMBERS,
    SUITS,
    card_name,
    check_distinct,
    read_card,
)
from pokerxl.poker.errors import PokerError
from pokerxl.poker.games import Game

TWO_CARDS = re.compile(rf"({CARD})[\s,]*({CARD})")
CLASS = re.compile(rf"({RANK}|x)({RANK}|x)([so]?)")


class Shape(NamedTuple):
    high: int
    low: int
    suits: str
    """Two suits, for the high and the low card; or s, o or nothing, as after a class."""

    def holdings(self) -> list[int]:
        if len(self.suits) == 2:
            first, second = map(SUITS.index, self.suits)
            return [int(holdings.INDEX[4 * self.high + first, 4 * self.low + second])]
        kinds = (self.suits == "s",) if self.suits or self.high == self.low else (True, False)
        cells = [holdings.chart_cell(self.high, self.low, suited) for suited in kinds]
        return [holding for cell in cells for holding in holdings.MEMBERS[cell]]


def _shape(text: str, game: Game) -> Shape:
    if found := TWO_CARDS.fullmatch(text):
        cards = [read_card(each, game) for each in found.groups()]
        check_distinct(cards)
        high, low = sorted(cards, reverse=True)
        return Shape(high // 4, low // 4, card_name(high)[1] + card_name(low)[1])
    found = CLASS.fullmatch(text)
    if not found or "x" in text:
        raise PokerError("a hand with an x takes no + and no dash")
    high, low = sorted((RANK_NUMBERS[found[1]], RANK_NUMBERS[found[2]]), reverse=True)
    if high == low and found[3]:
        raise PokerError("a pair takes no s or o")
    return Shape(high, low, found[3])


def _span(one: Shape, other: Shape) -> list[Shape]:
    start, end = sorted((one, other))
    if start.suits != end.suits:
        raise PokerError("the two ends of a span differ in their suits")
    steps = range(end.low - start.low + 1)
    if end.high - end.low == start.high - start.low:
        return [Shape(start.high + step, start.low + step, end.suits) for step in steps]
    if start.high == end.high != end.low:
        return [Shape(start.high, start.low + step, end.suits) for step in steps]
    raise PokerError("the two ends of a span need the same top card or the same gap")


def _and_up(start: Shape) -> list[Shape]:
    """Pairs and connectors climb with both cards, and other hands with the kicker."""
    gap = start.high - start.low
    high, low = (ACE, ACE - gap) if gap <= 1 else (start.high, start.high - 1)
    return _span(start, Shape(high, low, start.suits))


def _any_kicker(first: str, second: str, suits: str) -> list[Shape]:
    named = [RANK_NUMBERS[each] for each in (first, second) if each != "x"]
    with_pairs = not named and not suits
    return [
        Shape(high, low, suits) for high in named or range(13) for low in range(high + with_pairs)
    ]


def expand(hand: str, plus: bool, end: str | None, game: Game) -> list[int]:
    """The holdings of a hand, of a hand and those above it, or of a span to another hand."""
    if end:
        shapes = _span(_shape(hand, game), _shape(end, game))
    elif plus:
        shapes = _and_up(_shape(hand, game))
    elif "x" in hand and (found := CLASS.fullmatch(hand)):
        shapes = _any_kicker(*found.groups())
    else:
        shapes = [_shape(hand, game)]
    return [holding for shape in shapes for holding in shape.holdings()]
