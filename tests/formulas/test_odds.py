from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerxl import CALL_EV, OUTS_PROB, OUTS_RULE, POT_ODDS


@pytest.mark.parametrize(("game", "unseen"), [("holdem", 47), (36, 31), ("PLO", 45)])
def test_the_chance_to_hit_counts_the_runouts_that_miss(game, unseen):
    outs = list(range(unseen - 1))
    missing = [comb(unseen - 2 - each, 2) / comb(unseen - 2, 2) for each in outs]
    assert OUTS_PROB(outs, None, game, 2) == pytest.approx([1 - each for each in missing])
    assert OUTS_PROB(9, "Flop → Turn", game) == 9 / unseen
    assert OUTS_PROB("8,5", "turn to river", game) == 8.5 / (unseen - 1)


@given(st.floats(1, 1e9), st.floats(1, 1e9), st.floats(0, 1), st.floats(0, 1e6))
def test_a_call_is_worth_nothing_at_the_pot_odds(pot, bet, rake, implied):
    needed = POT_ODDS(pot, bet, rake, implied)
    assert CALL_EV(needed, pot, bet, rake, implied) == pytest.approx(0, abs=1e-12 * bet)


def test_a_column_and_a_row_spill_into_a_table():
    streets = [["flop-turn", "flop-river"]]
    assert OUTS_RULE([[4], [None], [9]], streets) == [[0.08, 0.16], ["", ""], [0.18, 0.36]]
    assert POT_ODDS(100, [50, 100]) == [0.25, pytest.approx(1 / 3)]
