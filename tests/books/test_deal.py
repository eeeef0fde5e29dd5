"""deal.xlsx against ICM, CHIP_CHOP and DEAL, as LibreOffice computes it with no extension."""

import random
from io import BytesIO

import pytest
from openpyxl import load_workbook

from pokerxl import CHIP_CHOP, DEAL, ICM, PokerError
from pokerxl.books.deal import filled
from pokerxl.languages import Language
from tests.books.sheets import Sheets, built, close, tried

THREE = {
    "Names": ["Åse", "Łukasz", "Дмитрий"],
    "Stacks": [5000, 3000, 2000],
    "Payouts": [500, 300, 200],
    "Method": "icm",
    "Reserve": 0,
    "Unit": 0.01,
}
BLANKS = [""] * 10


def random_table(seed):
    """The seed's digits decide on ties, busted stacks, a bubble and a reserve."""
    pick = random.Random(seed)
    players = 2 + seed % 9
    sizes = [pick.randrange(1, 4) * 1000 for _ in range(players)]
    if seed % 4:
        sizes = [pick.randrange(1, 10 ** pick.randrange(2, 9)) for _ in range(players)]
    busted = min(pick.choice([1, 2]), players - 1) if seed % 5 == 0 else 0
    stacks = [0] * busted + sizes[busted:] + [None] * (10 - players)
    pick.shuffle(stacks)
    paid = players - 1 if seed % 7 < 2 else pick.randrange(players, 11)
    cents, most = pick.choice([1, 100, 5000]), 10 ** pick.randrange(2, 6)
    prizes = sorted((pick.randrange(1, most) * cents / 100 for _ in range(paid)), reverse=True)
    room = prizes[0] - [*prizes, 0][players - busted - 1]
    return {
        "Names": [],
        "Stacks": stacks,
        "Payouts": prizes,
        "Method": pick.choice(["icm", "icm", "chip", "even"]),
        "Reserve": round(room * pick.choice([0.1, 0.5, 1]), 2) if seed % 3 == 0 else 0,
        "Unit": pick.choice([0.01, 0.01, 0.05, 1, 5, 25, 100]),
    }


