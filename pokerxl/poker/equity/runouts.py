"""Whole boards, each a row of five cards: all that can come, or a sample of them."""

from collections.abc import Sequence

import numpy as np

from pokerxl.poker.arrays import Floats, Integers
from pokerxl.poker.cards import Cards, choose
from pokerxl.poker.evaluator import multisets

_SUIT_SETS = [[suit for suit in range(4) if bits >> suit & 1] or [0] for bits in range(16)]
SUIT_BY_TWELFTH = np.array([np.repeat(suits, 12 // len(suits)) for suits in _SUIT_SETS], np.intp)
"""For each set of suits as 4 bits, twelve entries that its suits share equally."""
# Powers of the root of x⁶ = x + 1. Their multiples cover five dimensions evenly.
SUIT_STEPS = 1.1347241384015194 ** -np.arange(1.0, 6.0)[:, None]


def completed(board: Cards, rest: Integers) -> Integers:
    boards = np.empty((*rest.shape[:-1], 5), dtype=np.intp)
    boards[..., : len(board)], boards[..., len(board) :] = board, rest
    return boards


def every_runout(board: Cards, deck: Sequence[int]) -> Integers:
    return completed(board, choose(deck, 5 - len(board)))


def evenly(cumulative: Floats, count: int, random: "np.random.Generator") -> Integers:
    """Pick at even steps from a random start, so that each item gets its fair number of picks."""
    reached = (cumulative * (count / cumulative[-1]) + random.random()).astype(np.intp)
    reached[-1] = count
    picks: Integers = np.bincount(reached, minlength=count + 1)[:count].cumsum()
    return picks


class RunoutSampler:
    """Every runout is equally likely, and a sample is spread evenly over ranks and suits."""

    def __init__(self, board: Cards, deck: Sequence[int]) -> None:
        left = np.bincount(np.array(deck, dtype=np.intp), minlength=52).reshape(13, 4)
        self._board = board
        self._suits_left = left @ (1 << np.arange(4, dtype=np.intp))
        self._cumulative = multisets.ways(5 - len(board), left.sum(axis=1)).cumsum()

    def sample(self, count: int, random: "np.random.Generator") -> Integers:
        ranks = multisets.ranks(5 - len(self._board))[evenly(self._cumulative, count, random)].T
        steps = SUIT_STEPS[: len(ranks)] * np.arange(count) + random.random((len(ranks), 1))
        twelfths = (12 * steps).astype(np.intp) % 12
        cards = 4 * ranks
        left = np.zeros(count, dtype=np.intp)
        for place, rank in enumerate(ranks):
            # Equal ranks stand together, and each takes a suit that the ones before have left.
            fresh = self._suits_left.take(rank)
            left = np.where(rank == ranks[place - 1], left, fresh) if place else fresh
            suit = SUIT_BY_TWELFTH.take(12 * left + twelfths[place])
            cards[place] += suit
            left ^= 1 << suit
        return completed(self._board, cards.T)
