"""The ranks of up to five cards, without their suits, numbered with the highest ranks last."""

from functools import cache
from math import comb

import numpy as np

from pokerxl.poker.arrays import Floats, Integers

# A multiset's key has an octal digit for each rank.
DIGITS = np.int64(8) ** np.arange(13, dtype=np.int64)
BINOMIALS = np.array([[comb(left, taken) for taken in range(6)] for left in range(5)], np.float64)


@cache
def _keys(size: int) -> Integers:
    if size == 0:
        return np.zeros(1, dtype=np.int64)
    keys = np.sort(_keys(size - 1)[:, None] + DIGITS, axis=None)
    return keys[np.diff(keys, prepend=np.int64(0)) > 0]


@cache
def grow(size: int) -> Integers:
    """For each multiset of this size and each rank, the multiset with that rank added."""
    return np.searchsorted(_keys(size + 1), _keys(size)[:, None] + DIGITS)


@cache
def ranks(size: int) -> Integers:
    """The ranks of each multiset (row), from the lowest up."""
    copies = (_keys(size)[:, None] // DIGITS % 8).astype(np.intp)
    each = np.tile(np.arange(13, dtype=np.intp), len(copies))
    return np.repeat(each, copies.ravel()).reshape(len(copies), size)


def index(of_ranks: Integers) -> Integers:
    """The multiset of each row of ranks, which may stand in any order."""
    found: Integers = np.zeros(of_ranks.shape[:-1], dtype=np.intp)
    for size in range(of_ranks.shape[-1]):
        found = grow(size).take(13 * found + of_ranks[..., size])
    return found


@cache
def _groups(size: int) -> Integers:
    """6 × rank + copies for the first card of each rank, and 6 × rank for its others."""
    cards = ranks(size)
    copies = (cards[:, :, None] == cards[:, None, :]).sum(axis=2, dtype=np.intp)
    first = np.diff(cards, axis=1, prepend=-1) > 0
    return np.ascontiguousarray((6 * cards + first * copies).T)


def ways(size: int, left: Integers) -> Floats:
    """How many sets of cards have each multiset, given the cards left of each rank."""
    result: Floats = BINOMIALS[left].take(_groups(size)).prod(axis=0)
    return result
