"""Lists as they are typed in an option: 5000/3000/2000 or 5000,3000,2000."""

import re
from itertools import pairwise

from pokerxl.formulas import numbers
from pokerxl.poker.errors import PokerError, quote

CLEAR_SEPARATOR = re.compile(r"[/;\n]")
FIRST_GROUP = re.compile(r"\D*([0-9]{1,3})")
LATER_GROUP = re.compile(r"([0-9]{3})(?![0-9]).*")
LEADING_ZERO = re.compile(r"0[0-9]")
UNGROUPED = re.compile(r"[0-9]{4}|[0-9][ .'’][0-9]{3}")
SCALED_DECIMALS = re.compile(r"[0-9]{1,3} ?[km]", re.IGNORECASE)
SPACED_LIST = re.compile(r"[0-9]\s+[1-9]")


def split(text: str) -> list[str]:
    """At slashes or semicolons if there are any, so that an item may hold a comma.

    >>> split("Berg, Åse / Bo /"), split("Åse, Bo")
    (['Berg, Åse', 'Bo'], ['Åse', 'Bo'])
    """
    separator = CLEAR_SEPARATOR if CLEAR_SEPARATOR.search(text) else re.compile(",")
    items = [item.strip() for item in separator.split(text.strip())]
    return items[:-1] if len(items) > 1 and not items[-1] else items


def _may_be_one_number(before: str, after: str, *, may_group: bool) -> bool:
    """Whether the comma between two items is as likely to stand inside a number.

    500,300 is two prizes, but 12,500 and 125,500 look like stacks with grouped thousands.
    """
    first, later = FIRST_GROUP.fullmatch(before), LATER_GROUP.fullmatch(after)
    if LEADING_ZERO.match(after) or (first and SCALED_DECIMALS.fullmatch(after)):
        return True
    return bool(may_group and first and later and int(first[1]) < int(later[1]))


def _split_at_commas(text: str, expected: int | None) -> list[str]:
    spaced, items = re.split(r",\s+", text), split(text)
    if len(spaced) == len(items) or (len(spaced) > 1 and all("," in each for each in spaced)):
        return spaced
    may_group = len(items) != expected and not any(map(UNGROUPED.search, items))
    mixed = may_group and len(spaced) > 1
    if mixed or any(_may_be_one_number(*two, may_group=may_group) for two in pairwise(items)):
        raise PokerError(
            f"{quote(text)} is ambiguous: a comma may be part of a number or stand between two. "
            "Put slashes between the numbers, as in 5,000/3,000"
        )
    return items


def amounts(text: str, expected: int | None = None) -> list[float]:
    """Chips or money. `expected` is the length of the list, where something else tells it.

    >>> amounts("5,000/3,000"), amounts("500,300,200"), amounts("5,000, 3,000")
    ([5000.0, 3000.0], [500.0, 300.0, 200.0], [5000.0, 3000.0])
    """
    if CLEAR_SEPARATOR.search(text):
        items = split(text)
    else:
        items = _split_at_commas(text.strip().removesuffix(","), expected)
        if len(items) == 1 and SPACED_LIST.search(text):
            raise PokerError(
                f"{quote(text)} is ambiguous: put slashes between numbers, as in 500/300, "
                "and no spaces in a lone one"
            )
    if "" in items:
        raise PokerError(f"{quote(text)} has an empty item; write 0 for nothing")
    return [amount(item) for item in items]


def amount(value: float | str) -> float:
    """Chips or money, and never a share of them."""
    if "%" in str(value):
        raise PokerError(f"{quote(value)} is a percentage; give the amount itself")
    return numbers.amount(value)
