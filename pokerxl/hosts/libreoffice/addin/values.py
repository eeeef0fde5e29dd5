"""Cell values as Calc passes them to an add-in and takes them back."""

from __future__ import annotations

import struct
from typing import Any

from .link import Link, NoAnswer

NO_ANSWER = "Calc got no answer from pokerxl"
# An error value is a quiet NaN whose low bits hold Calc's number for the error.
QUIET_NAN = 0x7FF8 << 48
ERROR_NUMBERS = {
    "#NUM!": 503,
    "#VALUE!": 519,
    "#NULL!": 521,
    "#REF!": 524,
    "#NAME?": 525,
    "#DIV/0!": 532,
    "#N/A": 32767,
}
ERROR_CODES = {number: code for code, number in ERROR_NUMBERS.items()}


def error_value(code: str) -> float:
    number = ERROR_NUMBERS.get(code, ERROR_NUMBERS["#VALUE!"])
    value: float = struct.unpack("<d", struct.pack("<Q", QUIET_NAN | number))[0]
    return value


def _cell(value: Any) -> object:
    if value == value:
        return value
    return ERROR_CODES.get(struct.unpack("<Q", struct.pack("<d", value))[0] & 0xFFFF, "#VALUE!")


def argument(value: Any, longest_shape: int) -> object:
    """One cell, or rows of them. A whole column keeps only enough blanks to be known as one."""
    if not isinstance(value, tuple):
        return _cell(value)
    end, blank = len(value), ("",) * len(value[0])
    if end == len(blank) == 1:
        return _cell(value[0][0])
    while end > longest_shape + 1 and value[end - 1] == blank:
        end -= 1
    return [[_cell(each) for each in row] for row in value[:end]]


def result(link: Link, name: str, arguments: list[object]) -> tuple[tuple[object, ...], ...]:
    """The rows that the cell shows. Only POKER_WHY can show the reason for a failure."""
    try:
        answer = link.call(name, arguments)
    except NoAnswer as error:
        answer = {"error": "#N/A", "reason": f"{NO_ANSWER}: {error}."}
    if "rows" in answer:
        return tuple(map(tuple, answer["rows"]))
    return ((answer["reason"] if name == "POKER_WHY" else error_value(answer["error"]),),)
