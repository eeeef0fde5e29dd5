"""A deal on paper: the methods side by side, and the agreement to sign."""

import math
from collections.abc import Iterator

from pokerxl.languages import Language
from pokerxl.paper import Paper
from pokerxl.printing.deal import Deal
from pokerxl.printing.document import Blanks, Block, Column, Document, Facts, Note, Row, Table
from pokerxl.printing.figures import Figure, percent, places_needed

METHOD_LABELS = {"icm": "ICM", "chip": "Chip chop", "even": "Even split"}
CENT_PLACES = 2


def _places(*amounts: float) -> int:
    """Cents on all of these amounts, or on none."""
    places = places_needed(*amounts)
    return places and max(places, CENT_PLACES)


def _listed(prizes: list[float], language: Language) -> str:
    places = _places(*prizes)
    return " / ".join(Figure(prize, places).text(language) for prize in prizes)


class Sheet:
    def __init__(self, deal: Deal, language: Language) -> None:
        self.deal, self.language, self.say = deal, language, language.say
        self.places = _places(*deal.prizes, deal.reserve, deal.unit)

    def _money(self, amount: float) -> Figure:
        return Figure(amount, self.places)

    def _in_words(self, amount: float) -> str:
        return self._money(amount).text(self.language)

    def terms(self) -> list[Block]:
        deal, say = self.deal, self.say
        facts = Facts(
            [
                (say("Prize pool"), self._money(deal.pool)),
                (say("Left to play for"), self._money(deal.reserve)),
                (say("Method"), say(METHOD_LABELS[deal.method])),
                (say("Rounding unit"), self._money(deal.unit)),
            ]
        )
        paying = [prize for prize in deal.prizes if prize]
        texts = [
            say("Prizes from first place down: {prizes}.", prizes=_listed(paying, self.language))
        ]
        if len(paying) < len(deal.prizes):
            texts.append(say("The places below these pay nothing."))
        if any(deal.paid_already):
            left_out = _listed(deal.paid_already, self.language)
            texts.append(say("Left out, as paid already: {prizes}.", prizes=left_out))
        if not all(deal.stacks):
            texts.append(say("A player with no chips takes the lowest open place."))
        return [facts, Note(" ".join(texts))]

    def comparison(self) -> list[Block]:
        deal, say, places = self.deal, self.say, max(self.places, CENT_PLACES)

        def row(name: str, *values: float) -> Row:
            pairs = [(Figure(value, places), percent(value / deal.pool)) for value in values]
            return [name, *(figure for pair in pairs for figure in pair)]

        columns = [Column(say("Player"), words=True)] + [
            Column(say(heading), say(label))
            for label in METHOD_LABELS.values()
            for heading in ("Money", "Share")
        ]
        rows = list(map(row, deal.names, *(deal.values[method] for method in METHOD_LABELS)))
        total = row(say("Total"), *[deal.pool] * len(METHOD_LABELS))
        texts = [
            say("ICM knows only stacks and prizes: it ignores skill, position and the blinds.")
        ]
        if deal.method != "chip" and round(max(deal.values["chip"]), places) > deal.prizes[0]:
            texts.append(say("A chip chop would give the chip leader more than first prize."))
        return [
            Table(say("The whole pool by each method"), columns, rows, [total]),
            Note(" ".join(texts)),
        ]

    def amounts(self) -> list[Block]:
        deal, say = self.deal, self.say
        chips, places = sum(deal.stacks), places_needed(*deal.stacks)

        def row(name: str, stack: float, amount: float) -> Row:
            return [name, Figure(stack, places), percent(stack / chips), self._money(amount)]

        columns = [
            Column(say("Player"), words=True),
            Column(say("Chips")),
            Column(say("Chip share")),
            Column(say("Receives"), strong=True),
        ]
        rows = list(map(row, deal.names, deal.stacks, deal.amounts))
        total = row(say("Total"), chips, math.fsum(deal.amounts))
        blocks: list[Block] = [Table(say("The deal"), columns, rows, [total], say("Signature"))]
        if deal.reserve:
            text = (
                "A further {reserve} comes off first prize before the deal, and goes to the winner."
            )
            blocks.append(Note(say(text, reserve=self._in_words(deal.reserve))))
        return blocks

    def warnings(self) -> Iterator[Note]:
        """Whoever gets more than a win would pay, or less than going out next would."""
        deal = self.deal
        first_prize, next_prize = deal.prizes[0], deal.next_prize
        for name, stack, amount in zip(deal.names, deal.stacks, deal.amounts, strict=True):
            if amount > first_prize:
                text = "Warning: {name} gets {amount}, which is more than first prize ({prize})."
            elif stack and amount < next_prize:
                text = "Warning: {name} gets {amount}, which is less than the next prize ({prize})."
            else:
                continue
            prize = self._in_words(min(max(amount, next_prize), first_prize))
            yield Note(self.say(text, name=name, amount=self._in_words(amount), prize=prize), True)

    def blocks(self) -> list[Block]:
        return [*self.terms(), *self.comparison(), *self.amounts(), *self.warnings()]


def summary(deal: Deal, language: Language, paper: Paper) -> Document:
    """The figures alone, for the screen."""
    return Document("", "", Sheet(deal, language).blocks(), language, paper)


def agreement(deal: Deal, language: Language, paper: Paper) -> Document:
    say = language.say
    blanks = Blanks([say("Tournament"), say("Date"), say("Tournament director")])
    return Document(
        say("Deal agreement"),
        say("The players who sign agree to divide the remaining prizes as set out here."),
        [*Sheet(deal, language).blocks(), blanks],
        language,
        paper,
    )
