"""study.xlsx in use, as LibreOffice computes it with the extension."""

import pytest

from pokerxl import CALL_EV, COMBOS, EQUITY, EQUITY_TABLE, RANGE_FILTER, RANGE_GRID, RANGE_HITS
from tests.books.sheets import ignoring_data_bars, tried

pytestmark = ignoring_data_bars

EXPLORER, HAND, MULTIWAY = "'Range explorer'!", "'Street by street'!", "'Multiway equity'!"
RESULTS = {
    EXPLORER: ("B12:N37", "P6:T7", "Q12:T36"),
    HAND: ("G14:O20", "C23:O26", "C29:O32"),
    MULTIWAY: ("D11:G20",),
}
PLAYERS = MULTIWAY + "C11:C20"


def on(sheet, **cells):
    return {sheet + cell: value for cell, value in cells.items()}


# The sheets do not depend on one another, so one workbook tries a case on each.
SOUND = {
    "changed": {"Hands": "QQ+, AK, 76s:0.5", "Board": "Kd 8c 5c", "Blockers": "A♣ J♣"}
    | {"Keep": "set, open-ended"}
    | on(HAND, G6="8s8d", G7="TT+,AK,65s", G10="8h7h2c", J10="Kd", M10=None, G11=None)
    | {PLAYERS: [None, "AsAd", " ", "KK", None, None, None, None, None, "7h6h"]},
    "little typed": {"Board": None, "Blockers": None, "Keep": None}
    | on(HAND, J10=None, M10=None, G12=None, G13=None)
    | on(MULTIWAY, C6=None, C8="omaha")
    | {PLAYERS: ["AsAhKsKh", "JdTd9c8c"]},
    "nothing left": {"Hands": "AA", "Board": "As Ad 2c", "Blockers": "Ah", "Keep": "flush"}
    | {MULTIWAY + "C6": None, PLAYERS: ["TT+", "AK", "random"]},
    "nothing continues": {"Keep": "quads"},
}
REFUSED = {
    "empty": {
        EXPLORER: ({"Hands": None}, "Type a range"),
        HAND: (on(HAND, G6=None), "Type your hand"),
        MULTIWAY: ({PLAYERS: []}, "players"),
    },
    "mistyped": {
        EXPLORER: ({"Hands": "QQ+, AKx"}, "AKx"),
        HAND: (on(HAND, J11="the nuts"), "Turn: "),
        MULTIWAY: ({PLAYERS: ["AsAd", "=1+1"]}, "=1+1"),
    },
    "a card twice": {
        EXPLORER: ({"Blockers": "Ks Qs"}, "Ks"),
        HAND: (on(HAND, M10="Ah"), "River: "),
        MULTIWAY: (on(MULTIWAY, C7="Ah"), "Ah"),
    },
    "the wrong count": {
        EXPLORER: ({"Board": "Ks 9h"}, "board"),
        HAND: (on(HAND, G10="Kh 9h 4c 3d"), "three cards"),
        MULTIWAY: ({PLAYERS: ["AA|KK", "QQ"]}, "a row"),
    },
    "out of place": {
        EXPLORER: ({"Keep": "good hands"}, "good hands"),
        HAND: (on(HAND, J10=None), "in order"),
        MULTIWAY: (on(MULTIWAY, C8="shortdeck"), "4h"),
    },
    "an error": {
        EXPLORER: ({"Board": "#N/A"}, "error"),
        HAND: (on(HAND, G12="lots"), "lots"),
        MULTIWAY: ({PLAYERS: ["AsAd", "#N/A"]}, "error"),
    },
    "a range for a hand": {HAND: (on(HAND, G6="AK"), "Flop: ")},
    "no such hands": {HAND: (on(HAND, M11="quads"), "no such hands")},
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    refused = {
        name: {cell: value for inputs, _ in faults.values() for cell, value in inputs.items()}
        for name, faults in REFUSED.items()
    }
    return tried("study", SOUND | refused, tmp_path_factory.mktemp("study"), extension=True)


@pytest.mark.parametrize("name", SOUND)
def test_sound_input_gives_no_message_or_error(results, name):
    assert [results[name][sheet + "B4"][0] for sheet in RESULTS] == ["✓"] * 3
    assert not results[name].errors()


def test_the_explorer_shows_the_chart_the_hits_and_what_continues(results):
    sheets, hands, board, held = results["changed"], "QQ+,AK,76s:0.5", "Kd8c5c", "AcJc"
    chart = [[count or "" for count in row] for row in RANGE_GRID(hands, board + held)]
    assert sheets.rows(EXPLORER + "B12:N37")[1::2] == chart
    left = COMBOS(hands, board + held)
    figures = [left, 1 - left / COMBOS(hands, board), EQUITY(held, hands, board)]
    assert sheets.numbers(EXPLORER + "P6:T6") == pytest.approx(figures)
    shown = {row[0].lower(): row[3] for row in sheets.rows(EXPLORER + "P12:S30")}
    assert shown == {name: count for name, count, _ in RANGE_HITS(hands, board, held)}
    kept = RANGE_FILTER(hands, board, "set, open-ended", held)
    assert sheets["Continuing"] == kept
    continuing = [COMBOS(kept), COMBOS(kept) / left, EQUITY(held, kept, board)]
    assert sheets.numbers(EXPLORER + "T33:T37") == pytest.approx(continuing)


def test_the_explorer_needs_only_a_range(results):
    sheets = results["little typed"]
    assert sheets[EXPLORER + "B13:C13"] == [6, 4]
    assert not sheets.numbers(EXPLORER + "Q12:T36")


def test_each_street_narrows_the_range_of_the_one_before(results):
    sheets, hands = results["changed"], "TT+,AK,65s"
    flop = EQUITY("8s8d", hands, "8h7h2c")
    turn = EQUITY("8s8d", RANGE_FILTER(hands, "8h7h2cKd", "top pair+, flush draw"), "8h7h2cKd")
    assert sheets.numbers(HAND + "G17:O17") == pytest.approx([flop, turn])
    values = [CALL_EV(flop, 100, 50), CALL_EV(turn, 200, 80)]
    assert sheets.numbers(HAND + "G19:O19") == pytest.approx(values)
    assert sheets[HAND + "G20:O20"][::3] == ["Call", "Call", ""]


def test_a_street_with_no_bet_has_an_equity_and_no_decision(results):
    equity, *priced = results["little typed"][HAND + "G17:G20"]
    assert 0 < equity < 1
    assert priced == ["", "", ""]


def test_each_equity_stands_beside_its_player(results):
    rows = results["changed"].rows(MULTIWAY + "D11:G20")
    expected = EQUITY_TABLE(["AsAd", "KK", "7h6h"], "Ks9h4h")
    assert [place for place, row in enumerate(rows) if row[0] != ""] == [1, 3, 9]
    assert [rows[place] for place in (1, 3, 9)] == [pytest.approx(row) for row in expected]


def test_the_banner_tells_exact_from_sampled(results):
    assert "exact" in results["little typed"][MULTIWAY + "B4"]
    assert "sampled" in results["nothing left"][MULTIWAY + "B4"]


@pytest.mark.parametrize(
    ("name", "sheet"), [(name, sheet) for name in REFUSED for sheet in REFUSED[name]]
)
def test_bad_input_gives_its_reason_and_no_number(results, name, sheet):
    sheets = results[name]
    assert sheets[sheet + "B4"].startswith("✗")
    assert REFUSED[name][sheet][1] in sheets[sheet + "B4"]
    assert not sheets.numbers(*(sheet + cells for cells in RESULTS[sheet]))
    assert not sheets.errors()
