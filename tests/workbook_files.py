"""Small workbooks as other programs write them, and ways to look into the result."""

import io
import sys
import zipfile
from contextlib import contextmanager

import openpyxl
import pytest
import xlsxwriter
from openpyxl.workbook.defined_name import DefinedName

from pokerxl.cli.app import main

TABLE = {"A1": 5000, "A2": 3000, "A3": 2000, "B1": 500, "B2": 300, "B3": 200}
# Malmuth-Harville for that table, worked by hand.
TABLE_ICM = pytest.approx([5375 / 14, 327.5, 2020 / 7])


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def by_openpyxl(cells, names=None, **other_sheets):
    """With no stored values. The first sheet is Sheet."""
    book = openpyxl.Workbook()
    for title, content in ({"Sheet": cells} | other_sheets).items():
        sheet = book[title] if title in book else book.create_sheet(title)
        for address, value in content.items():
            sheet[address] = value
    for name, text in (names or {}).items():
        book.defined_names[name] = DefinedName(name, attr_text=text)
    return saved(book)


@contextmanager
def by_xlsxwriter(file, cells=None):
    """Gives the book and its one sheet. XlsxWriter stores 0 as the value of a formula."""
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet("Sheet")
        for address, value in (cells or {}).items():
            sheet.write(address, value)
        yield book, sheet


def parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(content, old, new, part="xl/worksheets/sheet1.xml"):
    files = parts(content)
    assert old.encode() in files[part]
    return zipped(files | {part: files[part].replace(old.encode(), new.encode())})


def with_rows(rows):
    """A workbook whose sheet holds this XML."""
    content = by_openpyxl({"A1": 1})
    sheet = parts(content)["xl/worksheets/sheet1.xml"].decode()
    return edited(content, sheet[sheet.index("<row") : sheet.index("</sheetData>")], rows)


def shown(content, cells, sheet=0):
    """The stored value of a cell, or those of a block as a flat list."""
    found = openpyxl.load_workbook(io.BytesIO(content), data_only=True).worksheets[sheet][cells]
    return [cell.value for row in found for cell in row] if ":" in cells else found.value


def run(capsys, *arguments):
    """The exit status, output and error output of a pokerxl command."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "argv", ["pokerxl", *map(str, arguments)])
        main()
    return stopped.value.code, *capsys.readouterr()
