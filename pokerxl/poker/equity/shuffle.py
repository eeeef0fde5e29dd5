"""Random hands, dealt from a shuffle of what the other players have left. They never clash."""

from math import comb

import numpy as np

from pokerxl.poker.arrays import Integers
from pokerxl.poker.cards import BITS
from pokerxl.poker.equity.spot import Spot

# Up to so many cards, picking the hands evenly gains more than their clashes lose.
MOST_CARDS_UNSHUFFLED = 6
BINOMIALS = np.array([[comb(place, size) for place in range(52)] for size in range(5)], np.intp)


def seats(spot: Spot) -> list[int]:
    """The seats that are best dealt from a shuffle."""
    every_hand = comb(len(spot.deck), spot.game.hole_cards)
    found = [
        seat
        for seat, player in enumerate(spot.players)
        if len(player.hands) == every_hand and not np.ptp(player.weights)
    ]
    return found if len(found) * spot.game.hole_cards > MOST_CARDS_UNSHUFFLED else []


def hands(spot: Spot, count: int, used: Integers, random: "np.random.Generator") -> Integers:
    """So many hands (rows) for each mask of used cards, each as its place among all hands."""
    size, deck = spot.game.hole_cards, len(spot.deck)
    # Sorting shuffles: the top bit puts used cards last, and the lowest six name the card.
    keys = random.integers(1 << 25, size=(len(used), deck), dtype=np.uint32) << 6
    keys |= np.arange(deck, dtype=np.uint32)
    keys |= (used[:, None] & BITS[spot.deck] != 0) * np.uint32(1 << 31)
    keys.sort()
    cards = np.ascontiguousarray((keys[:, : count * size] & 63).astype(np.uint8).T)
    cards = cards.reshape(size, count, -1)
    # `choose` lists a hand after all those whose highest card is lower, and so on down.
    from_lowest = (cards[:, None] >= cards).sum(axis=1, dtype=np.uint16)
    places: Integers = BINOMIALS.take(52 * from_lowest + cards).sum(axis=0)
    return places
