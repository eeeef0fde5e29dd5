"""Ties the formulas of a workbook that has just been opened to the add-in.

Older versions of Calc know an add-in's short names when they are typed, but not in an .xlsx file.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import Any

FORMULA_CELLS = 16  # com.sun.star.sheet.CellFlags.FORMULA
# Text and sheet names are matched only to be passed over.
CALL = re.compile(r""""[^"]*"|'[^']*'|([\w.!]+)\s*\(""")


def is_unbound(formula: str, ours: Container[str]) -> bool:
    """Whether it calls one of ours in lower case, which is how Calc shows a name it does not know.

    >>> [is_unbound(each, {"ICM"}) for each in ("=2*icm(A:A;B:B)", '="icm("', "=my.icm(1)")]
    [True, False, False]
    """
    return any(name.islower() and name.upper() in ours for name in CALL.findall(formula))


def _cell_formulas(document: Any) -> Iterator[str]:
    for sheet in document.Sheets:
        for block in sheet.queryContentCells(FORMULA_CELLS):
            for row in block.getFormulaArray():
                yield from row


def _defined_names(document: Any) -> Iterator[Any]:
    for owner in (document, *document.Sheets):
        yield from map(owner.NamedRanges.getByName, owner.NamedRanges.getElementNames())


def bind(document: Any, ours: Container[str]) -> None:
    """Make Calc read the formulas again and compute them. Other workbooks are left untouched."""
    names = [each for each in _defined_names(document) if is_unbound(each.getContent(), ours)]
    if not names and not any(is_unbound(each, ours) for each in _cell_formulas(document)):
        return
    # When this lock is released, Calc parses anew each formula that has a name it did not know.
    # Unlike entering them again, that reaches arrays on protected sheets and in read-only files.
    document.NamedRanges.addActionLock()
    try:
        for name in names:
            name.setContent(name.getContent())
    finally:
        document.NamedRanges.removeActionLock()
    document.calculateAll()
    document.UndoManager.clear()
    document.setModified(False)
