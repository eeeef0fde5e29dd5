"""Reading a text file whose cells are separated by tabs, semicolons or commas."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from pokerxl.chip_counts.grid import MOST_ROWS, Grid, Row
from pokerxl.plain_text import tidy
from pokerxl.poker.errors import PokerError, quote

LARGEST_FILE = 2_000_000
# Commas come last, as they also stand inside numbers and names.
SEPARATORS = "\t;|,"
# Excel's line that names the separator, and the fence around text copied from a chat.
NOT_A_ROW = re.compile(r"sep=.?|```\w*|[-:| ]+")
NAME_ITS_ENCODING = "save it as CSV UTF-8, or name its encoding, as in --encoding cp1252"


def _decoded(content: bytes, encoding: str) -> str:
    try:
        text = content.decode(encoding)
    except LookupError:
        raise PokerError(
            f"--encoding: {quote(encoding)} is not an encoding, such as cp1252 or utf-16"
        ) from None
    except ValueError:
        raise PokerError(f"is not {encoding} text: {NAME_ITS_ENCODING} or utf-16") from None
    return text.removeprefix("\ufeff")


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    swallowed_row = re.compile(rf"[\r\n][^\r\n]*(?:[{separator}] ?[0-9]|[0-9][{separator}])")
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number and any(map(swallowed_row.search, cells)):
                raise csv.Error("a quote is not closed")
            row = Row(number, [tidy(cell) for cell in cells])
            if row.filled and not NOT_A_ROW.fullmatch(str(row)):
                yield row
            number = reader.line_num + 1
    except csv.Error as error:
        raise PokerError(f"row {number}: {error}") from None


def _grid(text: str, separator: str) -> Grid:
    rows = list(islice(_rows(text, separator), MOST_ROWS + 1))
    return Grid(rows, cut_at_commas=separator == ",")


def grid(content: bytes, encoding: str) -> Grid:
    if len(content) > LARGEST_FILE:
        raise PokerError(f"is larger than the limit of {LARGEST_FILE // 1_000_000} MB for text")
    text = _decoded(content, encoding)
    for separator in filter(text.__contains__, SEPARATORS[:-1]):
        found = _grid(text, separator)
        if sum(len(row.cells) > 1 and bool(row.amounts) for row in found.rows) > 1:
            return found
    return _grid(text, SEPARATORS[-1])
