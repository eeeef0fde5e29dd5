"""The built add-in's VBA, run by pyOpenVBA's interpreter against its model of Excel.

xlwings' DLL and COM are replaced by a direct call of xlwings' real server object.
"""

import re
from decimal import Decimal

from pyopenvba import ExcelFile, VBAModuleKind
from pyopenvba.apps.excel import ExcelApplication
from pyopenvba.exceptions import VBARuntimeError
from pyopenvba.interpreter import (
    EMPTY,
    MISSING,
    VBAArray,
    VBACurrency,
    VBADate,
    VBAErrorValue,
    VBAObject,
    method,
)

from tests.hosts.excel.windows_xlwings import OMITTED

# Attributes, a comment after a directive, a module's name before its function, the calling cell.
BEYOND_INTERPRETER = re.compile(
    r"(?m)^Attribute .*|^( *#.*?) '.*|\bXLPy\.|(?<=Application)\.Caller"
)


def from_vba(value):
    """What pywin32 makes of a Variant."""
    if isinstance(value, VBAArray):
        if value.dimensions == 1:
            return tuple(map(from_vba, value.items))
        height = value.bounds[0][1] - value.bounds[0][0] + 1
        return tuple(tuple(map(from_vba, value.items[row::height])) for row in range(height))
    if isinstance(value, VBAErrorValue):
        return 0x800A0000 + value.number - 2**32
    if isinstance(value, VBADate):
        return value.to_datetime()
    if isinstance(value, VBACurrency):
        return Decimal(str(value))
    return None if value is EMPTY else OMITTED if value is MISSING else value


def to_vba(value):
    if not isinstance(value, list):
        return value
    if not isinstance(value[0], list):
        return VBAArray([(0, len(value) - 1)], items=value)
    items = [each for column in zip(*value, strict=True) for each in column]
    return VBAArray([(0, len(value) - 1), (0, len(value[0]) - 1)], items=items)


class Python(VBAObject):
    """One run of the Python process."""

    def __init__(self, server):
        self.server, self.alive, self.received = server, True, []

    @method
    def CallUDF(self, module, name, arguments):
        if not self.alive:
            raise VBARuntimeError(462, "The remote server machine is unavailable")
        self.received.append(from_vba(arguments))
        return to_vba(self.server.CallUDF(module, name, from_vba(arguments)))


class Launcher(VBAObject):
    def __init__(self, start):
        self.start = start

    @method
    def Start(self):
        return self.start()


def opened(addin):
    """The model with the add-in's standard modules loaded. It has no application events."""
    excel = ExcelApplication.open(addin, with_vba=False)
    with ExcelFile(addin) as book:
        for module in book.vba_project().modules:
            if module.kind is VBAModuleKind.standard:
                excel.add_module(BEYOND_INTERPRETER.sub(r"\1", module.source), name=module.name)
    return excel


class VbaHost:
    def __init__(self, xlwings, addin):
        self.excel = opened(addin)
        self.addin = self.excel.workbook
        self.book = self.excel.add_workbook()
        self.sheet = self.excel.sheet(1)
        self.pythons = []
        self.server = xlwings.com_server.XLPython()
        self.excel.add_module(
            "Private launcher As Object\n"
            "Sub UseLauncher(given)\nSet launcher = given\nEnd Sub\n"
            "Function XLPyServer()\nSet XLPyServer = launcher.Start()\nEnd Function\n",
            name="xlwings",
        )
        self.excel.run("UseLauncher", Launcher(lambda: self.start()))

    def start(self):
        self.pythons.append(Python(self.server))
        return self.pythons[-1]

    def fail_to_start(self):
        raise VBARuntimeError(1000, "Could not activate Python COM server")

    def range(self, reference):
        return self.sheet.sheet.vba_get("Range", [reference])

    def call(self, name, *arguments):
        return self.excel.run(name, *arguments)
