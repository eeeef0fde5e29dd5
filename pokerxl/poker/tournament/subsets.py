"""Finishing places at a final table, by a recursion over the sets of players already placed."""

from functools import cache

import numpy as np

from pokerxl.poker.arrays import Floats, Integers

MOST_PLAYERS = 13


@cache
def _layers(players: int) -> list[tuple[Integers, Floats, Integers]]:
    """For each size of set: the sets, who is outside each, and each set less each player."""
    seats = np.arange(players, dtype=np.intp)
    sets = np.arange(1 << players, dtype=np.intp)
    inside = (sets[:, None] >> seats) & 1
    sizes = inside.sum(axis=1)
    return [
        (sets[layer], 1.0 - inside[layer], sets[layer, None] ^ (1 << seats))
        for layer in (sizes == size for size in range(players))
    ]


def place_chances(stacks: Floats, places: int) -> Floats:
    """The chance of each player (rows) finishing in each of the first `places` (columns)."""
    # The chance that a set took the top places, per chip outside it. Sets that are larger than
    # the current ones still hold 0, so toggling a player who is outside adds nothing.
    per_chip = np.zeros(1 << len(stacks))
    chances = np.empty((places, len(stacks)))
    for place, (sets, outside, toggled) in enumerate(_layers(len(stacks))[:places]):
        reached = per_chip[toggled] @ stacks if place else 1.0
        # Summing the chips outside keeps digits that subtracting from the total would lose.
        per_chip[sets] = layer = reached / (outside @ stacks)
        chances[place] = layer @ outside
    return chances.T * stacks[:, None]