TABLES = {f"seed {seed}": random_table(seed) for seed in range(100)} | {
    "as shipped": THREE,
    "defaults": THREE | {"Method": None, "Reserve": None, "Unit": None},
    "method as typed": THREE | {"Method": " Chip Chop "},
    "a space is an empty seat": THREE | {"Names": [], "Stacks": [5000, " ", 3000, 2000]},
    "a tiny stack": THREE | {"Stacks": [1e12, 1, 3]},
    "a unit above the pool": THREE | {"Unit": 5000},
    "calculated prizes": THREE | {"Payouts": [1000 * 6 / 11, 1000 * 3 / 11, 1000 * 2 / 11]},
    "the main event": THREE | {"Stacks": [7, 7, 7], "Payouts": [12_100_000, 6_500_000, 4e6]},
    "nothing to share": THREE | {"Payouts": [500], "Reserve": 500},
}
REFUSED = {
    "text in a stack": ({"Stacks": [5000, "3 000", 2000]}, "Seat 2"),
    "a negative stack": ({"Stacks": [5000, 3000, -1]}, "Seat 3"),
    "an error in a stack": ({"Stacks": ["#N/A", 3000, 2000]}, "Seat 1"),
    "text in a prize": ({"Payouts": [500, "lots", 200]}, "Place 2"),
    "a rising ladder": ({"Payouts": [500, 200, 300]}, "Place 3 pays more"),
    "a gap in the ladder": ({"Payouts": [500, None, 200]}, "Place 3 pays more"),
    "too large a reserve": ({"Reserve": 300.01}, "The most is 300"),
    "a reserve in words": ({"Reserve": "some"}, "Left to play for"),
    "a unit of 0": ({"Unit": 0}, "rounding unit"),
    "an unknown method": ({"Method": "fair"}, "icm, chip, even"),
    "one player": ({"Stacks": [5000]}, "two players"),
    "an empty sheet": (dict.fromkeys(THREE), "two players"),
    "no chips": ({"Stacks": [0, 0, 0]}, "No player"),
    "no prizes": ({"Payouts": []}, "prizes"),
}
NOT_AGREED = {
    "a net adjustment": ({"Adjustments": [10, -5]}, "come to 5"),
    "an adjustment in words": ({"Adjustments": ["ten", -10]}, "Seat 1"),
    "an adjustment for nobody": ({"Adjustments": [-10, None, None, 10]}, "Seat 4"),
    "an adjustment below nothing": ({"Adjustments": [400, -400]}, "Seat 2"),
}
WARNED = {
    "above first prize": ({"Stacks": [9000, 500, 500], "Method": "chip"}, "Åse gets more than"),
    "below the next prize": ({"Adjustments": [90, None, -90]}, "Дмитрий gets less than"),
    "a forgotten stack": ({"Stacks": [5000, None, 2000]}, "Łukasz has no stack"),
}
ADJUSTED = THREE | {
    "Names": [None, "Åse", None, None, "=1+1"],
    "Stacks": [None, 5000, 3000, None, 2000],
    "Adjustments": [None, 0.3, -0.1, None, -0.2],
    "Reserve": 50,
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    faulty = REFUSED | NOT_AGREED | WARNED
    cases = TABLES | {name: THREE | inputs for name, (inputs, _) in faulty.items()}
    cases["adjusted"] = ADJUSTED
    return tried("deal", cases, tmp_path_factory.mktemp("deal"))


def ten(values):
    return [*values, *BLANKS][:10]


@pytest.mark.parametrize("name", TABLES)
def test_libreoffice_agrees_with_the_formulas(results, name):
    sheets, table = results[name], TABLES[name]
    stacks, payouts = table["Stacks"], table["Payouts"]
    assert sheets["IcmValue"] == close(ten(ICM(stacks, payouts)))
    assert sheets["ChipChop"] == close(ten(CHIP_CHOP(stacks, payouts)))
    deal = DEAL(stacks, payouts, table["Method"], table["Reserve"], table["Unit"])
    assert sheets["FinalDeal"] == pytest.approx(ten(deal), abs=1e-6)
    assert "Adds up" in sheets["Deal!H30"]


@pytest.mark.parametrize("name", REFUSED)
def test_bad_input_gives_a_message_and_no_number(results, name):
    sheets = results[name]
    assert sheets["Status"].startswith("✗")
    assert REFUSED[name][1] in sheets["Status"]
    for cells in ("Deal!E8:F18", "Deal!I8:O18", "IcmValue", "ChipChop", "Agreement!B13:E26"):
        assert all(isinstance(value, str) for value in sheets[cells]), cells
    assert not sheets.errors()


@pytest.mark.parametrize("name", NOT_AGREED)
def test_bad_adjustments_stop_the_final_deal(results, name):
    sheets = results[name]
    assert sheets["Status"].startswith("✗")
    assert NOT_AGREED[name][1] in sheets["Agreement!B4"]
    assert sheets["FinalDeal"] == sheets["Agreement!E13:E22"] == BLANKS
    assert sheets["RoundedDeal"] == ten([383.93, 327.5, 288.57])


@pytest.mark.parametrize("name", WARNED)
def test_a_warning_names_the_player(results, name):
    sheets = results[name]
    assert sheets["Status"].startswith("!")
    assert WARNED[name][1] in sheets["Status"]
    assert sum(map(bool, sheets["Deal!H8:H17"])) == 1
    assert sheets["FinalDeal"] != BLANKS


def test_the_agreement_lists_the_adjusted_deal_without_empty_seats(results):
    sheets = results["adjusted"]
    assert sheets["Status"].startswith("✓")
    assert sheets.rows("Agreement!B13:E16") == [
        ["Åse", 5000, 0.3, 359.23],
        ["Seat 3", 3000, -0.1, 312.4],
        ["=1+1", 2000, -0.2, 278.37],
        ["", "", "", ""],
    ]
    assert sheets["Agreement!E24:E26"] == [950, 50, 1000]


def test_the_methods_stand_side_by_side_in_money_and_percent(results):
    icm = ICM([5000, 3000, 2000], [500, 300, 200], 1)
    expected = [0.5, icm, icm / 1000, 400, 0.4, 1000 / 3, 1 / 3]
    assert results["adjusted"]["Deal!I9:O9"] == pytest.approx(expected)


@pytest.mark.parametrize("seed", [0, 15, 26, 35])
def test_a_filled_workbook_stores_the_deal(seed):
    table = random_table(seed)
    stacks, payouts = table["Stacks"], table["Payouts"]
    terms = {"method": table["Method"], "reserve": table["Reserve"], "unit": table["Unit"]}
    language = list(Language)[seed % 3]
    sheets = Sheets(filled([], stacks, payouts, **terms, language=language))
    assert sheets["FinalDeal"] == pytest.approx(DEAL(stacks, payouts, **terms), abs=1e-6)


def test_names_stay_text():
    names = ["=1+1", "#N/A", "<b>&", "007", "Дмитрий"]
    file = filled(names, [5, 4, 3, 2, 1], [100])
    cells = [cell for (cell,) in load_workbook(BytesIO(file))["Deal"]["C8:C12"]]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]
    assert Sheets(file)["Agreement!B13:B17"] == names


def test_an_eleventh_player_is_refused():
    with pytest.raises(PokerError, match="10 seats"):
        filled([], [1] * 11, [100])


def test_the_file_is_small_enough_for_a_phone():
    assert len(built("deal")) < 300_000
