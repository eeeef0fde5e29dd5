"""The draws that every player learns, with example cards. Their outs come from the engine."""

from typing import NamedTuple


class CommonDraw(NamedTuple):
    name: str
    hand: str
    board: str
    target: str
    why: str


HOLDEM_DRAWS = (
    CommonDraw("Gutshot", "9c8d", "Qh6c5s", "straight", "The four sevens fill the gap"),
    CommonDraw("Two overcards", "AcKd", "9h6s2c", "pair", "Three aces and three kings"),
    CommonDraw(
        "Set, on the flop", "7c7d", "Ks7h2c", "full house", "Six cards pair the board, one is quads"
    ),
    CommonDraw("Open-ended", "9c8d", "Kc7h6s", "straight", "Four cards at each end"),
    CommonDraw("Flush draw", "Ah4h", "Kh9h2c", "flush", "Thirteen hearts, less the four seen"),
    CommonDraw(
        "Set, on the turn",
        "7c7d",
        "Ks7h2c9d",
        "full house",
        "Nine cards pair the board, one is quads",
    ),
    CommonDraw(
        "Flush and open-ended",
        "9h8h",
        "Kh7c6h",
        "straight",
        "Nine hearts and six more straight cards",
    ),
)

# The counts are the same under both short-deck rankings.
SHORT_DECK_DRAWS = (
    CommonDraw("Gutshot", "KcQd", "Jh9s6c", "straight", "The four tens fill the gap"),
    CommonDraw("Flush draw", "Ah7h", "KhJh6c", "flush", "Nine hearts, less the four seen"),
    CommonDraw("Two overcards", "AcKd", "Jh8s6c", "pair", "Three aces and three kings"),
    CommonDraw(
        "Set, on the flop", "7c7d", "KsJc7h", "full house", "Six cards pair the board, one is quads"
    ),
    CommonDraw("Open-ended", "Tc9d", "AcJs8h", "straight", "Four cards at each end"),
    CommonDraw(
        "Set, on the turn",
        "7c7d",
        "KsJc7h6d",
        "full house",
        "Nine cards pair the board, one is quads",
    ),
    CommonDraw(
        "Flush and open-ended",
        "Th9h",
        "AhJc8h",
        "straight",
        "Five hearts and six more straight cards",
    ),
)
