import os
import subprocess
import sys

import openpyxl
import pytest

from pokerxl import DEAL, PokerError
from tests.printing.reading_back import ENDINGS, words
from tests.printing.running import run

THREE = ["deal", "--stacks", "5000/3000/2000", "--payouts", "500/300/200"]
FILE = "Final table\n\nNamn;Marker\nÅse;5 000\nŁukasz;3 000\nДмитрий;2 000\nSumma;10 000\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "players.csv").write_text(FILE, encoding="utf-8")
    return tmp_path


def test_it_prints_the_comparison_and_the_deal():
    shown = run(*THREE, "--names", "Åse,Łukasz,Дмитрий", "--reserve", "50", "--unit", "5")
    assert "Łukasz 327.50 32.8% 320.00 32.0% 333.33 33.3%" in shown
    assert DEAL([5000, 3000, 2000], [500, 300, 200], "icm", 50, 5) == [360, 310, 280]
    assert "Åse 5,000 50.0% 360 Łukasz 3,000 30.0% 310 Дмитрий 2,000 20.0% 280" in shown


def test_a_file_gives_the_same_deal_and_says_what_was_read():
    shown = run("deal", "players.csv", "--payouts", "500,300,200")
    assert shown.startswith('Read 3 players from players.csv. Chips from column 2 "Marker"')
    assert shown.endswith(run(*THREE, "--names", "Åse/Łukasz/Дмитрий"))


def test_names_replace_those_of_a_file_and_a_missing_one_is_numbered():
    shown = run("deal", "players.csv", "--payouts", "9", "--names", "Ann//Ann", "--lang", "SV")
    assert "Ann 5 000 50,0 % 4,50 Spelare 2 3 000" in shown
    assert 'Check: 2 players are named "Ann"' in shown


def test_a_name_is_never_console_markup():
    shown = run(*THREE, "--names", "[red]x[/red], :smile:, \x1b[2Jc", "--method", "chip")
    assert "[red]x[/red] 5,000" in shown
    assert ":smile: 3,000" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("ending", ENDINGS)
def test_it_writes_the_agreement(folder, ending):
    name = f"out/Deal{ending.upper()}"
    assert run("deal", "players.csv", "--payouts", "500/300/200", "-o", name).endswith(
        "Deal" + ending.upper()
    )
    text = words((folder / name).read_bytes(), ending)
    assert "Deal agreement" in text
    assert "Дмитрий" in text
    assert "288.57" in text


def test_it_fills_in_the_workbook_and_reads_one_back():
    terms = ["--payouts", "500/300/200", "--method", "Chip chop", "--reserve", "50", "--unit", "5"]
    shown = run(*THREE[:3], *terms, "--names", "=1+1/<b>/Дмитрий", "-o", "deal.xlsx")
    book = openpyxl.load_workbook("deal.xlsx", data_only=True)

    def named(name):
        [(sheet, area)] = book.defined_names[name].destinations
        return [row[0].value for row in book[sheet][area]][:3]

    assert named("Names") == ["=1+1", "<b>", "Дмитрий"]
    assert named("FinalDeal") == DEAL([5000, 3000, 2000], [500, 300, 200], "chip", 50, 5)
    assert run("deal", "deal.xlsx", *terms).endswith(shown.removesuffix(" Wrote deal.xlsx"))


@pytest.mark.parametrize("output", ["players.csv", "sub/../players.csv", "link.csv"])
def test_it_never_overwrites_its_input(folder, output):
    (folder / "link.csv").hardlink_to(folder / "players.csv")
    with pytest.raises(PokerError, match="holds the chip counts"):
        run("deal", "players.csv", "--payouts", "500", "-o", output)
    assert (folder / "players.csv").read_text(encoding="utf-8") == FILE


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--stacks", "5,000,3,000"], "--stacks: .*ambiguous"),
        (["--stacks", "5000"], "at least two players"),
        (["--payouts", "200/500"], "the prizes rise"),
        (["--payouts", "0/0"], "no prize money"),
        (["--names", "Ann/Bo"], "--names: 2 given for 3 stacks"),
        (["--names", "\udcc5se/b/c"], "--names: .*encoding"),
        (["--method", "fair"], '"fair" is not one of icm, chip, even'),
        (["--reserve", "400"], "reserve: .*more than 300"),
        (["--reserve", "10%"], "--reserve: .*percentage"),
        (["--unit", "0"], "unit: "),
        (["--unit", ""], "--unit: is blank"),
        (["--encoding", "cp1252"], "are for a file"),
        (["players.csv"], "either in a file or as --stacks"),
        (["-o", "deal.docx"], r"must end in one of \.pdf.*\.xlsx"),
        (["-o", "players.csv/deal.pdf"], "cannot write"),
        (["--names", "王伟/b/c", "-o", "deal.pdf"], "the PDF font has no"),
        (["--stacks", "/".join("5" * 11), "-o", "deal.xlsx"], "10 seats"),
    ],
)
def test_a_mistake_gets_its_reason_and_writes_nothing(folder, arguments, reason):
    with pytest.raises(PokerError, match=reason):
        run(*THREE, *arguments)
    assert [path.name for path in folder.iterdir()] == ["players.csv"]


def test_a_console_without_cyrillic_still_shows_the_deal():
    command = [sys.executable, "-m", "pokerxl", "deal", "players.csv", "--payouts", "500/300/200"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, env=environment, check=True)
    assert "Åse" in done.stdout.decode("cp1252")
    assert b"288.57" in done.stdout
