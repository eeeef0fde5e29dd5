"""Finding the table in a grid: its header, and the columns of names and chips."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain

from openpyxl.utils import get_column_letter

from pokerxl.chip_counts import lists
from pokerxl.chip_counts.grid import Grid, Row
from pokerxl.chip_counts.headings import DETAIL, STARTING, TOTAL, Heading, meaning
from pokerxl.poker.errors import PokerError, quote

NO_HEADER = Row(0, [])
A_ROW_EACH = "give each player a row, with the name and the chips in cells of their own"
EXACTLY_NAME = re.compile(r"(full ?)?name|namn|navn", re.IGNORECASE)
MEANT_AS_A_STACK = re.compile(r"(?![0-9]+[-/:][0-9])([-−#?=0-9]|n/?a$|nan$)", re.IGNORECASE)
THREE_DIGITS = re.compile(r"[0-9]{3}(?![0-9])")


class NoTableError(PokerError):
    """Nothing here looks like players with chips."""


@dataclass(frozen=True)
class Layout:
    header: Row
    body: list[Row]
    """Every row below the header, or from the first player on if there is none."""
    chips: int
    names: list[int]


def is_total(row: Row) -> bool:
    return any(map(TOTAL.fullmatch, row.words))


def is_detail(row: Row) -> bool:
    """A line such as "Blinds: 5000", which has a number and is no player."""
    first = row.text(row.filled[0])
    return bool(DETAIL.fullmatch(first)) or first.endswith(":") or first.startswith("# ")


def label(header: Row, column: int) -> str:
    heading = header.text(column)
    return f"column {column + 1} {heading and quote(heading)}".rstrip()


def _mostly(columns_by_row: list[list[int]]) -> list[int]:
    """The columns that stand in at least half of the rows."""
    counts = Counter(chain.from_iterable(columns_by_row))
    return sorted(column for column, times in counts.items() if 2 * times >= len(columns_by_row))


def _counts(grid: Grid) -> list[Row]:
    """The rows that may be players."""
    rows = [row for row in grid.rows if row.amounts and not is_total(row) and not is_detail(row)]
    # Where seats are numbered, an empty one has a number too.
    named = [row for row in rows if any(map(str.isalpha, "".join(row.words)))]
    return named if len(named) > 1 and any(len(row.amounts) > 1 for row in named) else rows


def _header(grid: Grid, counts: list[Row], wanted: str) -> Row:
    """The row with most headings that we know. A title does not span the table's columns."""
    filled = set(_mostly([row.filled for row in counts]))
    last_amounts = set(_mostly([row.amounts for row in counts])[-1:])
    sure: list[tuple[int, Row]] = []
    likely: list[tuple[int, Row]] = []
    for row in grid.rows:
        if row.number < counts[-1].number and len(filled & set(row.filled)) >= min(2, len(filled)):
            kinds = [
                Heading.CHIPS if word.casefold() == wanted.casefold() else meaning(word)
                for word in row.words
            ]
            known = len(kinds) - kinds.count(None)
            # Beside these two, a heading may be missing or be a number such as a year.
            if Heading.CHIPS in kinds and Heading.NAME in kinds:
                sure.append((known, row))
            elif known and not row.amounts and last_amounts <= set(row.filled):
                likely.append((known, row))
    if not (found := sure or likely):
        return NO_HEADER
    first_player = next(row.number for row in counts if row.number > found[0][1].number)
    above = [each for each in found if each[1].number < first_player]
    return max(above, key=lambda each: (each[0], each[1].number))[1]


def _is_numbering(grid: Grid, counts: list[Row], column: int) -> bool:
    """Seats or places, 1, 2, 3 and so on; unless they may be the thousands of 1,500 and 2,000."""
    values = [lists.amount(row.cell(column)) for row in counts if column in row.amounts]
    cut = grid.cut_at_commas and all(THREE_DIGITS.match(row.text(column + 1)) for row in counts)
    return values == list(range(1, len(counts) + 1)) and not cut


def _named_column(header: Row, counts: list[Row], wanted: str) -> int:
    columns = sorted({column for row in (header, *counts) for column in row.filled})
    found = [each for each in columns if header.text(each).casefold() == wanted.casefold()] or [
        each for each in columns if wanted.upper() in (str(each + 1), get_column_letter(each + 1))
    ]
    if len(found) != 1:
        offer = ", ".join(label(header, column) for column in found or columns)
        raise PokerError(f"--chips-column: {quote(wanted)} does not name just one of {offer}")
    return found[0]


def _chips_column(grid: Grid, header: Row, counts: list[Row]) -> int:
    kinds = {column: meaning(header.text(column)) for column in header.filled}
    amounts = _mostly([row.amounts for row in counts])
    found = [column for column, kind in kinds.items() if kind is Heading.CHIPS]
    if len(found) > 1:
        found = [each for each in found if any(row.text(each) for row in counts)] or found
    if all(STARTING.search(header.text(each)) for each in found):
        found += [each for each in amounts if kinds.get(each) in (None, Heading.AMOUNT)]
    if len(found) > 1:
        found = [each for each in found if not _is_numbering(grid, counts, each)] or found
    if len(found) == 1:
        return found[0]
    if not found:
        raise NoTableError("no column looks like the chips; name it with --chips-column")
    if len(counts) == 1:
        raise NoTableError(f"has numbers in one row only: {A_ROW_EACH}")
    offer = " or ".join(label(header, column) for column in found)
    raise PokerError(
        f"the chips could be in {offer}; choose one, as in --chips-column {found[-1] + 1}"
    )


def _name_columns(header: Row, counts: list[Row], chips: int) -> list[int]:
    columns = [column for column in _mostly([row.filled for row in counts]) if column != chips]
    kinds = {
        column: meaning(header.text(column)) for column in {*columns, *header.filled} - {chips}
    }

    def headed(*wanted: Heading | None) -> list[int]:
        return [column for kind in wanted for column in sorted(kinds) if kinds[column] is kind]

    if headed(Heading.LAST_NAME):
        return headed(Heading.FIRST_NAME, Heading.NAME)[:1] + headed(Heading.LAST_NAME)[:1]

    def merit(column: int) -> tuple[bool, int]:
        words = {row.text(column) for row in counts if column not in row.amounts} - {""}
        return column in columns and bool(EXACTLY_NAME.fullmatch(header.text(column))), len(words)

    named = headed(Heading.NAME, Heading.FIRST_NAME)
    found = named or [column for column in headed(None) if column in columns and merit(column)[1]]
    return [max(found, key=merit)] if found else []


def _has_a_stack(row: Row, chips: int) -> bool:
    return (
        len(row.filled) > 1 and bool(MEANT_AS_A_STACK.match(row.text(chips))) and not is_detail(row)
    )


def find(grid: Grid, chips_column: str) -> Layout:
    counts = _counts(grid)
    if not counts:
        raise NoTableError(f"holds no chip counts: {A_ROW_EACH}")
    header = _header(grid, counts, chips_column)
    counts = [row for row in counts if row.number > header.number]
    if chips_column:
        chips = _named_column(header, counts, chips_column)
    else:
        chips = _chips_column(grid, header, counts)
    # With no header, a first player whose stack is mistyped must not pass for a title.
    first = next((row for row in grid.rows if _has_a_stack(row, chips)), counts[0])
    start = header.number + 1 if header.number else min(first.number, counts[0].number)
    body = [row for row in grid.rows if row.number >= start]
    return Layout(header, body, chips, _name_columns(header, counts, chips))
