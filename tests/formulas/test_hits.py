import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerxl import COMBOS, RANGE_FILTER, RANGE_HITS, RANGE_TEXT
from tests.formulas.strategies import cards, ranges, two_card_games

BOARDS = {
    "Ks9h4h": {
        "9s9d": "set",
        "Kd9d": "two pair",
        "AsAd": "overpair",
        "Kd2c": "top pair",
        "9d2c": "middle pair",
        "QcQd": "middle pair",
        "8c8d": "weak pair",
        "Ac4d": "weak pair",
        "Ac2d": "ace high",
        "Ah2h": "ace high, flush draw",
        "KhQh": "top pair, flush draw",
        "QsJs": "no made hand, gutshot, backdoor flush draw",
        "7c2d": "no made hand",
    },
    "9c7d2h": {
        "Ts8s": "no made hand, open-ended",
        "JsTs": "no made hand, gutshot, overcards",
        "AsKs": "ace high, overcards",
        "As8s": "ace high",
    },
    "Jc9d7h": {"8s5s": "no made hand, open-ended", "Ts8s": "straight"},
    "Kc3d2h": {"As4s": "ace high, gutshot", "5s4s": "no made hand, open-ended"},
    # Paired: the board's pair is nobody's.
    "KsKd7c": {
        "Kh2h": "trips",
        "7h7d": "full house",
        "KhKc": "quads",
        "AhAd": "overpair",
        "7h2h": "middle pair",
        "5h5d": "weak pair",
        "Ah2h": "ace high",
        "Qh2h": "no made hand",
    },
    "7s7h7d": {"AcKc": "ace high, overcards", "2c2d": "full house", "7c2d": "quads"},
    "KsKd7c7h": {"2c2d": "no made hand", "AcAd": "overpair", "Ac2d": "ace high"},
    # Monotone.
    "Jh7h2h": {
        "4h3h": "flush",
        "AhKd": "ace high, flush draw, overcards",
        "JsTs": "top pair",
        "7s7d": "set",
    },
    "Jh7h2h3h": {"4hKd": "flush", "KsQs": "no made hand, overcards"},
    # Four to a straight: a draw that the board has alone is nobody's.
    "9c8d7h6s": {
        "Td2d": "straight",
        "5d2d": "straight",
        "3d2c": "no made hand",
        "Jd2c": "no made hand, gutshot",
        "9d2c": "top pair",
    },
    # The river has no draws, and playing the board is no hit.
    "Ks9h4h2c7d": {"AhQh": "ace high", "6c5c": "no made hand", "Kd7c": "two pair"},
    "9c8d7h6s5c": {"2d2h": "no made hand", "9d9h": "no made hand", "Td2h": "straight"},
    "AhJh9h7h5h": {"2h2d": "no made hand", "6h2d": "flush"},
    "KsKdKh7c7d": {"2c2d": "no made hand", "AcAd": "full house", "Kc2d": "quads"},
}


def classes(hand, board, game=None):
    return ", ".join(name for name, count, _ in RANGE_HITS(hand, board, game=game) if count)


@pytest.mark.parametrize("board", BOARDS)
def test_each_hand_is_classed_as_players_do(board):
    assert {hand: classes(hand, board) for hand in BOARDS[board]} == BOARDS[board]


def test_short_deck_has_its_own_straights_and_order():
    assert classes("As6s", "9c8d7h", "shortdeck") == "straight"
    assert classes("As6s", "Kc8d7h", "shortdeck") == "ace high, gutshot"
    assert classes("8s7s", "Kc9d6h", "shortdeck") == "no made hand, open-ended"
    order = [row[0] for row in RANGE_HITS("AA", "9c8d7h", game="shortdeck-trips")]
    assert order[2:7] == ["flush", "full house", "set", "trips", "straight"]
    assert RANGE_FILTER("JTs,9s9d", "9c8d7h", "set+", game="shortdeck-trips") == "9s9d"
    assert RANGE_FILTER("JTs,9s9d", "9c8d7h", "straight+", game="shortdeck") == "JTs"


@given(st.data(), two_card_games, ranges)
def test_made_hands_sum_to_the_range_and_each_row_can_be_kept(data, game, hands):
    board = data.draw(cards(game, 3, 5))
    rows = RANGE_HITS(hands, board, game=game)
    assert sum(row[1] for row in rows[:14]) == pytest.approx(COMBOS(hands, board, game))
    assert sum(row[2] for row in rows[:14]) == pytest.approx(1)
    name, count, _ = data.draw(st.sampled_from(rows))
    assert COMBOS(RANGE_FILTER(hands, board, name, game=game), game=game) == count


@pytest.mark.parametrize(
    ("keep", "kept"),
    [
        ("top pair+", "AcAd,9c9d:0.5,KdQd"),
        ("Top Pair or better; flush draws", "AcAd,9c9d:0.5,KdQd,Ah2h,9s8s:0"),
        (["sets", None, "overpair"], "AcAd,9c9d:0.5"),
        ("pair with backdoor flush draw", "9s8s"),
        ("draw", "Ah2h,QcJc"),
        ("quads", "none"),
    ],
)
def test_what_continues_keeps_its_weight(keep, kept):
    hands = "AcAd,9c9d:0.5,KdQd,9s8s,Ah2h,QcJc,7c2d"
    assert RANGE_FILTER(hands, "Ks9h4h", keep) == RANGE_TEXT(kept)
