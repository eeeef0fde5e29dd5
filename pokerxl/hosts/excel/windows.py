"""What this Windows computer has: Excel, its start-up folder, and a Python that it can start."""

import os
import subprocess
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from pokerxl.hosts.excel.vba import FILE_NAME
from pokerxl.hosts.findings import Finding

HOST = "Excel"
EXCEL_KEY = r"SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\excel.exe"
STORE_EXCEL = "Microsoft.Office.Desktop.Excel_8wekyb3d8bbwe"
STORE_FOLDER = "windowsapps"
START_AFRESH = "Install pokerxl again as its README shows"


def addin_path() -> Path:
    """Excel opens every file in XLSTART when it starts, and trusts that folder by default."""
    return Path(os.environ["APPDATA"], "Microsoft", "Excel", "XLSTART", FILE_NAME)


def excel_is_open() -> bool:
    command = ["tasklist", "/FI", "IMAGENAME eq EXCEL.EXE", "/NH"]
    return b"excel.exe" in subprocess.run(command, capture_output=True, check=False).stdout.lower()


def excel_program() -> str | None:
    """Where Excel is installed, if it is."""
    if sys.platform == "win32":
        import winreg

        for root in (winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER):
            with suppress(OSError):
                return winreg.QueryValue(root, EXCEL_KEY)
    package = Path(os.environ["LOCALAPPDATA"], "Packages", STORE_EXCEL)
    return str(package) if package.is_dir() else None


def _fits_code_page(path: str) -> bool:
    """xlwings starts Python through calls that know only the letters of the system's language."""
    return path.encode("mbcs", "replace").decode("mbcs") == path


def interpreter() -> str:
    """This Python, under a name that the add-in can start it by."""
    if sys.platform == "win32" and not _fits_code_page(sys.executable):
        import win32api

        return str(win32api.GetShortPathName(sys.executable))
    return sys.executable


def _has_library() -> bool:
    """The add-in loads xlwings' DLL from the interpreter's folder or the one above it."""
    name = f"xlwings64-{metadata.version('xlwings')}.dll"
    return any((folder / name).is_file() for folder in Path(sys.executable).parents[:2])


def _has_pywin32() -> bool:
    try:
        import win32com.client  # noqa: F401
    except ImportError:
        return False
    return True


def obstacles() -> list[Finding]:
    """Whatever would keep the add-in from working here, however it were built."""
    excel = excel_program() or ""
    checks = [
        (
            STORE_FOLDER in excel.lower() or STORE_EXCEL in excel,
            "This Office comes from the Microsoft Store, and cannot start Python.",
            "Uninstall it and install Office from office.com, or run: pokerxl install lite",
        ),
        (
            STORE_FOLDER in sys.base_prefix.lower(),
            "This Python comes from the Microsoft Store, and Excel cannot reach it.",
            f"{START_AFRESH}, with a Python from python.org.",
        ),
        (
            not _has_library(),
            f"xlwings' DLL is not beside {sys.executable}, where the add-in looks for it.",
            f"{START_AFRESH}, in a virtual environment and not with pip's --user.",
        ),
        (
            not _has_pywin32(),
            "pywin32, through which Excel talks to Python, is missing or damaged.",
            f"{START_AFRESH}, in a new virtual environment.",
        ),
        (
            not _fits_code_page(interpreter()),
            f"Excel cannot start {sys.executable}: its path has letters of another language.",
            rf"{START_AFRESH}, in a folder such as C:\pokerxl.",
        ),
    ]
    return [Finding(HOST, False, text, fix) for found, text, fix in checks if found]
