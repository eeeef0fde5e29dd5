"""Range text, as the usual tools write it.

    text    = items and groups, separated by commas, semicolons or white space
    group   = "[50]" items "[/50]"  |  "0.5(" items ")"  |  "50%(" items ")"
    item    = ["!"] hands [":0.5" | ":50" | ":50%" | "@50"]
    hands   = hand ["+" | "-" hand]  |  "15%" ["-" "20%"]  |  "random"  |  "none"
    hand    = "AK" | "AKs" | "AKo" | "AsKh" | "Ax"

A later mention of a holding overrides an earlier one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Floats
from pokerxl.poker.cards import CARD, RANK, find_cards, in_letters
from pokerxl.poker.errors import PokerError, quote
from pokerxl.poker.games import Game
from pokerxl.poker.ranges import forms, top

LONGEST_TEXT = 32_767
EVERY_HAND = ("random", "any", "*", "xx")

GAP = r"[^\S\n]{0,3}"
NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:e-[0-9]{1,2})?"
HAND = rf"{CARD}{GAP},?{GAP}{CARD}|(?:{RANK}|x){{2}}[so]?"
END = r"(?![^\s,;)\[{}])"
TOKEN = re.compile(
    rf"(?P<separator>[\s,;{{}}]+)"
    rf"|\[{GAP}(?P<closing>/)?(?P<bracket>{NUMBER})%?{GAP}\]"
    rf"|(?P<factor>{NUMBER}){GAP}(?P<factor_percent>%)?{GAP}\("
    rf"|(?P<parenthesis>\))"
    rf"|(?P<excluded>!{GAP})?"
    rf"(?:(?:(?P<skip>{NUMBER}){GAP}%?{GAP}-{GAP})?(?P<share>{NUMBER}){GAP}%"
    rf"|(?P<word>random|any|\*|none)"
    rf"|(?P<square>\[)?(?P<hand>{HAND})(?(square)\])"
    rf"(?:{GAP}(?P<plus>\+)|{GAP}-{GAP}(?P<end>{HAND}))?)"
    rf"(?:{GAP}(?P<mark>[:@]){GAP}(?P<weight>{NUMBER})(?P<percent>{GAP}%)?)?{END}"
)
# Digits, a comma and digits that stand where a weight or a percentage does.
COMMA_NUMBER = re.compile(
    rf"(?:(?P<mark>[:@\[/]){GAP}|(?<![\w.]))(?P<whole>[0-9]{{1,3}}),(?P<part>[0-9]+)"
    rf"(?=(?P<after>{GAP}[%(\]]|(?![^\s,;)\[}}])))"
)
MORE_CARDS = re.compile(rf"{CARD}([\s,]+){CARD}\1{CARD}")
DIGIT_HAND = re.compile(r"[2-9]{2}")
DASHES = str.maketrans("–—−‑‐", "-----")


@dataclass
class Item:
    text: str
    holdings: list[int]
    weight: float
    bare: bool = False
    """Whether the weight is a fraction or a percentage depends on the rest of the text."""


def _decimal_points(text: str) -> str:
    """Turn each comma that is a decimal mark into a point."""
    semicolons = ";" in text

    def decide(found: re.Match[str]) -> str:
        whole, part, after = found["whole"], found["part"], found["after"].strip()
        if found["mark"] in (":", "@"):
            two_items = DIGIT_HAND.fullmatch(part) if not after else after == "(" or whole == "1"
            doubtful = whole == "0" or after == "%"
        elif after:
            two_items, doubtful = not found["mark"] and DIGIT_HAND.fullmatch(whole), True
        else:
            return found[0]
        if semicolons or not two_items:
            return found[0].replace(",", ".")
        if doubtful:
            raise PokerError(
                f"{quote(f'{whole},{part}{after}')} could be one decimal number or two things; "
                f"write {whole}.{part}, or put a space after the comma"
            )
        return found[0]

    return COMMA_NUMBER.sub(decide, text)


def _as_typed(piece: str, original: str) -> str:
    """Quote a piece of the lower-case text as the user wrote it."""
    start = original.lower().translate(DASHES).find(piece)
    return quote(original[start : start + len(piece)] if start >= 0 else piece)


def _unreadable(text: str, start: int, original: str) -> PokerError:
    word = re.split(r"[\s,;]", text[start:], maxsplit=1)[0]
    cards = len(find_cards(word) or ())
    if "|" in word:
        reason = "holds a |, which separates players, but one range is expected here"
    elif cards == 1:
        reason = "is one card, but a hand has two"
    elif cards == 4:
        reason = "is four cards; for Omaha, give omaha as the game"
    else:
        reason = "is not a hand or a range such as AsKh, AKs, TT+, A5s-A2s or 15%"
    return PokerError(f"{_as_typed(word, original)} {reason}")


def _holdings(token: re.Match[str], game: Game) -> list[int]:
    if token["word"]:
        return [] if token["word"] == "none" else list(range(holdings.COUNT))
    if token["share"]:
        start, stop = sorted((float(token["skip"] or 0), float(token["share"])))
        return top.between(start / 100, stop / 100, game)
    # "As Kh Qd Jc" is more likely an Omaha hand or a board than two hands.
    if MORE_CARDS.match(token.string, token.start("hand")):
        raise PokerError("more cards follow, but a hand has two; for Omaha, give omaha as the game")
    return forms.expand(token["hand"], bool(token["plus"]), token["end"], game)


def _item(token: re.Match[str], group_weight: float | None, game: Game) -> Item:
    held = _holdings(token, game)
    if token["weight"] is None:
        weight = 1.0 if group_weight is None else group_weight
        return Item(token[0], held, 0.0 if token["excluded"] else weight)
    if token["excluded"] or group_weight is not None:
        raise PokerError("takes no weight of its own after ! or inside a weighted group")
    bare = token["mark"] == ":" and not token["percent"]
    return Item(token[0], held, float(token["weight"]) / (1 if bare else 100), bare)


def _items(original: str, game: Game) -> Iterator[Item]:
    text = _decimal_points(in_letters(original).translate(DASHES))
    group: re.Match[str] | None = None
    weight: float | None = None
    position = 0
    while position < len(text):
        token = TOKEN.match(text, position)
        if not token:
            raise _unreadable(text, position, original)
        position = token.end()
        if token["closing"] or token["parenthesis"]:
            closed = float(token["bracket"]) / 100 if token["closing"] else weight
            if not group or bool(group["bracket"]) != bool(token["closing"]) or closed != weight:
                raise PokerError(f"{quote(token[0])} closes a group that is not open")
            group = weight = None
        elif token["bracket"] or token["factor"]:
            if group:
                break
            fraction = token["factor"] and not token["factor_percent"]
            weight = float(token["bracket"] or token["factor"]) / (1 if fraction else 100)
            group = token
            if weight > 1:
                raise PokerError(f"{quote(token[0])} is a weight above 100%")
        elif not token["separator"]:
            try:
                yield _item(token, weight, game)
            except PokerError as error:
                raise PokerError(f"{_as_typed(token[0], original)}: {error}") from None
    if group:
        raise PokerError(f"{quote(group[0])} opens a group that is not closed")


def parse(text: str, game: Game, start: Floats | None = None) -> Floats:
    """The weight of each holding. The text amends the range `start`, if there is one.

    >>> from pokerxl.poker.games import HOLDEM
    >>> float(parse("22+,!AA, AQs:0.5", HOLDEM).sum())
    74.0
    """
    if len(text) > LONGEST_TEXT:
        raise PokerError(f"{len(text):,} characters are more than the limit of {LONGEST_TEXT:,}")
    if start is None and is_exclusion(text):
        raise PokerError(f"{quote(text)} starts by excluding from nothing; put a range before it")
    weights = np.zeros(holdings.COUNT) if start is None else start.copy()
    items = list(_items(text, game))
    percent = next((item for item in items if item.bare and item.weight > 1), None)
    for item in items:
        weight = item.weight
        if percent and item.bare:
            if 0 < weight < 1:
                raise PokerError(
                    f"{_as_typed(item.text, text)} has a fraction for its weight and "
                    f"{_as_typed(percent.text, text)} a percentage; write them alike, or add %"
                )
            weight /= 100
        if weight > 1:
            raise PokerError(f"{_as_typed(item.text, text)} has a weight above 100%")
        weights[item.holdings] = round(weight, holdings.WEIGHT_DECIMALS)
    return weights * holdings.live(game) if game.lowest_rank else weights


def is_exclusion(text: str) -> bool:
    return text.lstrip(" {,;").startswith("!")
