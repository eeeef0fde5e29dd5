"""Two tables that give any hand's value, built on first use.

A value is a hand's place among all five-card hands. Without flushes it depends only on the ranks
of the board and of the holding. A flush depends only on their cards in one suit. A hand is worth
the larger of the two, and an Omaha hand the largest over its six holdings.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Integers
from pokerxl.poker.cards import choose
from pokerxl.poker.evaluator import multisets
from pokerxl.poker.games import Game
from pokerxl.poker.hands import Hand, hand_of

BLOCKED = np.int16(32767)
"""The value of a holding that shares a card with the board."""

# What a holding has in one suit: nothing, one rank or two, as 13 bits.
SUIT_PARTS = np.concatenate(
    [(1 << choose(range(13), count).astype(np.intp)).sum(axis=1) for count in range(3)]
)
_PART_NUMBERS = np.zeros(1 << 13, dtype=np.intp)
_PART_NUMBERS[SUIT_PARTS] = np.arange(len(SUIT_PARTS), dtype=np.intp)


def suit_bits(cards: Integers) -> Integers:
    """For each suit (first axis), the ranks that each row of cards has in it, as 13 bits."""
    places = np.arange(52, dtype=np.int64)
    packed = (np.int64(1) << 13 * (places % 4) + places // 4).take(np.moveaxis(cards, -1, 0))
    shifts = 13 * places[:4].reshape(4, *[1] * (cards.ndim - 1))
    result: Integers = (packed.sum(axis=0) >> shifts & 8191).astype(np.intp, copy=False)
    return result


RANK_PAIR = multisets.index(holdings.CARDS // 4)
"""Each holding's column in `by_ranks`."""
SUIT_PART = _PART_NUMBERS[suit_bits(holdings.CARDS)]
"""Each holding's column in `by_suit`, for each suit (rows)."""


class FiveCards(NamedTuple):
    hands: list[Hand]
    """By value."""
    unsuited: Integers
    """The value of each multiset of five ranks."""
    suited: Integers
    """The value of five ranks in one suit, by their 13 bits."""


@cache
def five_cards(game: Game) -> FiveCards:
    rank_sets = multisets.ranks(5).tolist()
    unsuited = {
        index: hand_of(ranks, False, game)
        for index, ranks in enumerate(rank_sets)
        if game.lowest_rank <= ranks[0] < ranks[4]
    }
    suited = {
        sum(1 << rank for rank in ranks): hand_of(list(ranks), True, game)
        for ranks in combinations(game.ranks, 5)
    }
    hands = sorted([*unsuited.values(), *suited.values()])
    values = {hand: value for value, hand in enumerate(hands)}

    def table(size: int, found: dict[int, Hand]) -> Integers:
        result = np.zeros(size, dtype=np.int16)
        result[list(found)] = [values[hand] for hand in found.values()]
        return result

    return FiveCards(hands, table(len(rank_sets), unsuited), table(1 << 13, suited))


def _best_of_board(values: Integers, used: int, board_size: int) -> Integers:
    """From a row for each multiset of `used` cards, the best row within each whole board."""
    boards = multisets.ranks(board_size)
    best = np.zeros((len(boards), values.shape[1]), dtype=np.int16)
    for cards in combinations(range(board_size), used):
        np.maximum(best, values[multisets.index(boards[:, cards])], out=best)
    return best


@cache
def by_ranks(game: Game, board_size: int) -> Integers:
    """The value without flushes, by the board's multiset (rows) and the holding's."""
    five = five_cards(game).unsuited
    low, high = multisets.ranks(2).T
    with_one = five[multisets.grow(4)]
    best = _best_of_board(with_one[multisets.grow(3)[:, low], high], 3, board_size)
    if game.hole_cards == 2:
        one = np.maximum(
            _best_of_board(with_one, 4, board_size), _best_of_board(five[:, None], 5, board_size)
        )
        best = np.maximum(best, np.maximum(one[:, low], one[:, high]))
    return np.ascontiguousarray(best)


def _best_of_bits(values: Integers) -> Integers:
    """For each 13 bits (rows), the best value that any of their subsets has."""
    best = values.copy()
    for rank in range(13):
        halves = best.reshape(1 << (12 - rank), 2, -1)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return best


@cache
def by_suit(game: Game) -> Integers:
    """The value of the flush, or 0, by the board's ranks in a suit (rows) and the holding's."""
    board, part = np.arange(1 << 13, dtype=np.int16)[:, None], SUIT_PARTS.astype(np.int16)
    five = five_cards(game).suited
    if game.hole_cards == 2:
        best = _best_of_bits(five).take(board | part)
    else:
        best = _best_of_bits(five.take(board | part) * (np.bitwise_count(part) == 2))
    return np.where(board & part, BLOCKED, best)
