"""A stand-in for Excel's COM objects, as far as the installer and the doctor use them."""

import re
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from pyopenvba import ExcelFile

from tests.hosts.excel.vba_host import VbaHost, from_vba
from tests.hosts.excel.windows_xlwings import ComError

NAME_ERROR = -2146826259


class Components:
    """The VBA editor's list of modules, over a real file."""

    def __init__(self, file):
        self.file = file

    def Item(self, name):
        if name not in self.file.module_names():
            raise ComError("Subscript out of range")
        code = SimpleNamespace(
            CountOfLines=0, AddFromString=lambda text: self.file.set_module(name, text)
        )
        return SimpleNamespace(Name=name, CodeModule=code)

    __call__ = Item

    def Remove(self, component):
        self.file.vba_project().delete_module(component.Name)

    def Import(self, path):
        source = Path(path).read_text("cp1252")
        name = re.match(r'Attribute VB_Name = "(\w+)"', source)[1]
        self.file.vba_project().add_module(name, source)


class Addin:
    def __init__(self, excel, path):
        self.Application, self.Name, self.file = excel, Path(path).name, ExcelFile(path)
        self.Save, self.Close = self.file.save, self.file.close
        self.Worksheets = mock.MagicMock(return_value=excel.settings_sheet)

    @property
    def VBProject(self):
        if not self.Application.trusts_programs:
            raise ComError("Programmatic access to Visual Basic Project is not trusted")
        return SimpleNamespace(VBComponents=Components(self.file))


class Cells:
    """A range. A formula in it calls the VBA of the add-in that is open."""

    def __init__(self, excel, reference):
        vars(self).update(excel=excel, reference=reference)

    def __setattr__(self, name, value):
        host = self.excel.host
        if name == "Value":
            host.sheet.set_value(self.reference, value)
            return
        function, arguments = re.fullmatch(r"=(\w+)\((.*)\)", value).groups()
        shown = NAME_ERROR
        if self.excel.runs_macros:
            ranges = [host.range(each) for each in arguments.split(",")]
            shown = from_vba(host.excel.interpreter.run(function, ranges))
        if ":" in self.reference and not (type(shown) is tuple and type(shown[0]) is tuple):
            shown = (shown if type(shown) is tuple else (shown,),)
        vars(self)["Value"] = shown


class Excel:
    Version = "16.0"

    def __init__(self, xlwings):
        self.xlwings, self.host = xlwings, None
        self.trusts_programs = self.runs_macros = self.starts_python = True
        self.settings_sheet, self.MacroOptions, self.Quit = (mock.Mock() for _ in range(3))
        sheet = SimpleNamespace(Range=lambda reference: Cells(self, reference))
        book = SimpleNamespace(Worksheets=lambda _: sheet)
        self.Workbooks = SimpleNamespace(Add=lambda: book, Open=self.open)

    def open(self, path, update_links=None, read_only=False):
        if not read_only:
            return Addin(self, path)
        self.host = VbaHost(self.xlwings, path)
        if not self.starts_python:
            self.host.start = self.host.fail_to_start
        return None
