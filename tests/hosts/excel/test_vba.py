"""The add-in's VBA, run in pyOpenVBA's interpreter. That is a model of Excel, and not Excel."""

import datetime

import pytest
from pyopenvba.apps.excel import Range
from pyopenvba.interpreter import MISSING, VBAErrorValue, VBAObject, method

from pokerxl.formulas.cells import LONGEST_SHAPE
from pokerxl.hosts.excel import addin
from pokerxl.hosts.excel.error_values import ERROR_NUMBERS
from tests.hosts.excel.vba_host import opened, to_vba

VALUE, NOT_AVAILABLE = VBAErrorValue(2015), VBAErrorValue(2042)


def fill(host, **cells):
    for reference, value in cells.items():
        host.sheet.set_value(reference, value)


def test_values_cells_blanks_and_omitted_arguments(host):
    fill(host, A1=100.0)
    assert host.call("POT_ODDS", host.range("A1"), 50.0) == 0.25
    assert host.call("POT_ODDS", 100.0, 50.0, host.range("A2"), 50.0) == 0.2
    assert host.call("POT_ODDS", 100.0, 50.0, MISSING, 50.0) == 0.2


def test_arrays_keep_their_shape(host):
    fill(host, A1=1.0, B1=2.0, A2=4.0)
    assert host.call("OUTS_RULE", host.range("A1:B2")) == [[0.04, 0.08], [0.16, ""]]
    assert host.call("OUTS_RULE", host.range("A1:A2")) == [[0.04], [0.16]]
    assert host.call("OUTS_RULE", to_vba([1.0, 2.0])) == [0.04, 0.08]


def test_bad_input_is_a_true_error_value(host):
    assert host.call("POT_ODDS", "much", 50.0) == VALUE
    assert host.call("POKER_WHY", "POT_ODDS", "much", 50.0) == 'pot: "much" is not a number'


def test_every_error_value_propagates(host):
    for number in ERROR_NUMBERS.values():
        assert host.call("POT_ODDS", VBAErrorValue(number), 50.0) == VBAErrorValue(number)
    fill(host, A1=100.0, A2="=1/0")
    assert host.call("ICM", host.range("A1:A2"), 10.0) == VBAErrorValue(2007)


def test_a_cell_that_became_a_date_is_refused(host):
    fill(host, A1=9.0)
    host.range("A1").vba_set("NumberFormat", "yyyy-mm-dd")
    assert host.call("OUTS_PROB", host.range("A1")) == VALUE
    assert "date" in host.call("POKER_WHY", "OUTS_PROB", host.range("A1"))


def test_several_blocks_as_one_argument_are_refused(host):
    fill(host, A1=100.0, C1=300.0)
    assert host.call("ICM", host.range("A1,C1"), 10.0) == VALUE
    assert "one block" in host.call("POKER_WHY", "ICM", host.range("A1,C1"), 10.0)


def test_a_whole_column_is_cut_short_before_it_is_sent(host, monkeypatch):
    read, original = [], Range.vba_get

    def record(cells, name, *rest):
        if name == "Value":
            read.append(original(cells, "Address"))
        return original(cells, name, *rest)

    monkeypatch.setattr(Range, "vba_get", record)
    fill(host, A1=7500.0, A2=2500.0)
    assert host.call("CHIP_CHOP", host.range("A:A"), 100.0) == [[75], [25]]
    assert read == [f"$A$1:$A${LONGEST_SHAPE + 1}"]


def test_a_whole_column_keeps_a_cell_far_down(host):
    fill(host, A5=7500.0, A40000=2500.0)
    assert host.call("CHIP_CHOP", host.range("A2:A1048576"), 100.0, 4.0) == 75


def test_python_starts_once_and_again_when_it_has_died(host):
    assert [host.call("OUTS_RULE", outs) for outs in (1.0, 2.0)] == [0.04, 0.08]
    assert len(host.pythons) == 1
    host.pythons[0].alive = False
    assert host.call("OUTS_RULE", 4.0) == 0.16
    assert len(host.pythons) == 2


@pytest.mark.parametrize(("seconds", "tries"), [(0, 3), (120, 1)])
def test_a_python_that_does_not_start_is_an_error_and_costs_one_long_wait(host, seconds, tries):
    began, attempts, start = datetime.datetime(2026, 1, 1), [], host.start

    def fail():
        attempts.append(1)
        host.excel.freeze_clock(began + datetime.timedelta(seconds=seconds))
        host.fail_to_start()

    host.excel.freeze_clock(began)
    host.start = fail
    assert host.call("OUTS_RULE", 1.0) == host.call("OUTS_RULE", 2.0) == NOT_AVAILABLE
    assert "doctor. Could not activate" in host.call("POKER_WHY", "OUTS_RULE", 1.0)
    assert len(attempts) == tries
    host.start = start
    host.excel.freeze_clock(began + datetime.timedelta(minutes=4))
    assert host.call("OUTS_RULE", 1.0) == 0.04


class Shell(VBAObject):
    @method
    def ExpandEnvironmentStrings(self, text):
        return text


def test_the_start_command_names_our_python_whatever_workbook_is_open(tmp_path, monkeypatch):
    python = r"C:\Users\Åse & Łukasz\my env\Scripts\python.exe"
    monkeypatch.setattr("sys.executable", python)
    path = tmp_path / "pokerxl.xlam"
    path.write_bytes(addin.build())
    excel = opened(path)
    excel.interpreter.host.create = lambda _: Shell()
    excel.add_module("Function GetAttr(path)\nErr.Raise 53\nEnd Function", name="NoFiles")
    excel.add_module("Function Environ(name)\nEnd Function", name="NoEnvironment")
    # The interpreter cannot compare xlwings' default for this setting, the text False, with True.
    excel.sheet(1).set_value("A4:B4", to_vba(["SHOW CONSOLE", 0.0]))
    excel.add_workbook()
    command = excel.run("XLPyCommand")
    assert command.startswith(f'cmd.exe  /K ""{python}" -B -c "import sys')
    assert 'prepare_sys_path(\\"false;' in command

    excel.add_workbook()
    excel.sheet(1).set_value("A1:B1", to_vba(["INTERPRETER_WIN", "other.exe"]))
    excel.sheet(1).sheet.vba_set("Name", "pokerxl.conf")
    assert excel.run("XLPyCommand") == command
