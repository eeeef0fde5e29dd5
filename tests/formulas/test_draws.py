import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerxl import HAND_NAME, OUTS, OUTS_LIST
from tests import brute_force
from tests.formulas.strategies import cards


@pytest.mark.parametrize(
    ("arguments", "outs"),
    [
        (("9c8d", "Kc7h5s"), "6s 6h 6d 6c"),
        (("9c8d", "Kc7h5s", None, "6h 2d"), "6s 6d 6c"),
        (("AhKh", "9h7h6c", "flush", None, "shortdeck"), "Qh Jh Th 8h 6h"),
        (("AcKd", "9h7s2c", "pair"), "As Ah Ad Ks Kh Kc"),
        # A hand that is there already must improve.
        (("7s7d", "Kc7h2s", "trips"), "Ks Kh Kd 7c 2h 2d 2c"),
        # The straight that a five or a ten makes is everyone's.
        (("2c2d", "9c8d7h6s"), ""),
        # One heart in an Omaha hand makes no flush.
        (("AhKsKd2c", "9h7h3h", "flush", "Kh Kc", "omaha"), ""),
        # A tie is no out.
        (("AcKd", "As7h2c9d", "AdKc"), ""),
    ],
)
def test_outs(arguments, outs):
    assert OUTS_LIST(*arguments) == outs
    assert OUTS(*arguments) == len(outs.split())


@given(st.data(), st.sampled_from(brute_force.GAMES), st.sampled_from([3, 4]))
def test_outs_against_a_hand_are_the_cards_that_leave_it_behind(data, game, board_size):
    size = 4 if game == "omaha" else 2
    dealt = data.draw(cards(game, 2 * size + board_size))
    own, other, board = dealt[:size], dealt[size : 2 * size], dealt[2 * size :]
    expected = {
        card
        for card in set(brute_force.deck(game)) - set(dealt)
        if brute_force.strength(own, [*board, card], game)
        > brute_force.strength(other, [*board, card], game)
    }
    assert set(OUTS_LIST(own, board, other, game=game).split()) == expected


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (("AsKs", "QsJsTs"), "Royal flush"),
        (("As2d", "3c4h5s"), "Straight, five high"),
        (("As6d", "7c8h9s", "shortdeck"), "Straight, nine high"),
        (("6s6d",), "Pair of sixes"),
        (("Ks Kd 9c 9d 2c 2d Ah",), "Two pair, kings and nines"),
        (("AhKsQd2c", "9h7h3h4h", "omaha"), "High card, ace"),
    ],
)
def test_hand_names(arguments, name):
    assert HAND_NAME(*arguments) == name
