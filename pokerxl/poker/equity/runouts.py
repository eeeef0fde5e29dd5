"""Whole boards, each a row of five cards: all that can come, or a sample of them."""

from collections.abc import Sequence

import numpy as np

from pokerxl.poker.arrays import Floats, Integers
from pokerxl.poker.cards import Cards, choose
from pokerxl.poker.evaluator import multisets

# For each set of suits as 4 bits, its suits in turn. Twelve is a multiple of any number of them.
SUITS_IN_TURN = np.array(
    [(([suit for suit in range(4) if bits >> suit & 1] or [0]) * 12)[:12] for bits in range(16)],
    dtype=np.intp,
)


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
    """Every runout is equally likely, and a sample is spread evenly over the sets of ranks."""

    def __init__(self, board: Cards, deck: Sequence[int]) -> None:
        left = np.bincount(np.array(deck, dtype=np.intp), minlength=52).reshape(13, 4)
        self._board = board
        self._suits_left = left @ (1 << np.arange(4, dtype=np.intp))
        self._cumulative = multisets.ways(5 - len(board), left.sum(axis=1)).cumsum()

    def sample(self, count: int, random: "np.random.Generator") -> Integers:
        ranks = multisets.ranks(5 - len(self._board))[evenly(self._cumulative, count, random)].T
        turns = random.integers(12, size=ranks.shape, dtype=np.intp)
        cards = 4 * ranks
        left = np.zeros(count, dtype=np.intp)
        for place, rank in enumerate(ranks):
            # Equal ranks stand together, and each takes a suit that the ones before have left.
            fresh = self._suits_left.take(rank)
            left = np.where(rank == ranks[place - 1], left, fresh) if place else fresh
            suit = SUITS_IN_TURN.take(12 * left + turns[place])
            cards[place] += suit
            left ^= 1 << suit
        return completed(self._board, cards.T)
