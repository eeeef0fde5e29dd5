"""The add-in's VBA: xlwings' own module, our modules, and a wrapper for each formula."""

import re
from importlib.resources import files
from string import Template

from pokerxl.formulas import FORMULAS, Formula
from pokerxl.formulas.cells import LONGEST_SHAPE
from pokerxl.hosts.excel.error_values import ERROR_NUMBERS
from pokerxl.poker.errors import PokerError

PROJECT = "pokerxl"
FILE_NAME = f"{PROJECT}.xlam"
UDF_MODULE = "pokerxl.hosts.excel.udfs"
NO_ANSWER = "Python gave no answer; run pokerxl doctor. "
# A workbook's own function category is numbered after the built-in ones that it declares.
BUILT_IN_CATEGORIES = 19


def changed(text: str, pattern: str, replacement: str) -> str:
    """Edit a part of xlwings' template, and refuse a template that lacks what is to be edited."""
    result, count = re.subn(pattern, lambda _: replacement, text)
    if not count:
        raise PokerError(
            "the add-in template of this xlwings version is not known to pokerxl; "
            'upgrade pokerxl, or run: pip install "xlwings==0.37.8"'
        )
    return result


def xlwings_module(source: str) -> str:
    """xlwings' module, fitted to an add-in that serves every workbook."""
    source = changed(source, '"myaddin"', f'"{PROJECT}"')
    # Our module of that name takes the wrappers' calls, and passes them on.
    source = changed(source, r"\bXLPy\b", "XLPyServer")
    # Otherwise each workbook starts its own Python, and can name any program as that Python.
    source = changed(source, r"\bActiveWorkbook\b", "ThisWorkbook")
    # An unqualified Range fails while no worksheet is active.
    source = source.replace(" In Range(sht.", " In sht.Range(sht.")
    # This keeps RunPython and the like out of the function wizard and of other projects.
    return changed(source, r"(?m)^(?=#Const App)", "Option Private Module\n")


def own_modules() -> dict[str, str]:
    values = {
        "file_name": FILE_NAME,
        "longest_shape": LONGEST_SHAPE,
        "names": " ".join(FORMULAS),
        "no_answer": NO_ANSWER,
        "error_cases": "\n".join(
            f'        Case "{text}": ForCell = CVErr({number})'
            for text, number in ERROR_NUMBERS.items()
        ),
    }
    folder = files(__package__) / "modules"
    return {
        name.partition(".")[0]: Template((folder / name).read_text("ascii")).substitute(values)
        for name in ("XLPy.bas", "Binding.bas", "ThisWorkbook.cls")
    }


def _wrapper(formula: Formula) -> str:
    name = formula.name
    declared = (("" if each.required else "Optional ") + each.name for each in formula.parameters)
    passed = ", ".join(each.name for each in formula.parameters)
    description = formula.summary.replace('"', '""')
    return (
        f"Function {name}({', '.join(declared)})\n"
        f'Attribute {name}.VB_Description = "{description}"\n'
        f'Attribute {name}.VB_ProcData.VB_Invoke_Func = " \\n{BUILT_IN_CATEGORIES + 1}"\n'
        f'    {name} = XLPy.CallUDF("{UDF_MODULE}", "{name}", Array({passed}))\n'
        "End Function\n"
    )


def wrappers() -> str:
    """What xlwings' import would generate, which it can do only with Excel running."""
    # VBA gives a name the letter case of its last declaration, so EQUITY must follow equity.
    parameters = {each.name.upper() for formula in FORMULAS.values() for each in formula.parameters}
    ordered = sorted(FORMULAS.values(), key=lambda formula: formula.name in parameters)
    return "\n".join(['Attribute VB_Name = "Formulas"\nOption Explicit\n', *map(_wrapper, ordered)])
