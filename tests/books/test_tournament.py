"""tournament.xlsx in use, as LibreOffice computes it with the extension."""

import random

import pytest

from pokerxl import BUBBLE_FACTOR, EQUITY, ICM, ICM_CALL_EV, ICM_ODDS
from tests.books.sheets import tried

FIELD, BUBBLE, ALL_IN = "Field!", "'Bubble factors'!", "'All-in call'!"
RESULTS = {
    FIELD: ("E9:G1008",),
    BUBBLE: ("G7:P16", "G19:P28"),
    ALL_IN: ("H23:H30", "J7:V32"),
}
BUBBLE_STACKS, BUBBLE_PRIZES = BUBBLE + "D7:D16", BUBBLE + "C19:C28"
ALL_IN_STACKS, ALL_IN_PRIZES = ALL_IN + "D7:D16", ALL_IN + "C23:C32"
FULL_FIELD = random.Random(1).choices(range(1_000, 500_000), k=1_000)
LADDER = [round(50_000 / place) for place in range(1, 151)]
TABLE = [None, 4000, 3000, None, 2000, 150]
PRIZES = [500, 300, 200]

# The sheets do not depend on one another, so one workbook tries a case on each.
SOUND = {
    "changed": {"Stacks": FULL_FIELD, "Payouts": LADDER}
    | {BUBBLE_STACKS: TABLE, BUBBLE_PRIZES: PRIZES, ALL_IN_STACKS: TABLE, ALL_IN_PRIZES: PRIZES}
    | {"SmallBlind": 200, "BigBlind": 400, "Ante": 25, "BigBlindAnte": None, ALL_IN + "H15": "KK"}
    | {"SmallBlindSeat": 6, "BigBlindSeat": 3, "AllInSeat": 2, "YourSeat": 3},
    "pasted": {"Stacks": ["5 000", None, "3,000", "2k", 0], "Payouts": ["$500", 300, 200, 100]}
    | {BUBBLE_STACKS: [5000, 3000, 0], BUBBLE_PRIZES: PRIZES}
    | dict.fromkeys(("SmallBlind", "BigBlind", "BigBlindAnte", "SmallBlindSeat", "BigBlindSeat")),
}
REFUSED = {
    "empty": {
        FIELD: ({"Stacks": []}, "stacks"),
        BUBBLE: ({BUBBLE_PRIZES: []}, "payouts"),
        ALL_IN: ({"YourSeat": None}, "seat"),
    },
    "text in a stack": {
        FIELD: ({"Stacks": [5000, "lots", 2000]}, "lots"),
        BUBBLE: ({BUBBLE_STACKS: [5000, "lots", 2000]}, "lots"),
        ALL_IN: ({ALL_IN_STACKS: [5000, 4000, "3 000", 2000]}, "plain digits"),
    },
    "a rising ladder": {
        FIELD: ({"Payouts": [100, 200]}, "payouts"),
        BUBBLE: ({BUBBLE_PRIZES: [100, 200]}, "payouts"),
        ALL_IN: ({ALL_IN_PRIZES: [100, 200]}, "payouts"),
    },
    "too few": {
        FIELD: ({"Stacks": [0, 0]}, "stacks"),
        BUBBLE: ({BUBBLE_STACKS: [5000]}, "two players"),
        ALL_IN: ({"BigBlindSeat": 9}, "no chips"),
    },
    "an error": {
        FIELD: ({"Stacks": [5000, "#N/A"]}, "error"),
        BUBBLE: ({BUBBLE_STACKS: [5000, "#N/A"]}, "error"),
        ALL_IN: ({ALL_IN + "G17": "#N/A"}, "error"),
    },
    "calling oneself": {ALL_IN: ({"AllInSeat": 4}, "seat")},
    "an empty seat is all in": {ALL_IN: ({"AllInSeat": 10}, "seat")},
    "a mistyped range": {ALL_IN: ({ALL_IN + "G17": "22+, AKx"}, "AKx")},
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    refused = {
        name: {cell: value for inputs, _ in faults.values() for cell, value in inputs.items()}
        for name, faults in REFUSED.items()
    }
    folder = tmp_path_factory.mktemp("tournament")
    return tried("tournament", SOUND | refused, folder, extension=True)


@pytest.mark.parametrize("name", SOUND)
def test_sound_input_gives_no_message_or_error(results, name):
    assert "✗" not in [results[name][sheet + "B4"][0] for sheet in RESULTS]
    assert not results[name].errors()


def test_a_field_of_a_thousand(results):
    sheets = results["changed"]
    assert sheets["IcmValue"] == pytest.approx(ICM(FULL_FIELD, LADDER), rel=1e-9)
    assert f"1000 players share {sum(LADDER)}" in sheets[FIELD + "B4"]


def test_stacks_pasted_as_text_count(results):
    rows = results["pasted"].rows(FIELD + "E9:G13")
    first = ICM([5000, 3000, 2000], PRIZES, 1)
    assert rows[0] == pytest.approx([first, first / 1100, 0.5])
    assert rows[1] == ["", "", ""]
    assert rows[4] == pytest.approx([100, 100 / 1100, 0])


def test_the_bubble_factors_skip_empty_seats(results):
    sheets = results["changed"]
    expected = BUBBLE_FACTOR(TABLE, PRIZES)
    assert sheets.rows(BUBBLE + "G7:L12") == [pytest.approx(row) for row in expected]
    assert sheets[BUBBLE + "H21"] == pytest.approx(ICM_ODDS(TABLE, PRIZES, 3, 2))


def test_the_call_counts_blinds_and_antes_up_to_each_stack(results):
    sheets, posted = results["changed"], [None, 25, 425, None, 25, 150]
    assert sheets[ALL_IN + "E7:E12"] == [each or "" for each in posted]
    equity = EQUITY("KK", sheets[ALL_IN + "G17"])
    assert sheets["EquityNeeded"] == pytest.approx(ICM_ODDS(TABLE, PRIZES, 3, 2, posted))
    assert sheets["CallValue"] == pytest.approx(ICM_CALL_EV(equity, TABLE, PRIZES, 3, 2, posted))
    assert ("Call:" if sheets["CallValue"] > 0 else "Fold:") in sheets[ALL_IN + "B4"]
    assert sheets[ALL_IN + "K9:K10"] == ["KK", pytest.approx(equity)]


@pytest.mark.parametrize(
    ("name", "sheet"), [(name, sheet) for name in REFUSED for sheet in REFUSED[name]]
)
def test_bad_input_gives_its_reason_and_no_number(results, name, sheet):
    sheets = results[name]
    assert sheets[sheet + "B4"].startswith("✗")
    assert REFUSED[name][sheet][1] in sheets[sheet + "B4"]
    assert not sheets.numbers(*(sheet + cells for cells in RESULTS[sheet]))
    assert not sheets.errors()
