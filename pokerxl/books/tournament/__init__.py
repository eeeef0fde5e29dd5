"""tournament.xlsx: ICM for a whole field, bubble factors, and an all-in call."""

from pokerxl.books.kit.add_in import working_page
from pokerxl.books.kit.book import Book
from pokerxl.books.tournament import all_in, bubble, field

# The charts stand in columns C to O, and the field's values in Q and R.
WORKING_WIDTHS = (4, *[8] * 13, 3, 14, 14)
PRINTED_WORKING_ROWS = 31


def lay_out(book: Book) -> None:
    say = book.language.say
    field_page = book.page(say("Field"), field.WIDTHS)
    bubble_page = book.page(say("Bubble factors"), bubble.WIDTHS, landscape=True)
    all_in_page = book.page(say("All-in call"), all_in.WIDTHS, landscape=True)
    working = working_page(book, WORKING_WIDTHS)
    field.lay_out(book, field_page, working)
    bubble.lay_out(book, bubble_page, working)
    all_in.lay_out(book, all_in_page, working)
    working.end(PRINTED_WORKING_ROWS)
