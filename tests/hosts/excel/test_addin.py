"""The built pokerxl.xlam, read back with other tools than the one that wrote it."""

import re
import warnings
from importlib import metadata
from xml.etree import ElementTree
from zipfile import ZipFile

import pyopenvba
import pytest
import pyvbaanalysis
from olefile import OleFileIO

from pokerxl import PokerError
from pokerxl.formulas import FORMULAS
from pokerxl.hosts.excel import addin, vba

# The reserved identifiers of the VBA language specification, and names that xlwings' wrappers use.
RESERVED = """
    abs addressof and any array as attribute boolean byref byte byval call case cbool cbyte ccur
    cdate cdbl cdec cdecl cint circle clng clnglng clngptr close const csng cstr currency cvar cverr
    date debug decimal declare defbool defbyte defcur defdate defdbl defdec defint deflng deflnglng
    deflngptr defobj defsng defstr defvar dim do doevents double each else elseif empty end endif
    enum eqv erase event exit false fix for friend function get global gosub goto if imp implements
    in input inputb int integer is lbound len lenb let like lineinput lock long longlong longptr
    loop lset me mod new next not nothing null on open option optional or paramarray preserve print
    private pset public put raiseevent redim rem resume return rset scale seek select set sgn shared
    single spc static stop string sub tab then to true type typeof ubound unlock until variant wend
    while with withevents write xor
    activeworkbook application caller err range xlpy
"""
each_formula = pytest.mark.parametrize("formula", FORMULAS.values(), ids=FORMULAS)


@pytest.fixture(scope="module")
def modules(built):
    with warnings.catch_warnings(action="ignore"):  # oletools calls pyparsing by its old names.
        from oletools.olevba import VBA_Parser
    found = VBA_Parser(str(built)).extract_macros()
    return {name.partition(".")[0]: code.replace("\r\n", "\n") for _, _, name, code in found}


def part(path, name):
    with ZipFile(path) as archive:
        return ElementTree.fromstring(archive.read(name))


def test_the_file_is_sound_and_the_same_every_time(built):
    assert pyopenvba.check_file(built).ok
    assert addin.build() == built.read_bytes()


def test_it_holds_our_modules_and_xlwings_of_the_installed_version(modules):
    assert {"ThisWorkbook", "xlwings", "XLPy", "Binding", "Formulas"} <= set(modules)
    assert "Module1" not in modules
    assert f'XLWINGS_VERSION As String = "{metadata.version("xlwings")}"' in modules["xlwings"]
    assert 'PROJECT_NAME As String = "pokerxl"' in modules["xlwings"]
    assert "VB_PredeclaredId = True" in modules["ThisWorkbook"]


def test_blank_lines_in_the_project_listing_only_part_its_sections(built):
    with ZipFile(built) as archive:
        listing = OleFileIO(archive.read("xl/vbaProject.bin")).openstream("PROJECT").read()
    sections = [section.split(b"\r\n")[0] for section in listing.split(b"\r\n\r\n")]
    assert sections[1:] == [b"[Host Extender Info]", b"[Workspace]"]


def test_all_its_vba_lints(built):
    for module, found in pyvbaanalysis.analyze_workbook(built).items():
        if module in ("xlwings", "Dictionary"):
            found = [each for each in found if each.severity.name == "ERROR"]
        assert [each.message for each in found] == [], module


def test_no_line_is_too_long_for_vba(modules):
    assert max(len(line) for code in modules.values() for line in code.splitlines()) <= 1023


def test_only_the_formulas_show_in_excel_and_no_name_is_declared_twice(modules):
    declared = {
        name: re.findall(r"(?m)^(?:Public )?(?:Function|Sub) (\w+)", code)
        for name, code in modules.items()
        if "VB_Exposed" not in code
    }
    shown = [name for name in declared if "\nOption Private Module\n" not in modules[name]]
    assert shown == ["Formulas"]
    assert sorted(declared["Formulas"]) == sorted(FORMULAS)
    names = [name.upper() for names in declared.values() for name in set(names)]
    names += map(str.upper, modules)
    assert len(names) == len(set(names))


@each_formula
def test_parameter_names_are_allowed_in_vba(formula):
    for name in (each.name for each in formula.parameters):
        assert re.fullmatch(r"[a-z][a-z0-9_]*", name)
        assert name not in [*RESERVED.split(), formula.name.lower()]


@each_formula
def test_the_wizard_gets_all_the_help(built, modules, formula):
    texts = [formula.summary, *(each.help for each in formula.parameters)]
    assert all(0 < len(text) <= 255 for text in texts)
    attribute = re.search(
        rf'Attribute {formula.name}\.VB_Description = "(.*)"', modules["Formulas"]
    )
    described = part(built, "xl/workbook.xml").find(f".//{{*}}definedName[@name='{formula.name}']")
    assert [attribute[1].replace('""', '"'), *described.itertext()] == texts


def test_the_settings_name_this_interpreter(tmp_path, monkeypatch):
    python = r"C:\Users\Дмитрий & <Åse>\my env\Scripts\python.exe"
    monkeypatch.setattr("sys.executable", python)
    path = tmp_path / "pokerxl.xlam"
    path.write_bytes(addin.build())
    assert part(path, "xl/workbook.xml").find(".//{*}sheet").get("name") == "pokerxl.conf"
    rows = part(path, "xl/worksheets/sheet1.xml").iterfind(".//{*}row")
    assert dict(row.itertext() for row in rows) == {
        "INTERPRETER_WIN": python,
        "UDF MODULES": "pokerxl.hosts.excel.udfs",
        "ADD_WORKBOOK_TO_PYTHONPATH": "false",
    }
    assert addin.build_of(path).interpreter == python


def test_an_unknown_xlwings_template_is_refused():
    with pytest.raises(PokerError, match="xlwings version"):
        vba.xlwings_module('Attribute VB_Name = "xlwings"')
