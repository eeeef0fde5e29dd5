"""The manual's examples run, and its links lead somewhere."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from pokerxl import COMBOS, RANGE_FILTER, RANGE_HITS
from pokerxl.hosts import manual

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def pages_with(text):
    return pytest.mark.parametrize("page", [page for page in PAGES if text in PAGES[page]])


def pokerxl(arguments, folder):
    return subprocess.run(
        [sys.executable, "-m", "pokerxl", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1", "COLUMNS": "120"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def table_rows(text):
    lines = (line for line in text.splitlines() if line.startswith("| "))
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


@pages_with("```console")
def test_commands_print_what_is_shown(page, tmp_path):
    """The lines shown must come in their order, and `cat` shows a file that is then made."""
    shutil.copytree(ROOT / "workbooks", tmp_path / "workbooks")
    blocks = "".join(re.findall(r"```console\n(.*?)```", PAGES[page], re.DOTALL))
    for step in re.split(r"(?m)^\$ ", blocks)[1:]:
        command, *shown = step.splitlines()
        program, *arguments = shlex.split(command)
        if program == "cat":
            (tmp_path / arguments[0]).write_text("\n".join(shown) + "\n", encoding="utf-8")
            continue
        assert program == "pokerxl"
        run = pokerxl(arguments, tmp_path)
        assert run.returncode == 0 or shown, run.stdout
        printed = (line.split() for line in run.stdout.splitlines())
        for line in shown:
            assert line == "..." or line.split() in printed, f"{command}: {line}\n{run.stdout}"


@pages_with(">>> ")
def test_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("title", ["From an opening range to a river call", "Paint a range"])
def test_a_study_typed_into_a_sheet_shows_its_figures(title, tmp_path):
    section = PAGES["docs/study.md"].split(f"## {title}\n")[1].split("\n## ")[0]
    rows = table_rows(section)[1:]
    book = openpyxl.Workbook()
    for cell, _, typed, _ in rows:
        book.active[cell] = float(typed) if re.fullmatch(r"[0-9.]+", typed) else typed
    book.save(tmp_path / "study.xlsx")
    assert pokerxl(["calc", "study.xlsx", "-o", "done.xlsx"], tmp_path).returncode == 0
    sheet = openpyxl.load_workbook(tmp_path / "done.xlsx", data_only=True).active
    for cell, _, _, shown in (row for row in rows if row[3]):
        value = sheet[cell].value
        assert (value if isinstance(value, str) else f"{value:.3g}") == shown, cell


def test_each_range_in_the_notation_has_its_combinations():
    rows = [row for row in table_rows(PAGES["docs/ranges.md"]) if row[-1][:1].isdigit()]
    assert len(rows) > 20
    assert {row[0]: f"{COMBOS(row[0]):g}" for row in rows} == {row[0]: row[2] for row in rows}


def test_every_class_is_defined_and_can_be_kept():
    section = PAGES["docs/ranges.md"].split("## What a hand has hit")[1]
    words = [row[0] for row in table_rows(section) if row[0].islower()]
    assert words[:19] == [row[0] for row in RANGE_HITS("AA", "Ks9h4h")]
    for keep in words[19:]:
        assert COMBOS(RANGE_FILTER("random", "Js9h7h", keep)) > 0


def test_the_page_of_formulas_is_up_to_date():
    assert PAGES["docs/formulas.md"] == manual.page(), manual.__doc__


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_a_file_and_its_heading(page):
    for file, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
