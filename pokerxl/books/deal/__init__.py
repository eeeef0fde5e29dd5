"""deal.xlsx: a final-table deal in plain cells, with no add-in and no macro."""

from collections.abc import Sequence

from pokerxl.books.deal import agreement, front, working
from pokerxl.books.deal.terms import SEATS, Terms
from pokerxl.books.kit.book import Book
from pokerxl.languages import Language
from pokerxl.paper import Paper
from pokerxl.poker.errors import PokerError, quote
from pokerxl.poker.tournament.deals import METHODS

EXAMPLE_STACKS = (1_240_000, 865_000, 610_000, 455_000, 330_000, 245_000, 155_000, 100_000)
EXAMPLE_PRIZES = (12_000, 8_000, 5_600, 4_200, 3_300, 2_700, 2_300, 1_900)


def _lay_out(book: Book, terms: Terms) -> None:
    say = book.language.say
    front_page = book.page(say("Deal"), front.WIDTHS, landscape=True)
    agreement_page = book.page(say("Agreement"), agreement.WIDTHS)
    steps = working.lay_out(book)
    front.lay_out(book, front_page, steps, terms)
    agreement.lay_out(agreement_page, front_page, steps)


def lay_out(book: Book) -> None:
    names = [book.language.say("Player {number}", number=letter) for letter in "ABCDEFGH"]
    _lay_out(book, Terms(names, EXAMPLE_STACKS, EXAMPLE_PRIZES, "icm", 0, 0.01))


def filled(
    names: Sequence[str | None],
    stacks: Sequence[float | None],
    payouts: Sequence[float],
    *,
    method: str = "icm",
    reserve: float = 0,
    unit: float = 0.01,
    language: Language = Language.ENGLISH,
    paper: Paper = Paper.A4,
) -> bytes:
    """deal.xlsx with a table filled in and its values stored. A stack of None is an empty seat."""
    seats = max(len(names), len(stacks))
    if seats > SEATS:
        raise PokerError(f"stacks: the deal workbook has {SEATS} seats, not {seats}")
    if method not in METHODS:
        raise PokerError(f"method: {quote(method)} is not one of {', '.join(METHODS)}")
    book = Book(language, paper)
    # Prizes below tenth place have been paid, whoever is left.
    _lay_out(book, Terms(names, stacks, payouts[:SEATS], method, reserve, unit))
    return book.file()
