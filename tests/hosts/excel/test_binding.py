"""What the add-in does to a workbook that opens, run in pyOpenVBA's model of Excel."""

import pytest
from pyopenvba.apps.excel import Range
from pyopenvba.interpreter import EMPTY, VBAObject, member, method, setter

from tests.hosts.excel.vba_host import to_vba

ELSEWHERE = r"C:\Users\Åse\AppData\Roaming\Microsoft\Excel\XLSTART\PokerXL.xlam"


class Workbook(VBAObject):
    """The model's workbook, with the links and properties that the model lacks."""

    def __init__(self, book, links=(), macros=False):
        self.book, self.links, self.macros = book, list(links), macros

    @member
    def IsAddin(self):
        return False

    @member
    def HasVBProject(self):
        return self.macros

    @member
    def Worksheets(self):
        return self.book.vba_get("Worksheets")

    @member
    def Saved(self):
        return self.book.saved

    @setter("Saved")
    def set_saved(self, saved):
        self.book.saved = saved

    @method
    def LinkSources(self, kind):
        return to_vba(self.links) if self.links else EMPTY

    @method
    def ChangeLink(self, old, new, kind):
        self.links[self.links.index(old)] = new


@pytest.fixture
def bind(host, monkeypatch):
    """Open the host's workbook, and give the cells that were entered again."""

    def run(book=None):
        entered, original = [], Range.vba_set

        def record(cells, name, *arguments, **named):
            entered.append(cells.vba_get("Address").replace("$", ""))
            return original(cells, name, *arguments, **named)

        with monkeypatch.context() as patch:
            patch.setattr(Range, "vba_set", record)
            host.call("BindWorkbook", book or Workbook(host.book))
        return entered

    return run


def test_only_poker_formulas_are_entered_again_and_they_stay_the_same(host, bind):
    formulas = {
        "A1": "=POT_ODDS(100,50)",
        "B2": "=IFERROR(1+icm(A1:A2,10,1),0)",
        "A3": "=SUM(A1:A2)",
        "A4": "=IDEAL(1)",
        "A5": "=_xldudf_ICM(A1,1)",
        "A6": "'=ICM(A1,1)",
        "A7": "=ICM(A1,1)",
    }
    for reference, formula in formulas.items():
        host.sheet.set_value(reference, formula)
    host.range("A7").vba_set("NumberFormat", "@")
    host.range("D1:D3").vba_set("FormulaArray", "=ICM(A1:A3,10)")
    before = [host.sheet.formula(reference) for reference in formulas]
    host.book.saved = True
    assert bind() == ["A1", "D1:D3", "B2"]
    assert [host.sheet.formula(reference) for reference in formulas] == before
    assert host.book.saved


def test_a_sheet_of_one_cell(host, bind):
    host.sheet.set_value("C3", "=OUTS_PROB(9)")
    assert bind() == ["C3"]


def test_links_to_another_computers_addin_are_pointed_here(host, bind):
    host.sheet.set_value("A1", "=OUTS_PROB(9)")
    others = [r"C:\notpokerxl.xlam", r"C:\results.xlsx"]
    book = Workbook(host.book, [ELSEWHERE, *others])
    assert bind(book) == []
    assert book.links == [host.addin.vba_get("FullName"), *others]
    assert bind(Workbook(host.book, others)) == ["A1"]


def test_workbooks_with_macros_and_large_or_protected_sheets_are_left_alone(host, bind):
    host.sheet.set_value("A1", "=OUTS_PROB(9)")
    assert bind(Workbook(host.book, macros=True)) == []
    host.sheet.sheet.vba_get("Protect")
    assert bind() == []
    host.sheet.sheet.vba_get("Unprotect")
    host.sheet.set_value("B60000", 1.0)
    assert bind() == []
