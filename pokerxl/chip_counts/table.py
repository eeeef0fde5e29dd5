"""The players in a grid. A row is a player, or is reported as left out, or stops the deal."""

import math
import re

from pokerxl.chip_counts import layout, lists
from pokerxl.chip_counts.grid import NO_STORED_VALUE, Grid, Row
from pokerxl.chip_counts.headings import meaning
from pokerxl.chip_counts.layout import Layout, is_detail, is_total, label
from pokerxl.chip_counts.players import Players
from pokerxl.poker.errors import PokerError, naming, quote

MOST_ROWS_LISTED = 6
# Among fewer, the chip leader often holds just half of the chips.
FEWEST_ABOVE_A_BARE_TOTAL = 3
LEADING_ZERO = re.compile(r"0[0-9]")
THOUSANDS = re.compile(r"\D*[0-9]{1,3}\t[0-9]{3}(?![0-9])")
TABLE_NUMBER = re.compile(r"(table|bord) ?#?[0-9]+:?", re.IGNORECASE)


def _name(row: Row, found: Layout) -> str:
    return " ".join(filter(None, map(row.text, found.names)))


def _check_commas(rows: list[Row], found: Layout) -> None:
    """Without quotes around it, 5,000 has become the two cells 5 and 000."""
    header, after = found.header, found.chips + 1
    ragged = not all(after in row.amounts for row in rows)
    for row in rows:
        joined = f"{row.text(found.chips)}\t{row.text(after)}"
        beyond = bool(header.cells) and (
            len(row.cells) > len(header.cells) or not header.text(after)
        )
        if (
            (after in row.amounts and beyond)
            or (THOUSANDS.match(joined) and (ragged or row.text(after).startswith("0")))
            or LEADING_ZERO.match(joined)
        ):
            raise PokerError(
                f"row {row.number}: a comma seems to stand inside a number in "
                f"{quote(','.join(map(str, row.cells)))}; put that number in quotes, or take the "
                "comma out"
            )


def _stack(row: Row, found: Layout) -> float:
    value = row.cell(found.chips)
    with naming(f"row {row.number}"):
        if value == "":
            raise PokerError(
                f"{quote(row)} has no chip count; write 0 for a player who has just busted, "
                "or delete the row"
            )
        if value == NO_STORED_VALUE:
            raise PokerError("a formula has no stored value; open the workbook and save it again")
        return lists.amount(value)


def _is_no_player(row: Row, found: Layout, *, below_the_table: bool) -> bool:
    """A repeated header, a row of units, an empty seat, a sub-heading or a footnote."""
    if row.cells == found.header.cells or is_detail(row):
        return True
    chips = row.text(found.chips)
    if any(map(str.isdigit, chips)) or chips == NO_STORED_VALUE:
        return False
    nameless = not any(map(str.isalnum, _name(row, found))) and (bool(found.names) or not chips)
    units = row is found.body[0] and all(word[0] in "([" or meaning(word) for word in row.words)
    heading = TABLE_NUMBER.fullmatch(str(row))
    return bool(nameless or (units and chips) or heading or (below_the_table and not chips))


def _check_totals(totals: list[Row], stacks: dict[int, float], found: Layout) -> None:
    """Each must be the sum of all stacks, or of those since the total before it."""
    everything, previous = sum(stacks.values()), 0
    for row in totals:
        total = lists.amount(row.cell(found.chips))
        section = sum(stack for number, stack in stacks.items() if previous < number < row.number)
        if not any(math.isclose(total, each, rel_tol=1e-12) for each in (everything, section)):
            raise PokerError(
                f"row {row.number}: {quote(row)} looks like a total, but the stacks add up to "
                f"{everything:.15g}; correct the counts, delete the row, or give it a player's name"
            )
        previous = row.number


def _sorted_rows(grid: Grid, found: Layout) -> tuple[list[Row], list[Row]]:
    """The rows of players, and those of totals."""
    players: list[Row] = []
    totals = [row for row in grid.rows if is_total(row) and row is not found.header]
    last = max((row.number for row in found.body if row.amounts and not is_total(row)), default=0)
    below, previous = False, last
    for row in found.body:
        if row.number > last:
            below, previous = below or is_total(row) or row.number > previous + 1, row.number
        if not is_total(row) and not _is_no_player(row, found, below_the_table=below):
            players.append(row)
    if len(players) > 2 and not _name(players[-1], found) and _name(players[-2], found):
        totals.append(players.pop())
    return players, [row for row in totals if found.chips in row.amounts]


def _remarks(grid: Grid, found: Layout, rows: list[Row]) -> list[str]:
    names = " and ".join(label(found.header, column) for column in found.names)
    remark = f"Chips from {label(found.header, found.chips)}, "
    remarks = [remark + (f"names from {names}." if names else "and no names.")]
    used = {row.number for row in (found.header, *rows)}
    if unused := [row for row in grid.rows if row.number not in used]:
        listed = [f"row {row.number} {quote(row)}" for row in unused[:MOST_ROWS_LISTED]]
        more = f" and {len(unused) - len(listed)} more" if len(unused) > len(listed) else ""
        remarks.append(f"Left out: {', '.join(listed)}{more}.")
    return remarks


def _doubts(grid: Grid, found: Layout, rows: list[Row], stacks: list[float]) -> list[str]:
    doubts = [f"row {row.number} is hidden, and counts as a player." for row in rows if row.hidden]
    if len(stacks) > FEWEST_ABOVE_A_BARE_TOTAL and math.isclose(2 * stacks[-1], sum(stacks)):
        doubts.append(
            f"row {rows[-1].number} counts as a player, and holds as much as all the others. "
            "If it is a total, delete it."
        )
    doubts += [
        f"row {row.number} {quote(row)} is not counted as a player."
        for row in found.body
        if found.chips in row.amounts and is_detail(row) and not is_total(row)
    ]
    if not found.header.cells:
        doubts += [
            f"row {row.number} {quote(row)} is taken for a title, and not for a player."
            for row in grid.rows
            if row.number == found.body[0].number - 1 and row.words and not is_detail(row)
        ]
    return doubts


def players(grid: Grid, chips_column: str) -> Players:
    found = layout.find(grid, chips_column)
    rows, totals = _sorted_rows(grid, found)
    by_row = {row.number: _stack(row, found) for row in rows}
    if grid.cut_at_commas:
        _check_commas(rows, found)
    _check_totals(totals, by_row, found)
    names, stacks = [_name(row, found) for row in rows], list(by_row.values())
    return Players(names, stacks, _remarks(grid, found, rows), _doubts(grid, found, rows, stacks))
