"""study.xlsx: a range, a hand and a multiway pot, worked with the poker formulas."""

from pokerxl.books.kit.add_in import working_page
from pokerxl.books.kit.book import Book
from pokerxl.books.study import explorer, hand, multiway

# The charts stand in columns C to O, and the hits and the range texts in Q to W.
WORKING_WIDTHS = (4, *[5] * 13, 2, 20, 9, 9, 2, 20, 9, 9)


def lay_out(book: Book) -> None:
    say = book.language.say
    explorer_page = book.page(say("Range explorer"), explorer.WIDTHS, landscape=True)
    hand_page = book.page(say("Street by street"), hand.WIDTHS)
    multiway.lay_out(book)
    working = working_page(book, WORKING_WIDTHS)
    explorer.lay_out(book, explorer_page, working)
    hand.lay_out(hand_page, working)
    working.end(hand.LAST_WORKING_ROW)
