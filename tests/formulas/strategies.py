"""Valid input for the property tests."""

from hypothesis import strategies as st

from tests import brute_force

WORDS = [
    *("TT+", "22-66", "99", "AK", "AQs+", "A2s+", "A9o+", "KTs+", "KQo", "76s+", "JTs", "T9o"),
    *("Kxs", "Qxo", "12%", "8%-20%", "A5s-A2s", "AsKh", "QdQc", "9h8h", "Ts7s", "KcJd"),
]

two_card_games = st.sampled_from(["holdem", "shortdeck", "shortdeck-trips"])
_items = st.builds(
    "{}:{}".format, st.sampled_from(WORDS), st.sampled_from([1, 1, 0.5, 0.25, 0.123, 0.0001])
)
# The last two hands keep any board from blocking a whole range.
ranges = st.lists(_items, min_size=1, max_size=6).map(lambda items: ", ".join([*items, "JJ, 88"]))


def cards(game, fewest, most=None):
    each = st.sampled_from(brute_force.deck(game))
    return st.lists(each, min_size=fewest, max_size=most or fewest, unique=True)


stacks = st.lists(st.integers(1, 200_000) | st.sampled_from([1000, 2500]), min_size=2, max_size=10)
payouts = st.lists(st.integers(100, 10**7), min_size=1, max_size=10, unique=True).map(
    lambda cents: [each / 100 for each in sorted(cents, reverse=True)]
)
