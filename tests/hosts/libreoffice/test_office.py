"""Finding LibreOffice on each system, among stand-in folders, and what is said when it fails."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from pokerxl import PokerError
from pokerxl.hosts.libreoffice import checkup, extension, office, setup

on_posix = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")
LIBRARIES = ("libsclo.so", "libpythonloaderlo.so")


def folder_with(folder, *names, script=""):
    folder.mkdir(parents=True)
    for name in names:
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return folder


@pytest.fixture
def system(monkeypatch, tmp_path):
    """Call it with a platform's name to get a computer with no LibreOffice."""

    def become(platform):
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(office.shutil, "which", lambda name: None)
        monkeypatch.setattr(office, "ROOT", tmp_path)
        monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")

    return become


def registry(paths):
    def query(root, key):
        if (root, key) not in paths:
            raise FileNotFoundError
        return str(paths[root, key])

    return SimpleNamespace(HKEY_CURRENT_USER="user", HKEY_LOCAL_MACHINE="machine", QueryValue=query)


def test_windows_looks_in_the_registry_and_then_in_program_files(system, monkeypatch, tmp_path):
    system("win32")
    usual = folder_with(tmp_path / "Program Files/LibreOffice/program", "unopkg.com")
    chosen = folder_with(tmp_path / "Kontor/program", "unopkg.com")
    monkeypatch.setenv("ProgramW6432", str(tmp_path / "Program Files"))
    key = "machine", r"SOFTWARE\LibreOffice\UNO\InstallPath"
    monkeypatch.setitem(sys.modules, "winreg", registry({key: chosen}))
    assert office.find().program("soffice") == chosen / "soffice.com"
    monkeypatch.setitem(sys.modules, "winreg", registry({}))
    assert office.find().folder == usual


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("darwin", "Applications/LibreOffice.app/Contents/MacOS"),
        ("darwin", "home/Applications/LibreOffice.app/Contents/MacOS"),
        ("linux", "opt/libreoffice25.2/program"),
    ],
)
def test_it_is_found_where_its_installer_puts_it(system, tmp_path, platform, place):
    system(platform)
    folder_with(tmp_path / place, "unopkg")
    assert office.find().folder == tmp_path / place


def test_without_libreoffice(system):
    system("linux")
    assert checkup.findings() == []
    for command in (setup.install, setup.uninstall):
        with pytest.raises(PokerError, match="LibreOffice was not found"):
            command()


@pytest.fixture
def stand_in(system, monkeypatch, tmp_path):
    def stand_in(*libraries, script="", user=1000):
        system("linux")
        monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
        place = tmp_path / "opt/libreoffice/program"
        return folder_with(place, "unopkg", "soffice", *libraries, script=script)

    return stand_in


def test_missing_python_support_is_named(stand_in):
    stand_in("libsclo.so")
    with pytest.raises(PokerError, match=r"without Python support.*python3-uno"):
        setup.install()
    (finding,) = checkup.findings()
    assert not finding.ok
    assert "python3-uno" in finding.fix


def test_root_is_told_what_to_do(stand_in):
    stand_in(*LIBRARIES, user=0)
    with pytest.raises(PokerError, match="without sudo"):
        setup.install()


@on_posix
def test_a_failing_libreoffice_is_quoted(stand_in):
    stand_in(*LIBRARIES, script="echo 'ERROR: the profile\nis locked' >&2; exit 1")
    with pytest.raises(PokerError, match=r"the profile is locked\)\. Close LibreOffice"):
        setup.install()
    (finding,) = checkup.findings()
    assert not finding.ok
    assert "the profile is locked" in finding.text


@on_posix
def test_a_calc_that_converts_nothing_is_not_called_healthy(stand_in):
    stand_in(*LIBRARIES)
    assert [finding.ok for finding in checkup.findings()] == [False]


@on_posix
def test_nothing_is_installed_if_the_worker_cannot_run(stand_in, monkeypatch, tmp_path):
    stand_in(*LIBRARIES, script=f"touch '{tmp_path}/ran'")
    monkeypatch.setattr(extension, "worker_command", lambda: [sys.executable, "-m", "no_such"])
    with pytest.raises(PokerError, match="could not use this copy of pokerxl"):
        setup.install()
    assert not (tmp_path / "ran").exists()


def test_a_terminal_with_a_virtual_environment_gets_a_warning(system, monkeypatch, tmp_path):
    system("linux")
    monkeypatch.setattr(office.shutil, "which", lambda name: tmp_path / "bin" / name)
    assert not office.terminal_warning()
    (tmp_path / "pyvenv.cfg").touch()
    assert "from the menu" in office.terminal_warning()
