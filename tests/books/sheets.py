"""Typing into the workbooks and reading them, quickly enough to do it a hundred times."""

import functools
import re
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import range_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from pokerxl.books import catalogue
from pokerxl.hosts.headless import with_values
from pokerxl.languages import Language
from tests.libreoffice import convert

built = functools.cache(lambda name, language="en": catalogue.build(name, Language(language)))


class Sheets:
    """The stored values of a workbook, by defined name or by an address such as Outs!E4."""

    def __init__(self, file):
        self.workbook = load_workbook(BytesIO(file), read_only=True, data_only=True)

    def locate(self, where):
        name = self.workbook.defined_names.get(where)
        return range_to_tuple(name.attr_text if name else where)

    def rows(self, where):
        sheet, (left, top, right, bottom) = self.locate(where)
        rows = self.workbook[sheet].iter_rows(top, bottom, left, right, values_only=True)
        return [["" if value is None else value for value in row] for row in rows]

    def __getitem__(self, where):
        values = [value for row in self.rows(where) for value in row]
        return values if len(values) > 1 else values[0]

    def errors(self):
        return [
            f"{sheet.title}!{cell.coordinate}"
            for sheet in self.workbook
            if sheet.sheet_state == "visible"
            for row in sheet.iter_rows()
            for cell in row
            if cell.data_type == "e"
        ]


def _content(value):
    if value is None:
        return "/>"
    if isinstance(value, str) and value.startswith("#"):
        return f' t="e"><f>{value}</f><v>{value}</v></c>'
    if isinstance(value, str):
        return f' t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>'
    return f"><v>{value!r}</v></c>"


def typed(file, inputs):
    """The workbook with new inputs and its old results. A short list clears the cells after it."""
    sheets = Sheets(file)
    with ZipFile(BytesIO(file)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for where, values in inputs.items():
        sheet, bounds = sheets.locate(where)
        part = f"xl/worksheets/sheet{sheets.workbook.sheetnames.index(sheet) + 1}.xml"
        each = iter(values if isinstance(values, list) else [values])
        left, top, right, bottom = bounds
        new = {
            CellRange(None, column, row, column, row).coord: _content(next(each, None))
            for row, column in CellRange(None, left, top, right, bottom).cells
        }
        parts[part] = re.sub(
            r'(<c r="(\w+)" s="\d+")[^>]*?(?:/>|>.*?</c>)',
            lambda cell, new=new: cell[1] + new.pop(cell[2]) if cell[2] in new else cell[0],
            parts[part],
        )
        assert not new, f"{where} has cells that are no inputs"
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def computed(name, inputs):
    """A workbook with new inputs, computed with no spreadsheet program."""
    return Sheets(with_values(typed(built(name), inputs)))


def recalculated(files, folder, *, extension=False):
    """The workbooks as LibreOffice computes them."""
    paths = [folder / f"{number}.xlsx" for number in range(len(files))]
    for path, file in zip(paths, files, strict=True):
        path.write_bytes(file)
    results = convert(paths, folder / "out", extension=extension)
    return [Sheets(path.read_bytes()) for path in results]
