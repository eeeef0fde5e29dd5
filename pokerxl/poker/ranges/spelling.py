"""A range as short text, in only the forms that every tool reads alike."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Floats
from pokerxl.poker.cards import ACE, RANKS, names, reading_order


class Run(NamedTuple):
    """Neighbouring pairs, or kickers under one card, that have the same weight."""

    highest: int
    lowest: int
    weight: float


def _weighted(text: str, weight: float) -> str:
    digits = f"{weight:.{holdings.WEIGHT_DECIMALS}f}".rstrip("0")
    return text if weight == 1 else f"{text}:{digits}"


def _runs(weights: dict[int, float]) -> Iterator[Run]:
    for weight, group in groupby(weights, key=weights.__getitem__):
        ranks = list(group)
        if weight:
            yield Run(ranks[0], ranks[-1], weight)


def _spell_run(run: Run, template: str, ceiling: int) -> str:
    highest, lowest = (template.format(RANKS[rank]) for rank in (run.highest, run.lowest))
    # A lone connector gets no +, which some tools would read as climbing.
    if highest == lowest:
        return _weighted(highest, run.weight)
    return _weighted(f"{lowest}+" if run.highest == ceiling else f"{highest}-{lowest}", run.weight)


def spell(weights: Floats) -> str:
    """Pairs, then suited hands, then offsuit ones, then single combinations.

    >>> from pokerxl.poker.games import HOLDEM
    >>> from pokerxl.poker.ranges.parser import parse
    >>> spell(parse("AKo KK AA QQ AKs A5s A4s:0.5 A3s:0.5 Td9d", HOLDEM))
    'QQ+,AK,A5s,A4s-A3s:0.5,Td9d'
    """
    each = weights.tolist()
    # A class whose holdings differ in weight is written one holding at a time.
    even = [len({each[holding] for holding in members}) == 1 for members in holdings.MEMBERS]

    def weight(high: int, low: int, suited: bool) -> float:
        cell = holdings.chart_cell(high, low, suited)
        return float(each[holdings.MEMBERS[cell][0]]) if even[cell] else 0.0

    pairs = _runs({rank: weight(rank, rank, False) for rank in range(ACE, -1, -1)})
    words = [_spell_run(run, "{0}{0}", ACE) for run in pairs]
    offsuit_words = []
    for high in range(ACE, 0, -1):
        suited, offsuit = (
            list(_runs({low: weight(high, low, kind) for low in range(high - 1, -1, -1)}))
            for kind in (True, False)
        )
        stem = RANKS[high] + "{0}"
        words += [
            _spell_run(run, stem if run in offsuit else stem + "s", high - 1) for run in suited
        ]
        offsuit_words += [
            _spell_run(run, stem + "o", high - 1) for run in offsuit if run not in suited
        ]
    singles = sorted(
        sorted(holdings.CARDS[holding].tolist(), key=reading_order)
        for holding, cell in enumerate(holdings.CELLS.tolist())
        if each[holding] and not even[cell]
    )
    singles.sort(key=lambda cards: (-(cards[0] // 4), -(cards[1] // 4)))
    words += offsuit_words
    words += [_weighted(names(cards), each[holdings.INDEX[*cards]]) for cards in singles]
    return ",".join(words) or "none"
