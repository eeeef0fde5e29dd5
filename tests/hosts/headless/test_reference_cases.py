"""Every reference case as a formula in a workbook, with its arguments in cells."""

import io

import openpyxl
import pytest
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.formula import ArrayFormula

from pokerxl.hosts.headless import calculate
from tests.reference import CASES, assert_matches, each_case, flatten
from tests.workbook_files import saved


def argument(sheet, column, value):
    if value is None:
        return ""
    values = value if isinstance(value, list) else [value]
    for row, each in enumerate(values, 1):
        sheet.cell(row, column, each)
    letter = get_column_letter(column)
    return f"{letter}1:{letter}{max(len(values), 1)}" if isinstance(value, list) else f"{letter}1"


@pytest.fixture(scope="module")
def results():
    """For each case, its outcome and the cells of the saved copy."""
    book = openpyxl.Workbook()
    for number, case in enumerate(CASES):
        sheet = book.create_sheet(f"Case {number}")
        arguments = [argument(sheet, column, each) for column, each in enumerate(case["args"], 2)]
        call = f"{case['formula']}({','.join(arguments)})"
        size = len(flatten(case.get("expect")))
        sheet["A1"] = ArrayFormula(
            f"A1:A{size}", f"=_xlfn.TOCOL({call})" if size > 1 else f"={call}"
        )
    computed = calculate(saved(book))
    copy = openpyxl.load_workbook(io.BytesIO(computed.workbook()), data_only=True)
    pairs = zip(CASES, computed.outcomes, copy.worksheets[1:], strict=True)
    return {case["id"]: (outcome, sheet) for case, outcome, sheet in pairs}


@each_case
def test_reference_case(case, results):
    outcome, sheet = results[case["id"]]
    if "error" in case:
        assert case["error"].lower() in outcome.failure.lower()
        assert sheet["A1"].data_type == "e"
    else:
        assert (outcome.failure, outcome.not_computed, outcome.warning) == ("", "", "")
        values = [cell.value for cell in sheet["A"][: outcome.area.height]]
        assert_matches(case, ["" if each is None else each for each in values])
