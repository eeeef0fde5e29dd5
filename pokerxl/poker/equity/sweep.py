"""Two ranges on given boards, without comparing each hand with each other.

On each board, villain's weight is added up by strength, so that what a hand of hero's beats is
one look-up. The same sums are kept for each card, to take away the hands that hero blocks.
"""

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Floats, Integers
from pokerxl.poker.equity.spot import Player
from pokerxl.poker.evaluator import BLOCKED, Evaluator
from pokerxl.poker.games import Game

# Boards go through in batches that keep the sums within the processor's cache.
SUMS_AT_ONCE = 80_000
MOST_BOARDS_AT_ONCE = 2048


def _levels(pieces: Integers) -> tuple[Integers, int]:
    """Number the values on each board (column) from 1 without gaps. Also the level of BLOCKED."""
    rows = np.flatnonzero(((pieces > 0) & (pieces < BLOCKED)).any(axis=1))
    by_board = np.ascontiguousarray(pieces[rows].T)
    order = np.argsort(by_board, axis=1, kind="stable")
    order += len(rows) * np.arange(len(by_board), dtype=np.intp)[:, None]
    steps = np.diff(by_board.take(order), axis=1, prepend=np.int16(0)) > 0
    by_board.ravel()[order] = steps.cumsum(axis=1, dtype=np.int16) + np.int16(1)
    levels = np.ones_like(pieces)
    levels[rows] = by_board.T
    blocked = pieces == BLOCKED
    top = int((levels * ~blocked).max()) + 1
    return np.maximum(levels, blocked * np.int16(top)), top


class Sweep:
    def __init__(self, game: Game, hero: Player, villain: Player) -> None:
        self._hero = hero
        self._evaluator = Evaluator(game, np.concatenate([hero.holdings, villain.holdings]))
        # Whole numbers add and subtract exactly, so a hand that cannot win gets exactly 0.
        self._weights = np.rint(villain.weights * 10.0**holdings.WEIGHT_DECIMALS)[:, None]
        same = np.zeros(holdings.COUNT)
        same[villain.holdings] = self._weights[:, 0]
        self._same_hand = same[hero.holdings, None]
        # Bin 0 is for every card that only one of the players can hold.
        shared = np.ones(52, dtype=np.bool_)
        for player in (hero, villain):
            shared &= np.bincount(player.hands.ravel(), minlength=52) > 0
        bins = shared.cumsum(dtype=np.intp) * shared
        self._bins = int(bins.max()) + 1
        self._hero_bins, self._villain_bins = bins[hero.hands.T], bins[villain.hands.T]

    def _unblocked(self, levels: Integers, top: int) -> Floats:
        """Sums by level, bin and board, such that those of a hand's two cards add up to the
        weight at or below the level of villain's hands that it does not block."""
        boards = levels.shape[1]
        places = levels * np.intp(self._bins * boards) + np.arange(boards, dtype=np.intp)
        places = places + boards * self._villain_bins[:, :, None]
        weights = np.broadcast_to(self._weights, places.shape).ravel()
        sums = np.bincount(places.ravel(), weights, minlength=(top + 1) * self._bins * boards)
        by_level = sums.reshape(top + 1, self._bins, boards)
        for level in range(1, top - 1):
            by_level[level + 1] += by_level[level]
        # Each hand is in two bins, and each of hero's two cards brings half of the total.
        half = np.ones(self._bins) @ by_level / 4
        by_level[:, 0] = 0
        result: Floats = np.subtract(half[:, None], by_level, out=by_level)
        return result

    def _batch(self, levels: Integers, top: int) -> Floats:
        """The weight beaten, tied and faced, by hero's hand and board."""
        own, boards = levels[: len(self._same_hand)], levels.shape[1]
        sums = self._unblocked(levels[len(own) :], top)
        step = self._bins * boards
        places = own * np.intp(step) + np.arange(-step, boards - step, dtype=np.intp)
        first, second = places + boards * self._hero_bins[:, :, None]
        below, up_to = sums.ravel(), sums.ravel()[step:]
        result = np.empty((3, *own.shape))
        beaten, tied, faced = result
        np.add(below.take(first), below.take(second), out=beaten)
        np.add(up_to.take(first), up_to.take(second), out=tied)
        sums[top - 1].take(self._hero_bins, axis=0).sum(axis=0, out=faced)
        # Villain's copy of hero's very hand was taken away for both of its cards.
        result[1:] += self._same_hand
        tied -= beaten
        result *= own < top
        return result

    def tallies(self, boards: Integers) -> tuple[Floats, Floats]:
        """The weight of the wins, the ties and all showdowns (rows): by hero's hand; by board."""
        by_hand, by_board = np.zeros((3, len(self._same_hand))), []
        for start in range(0, len(boards), MOST_BOARDS_AT_ONCE):
            pieces, top = _levels(
                self._evaluator.pieces(boards[start : start + MOST_BOARDS_AT_ONCE])
            )
            levels = self._evaluator.assemble(pieces)
            size = max(8, SUMS_AT_ONCE // (top * self._bins + len(levels)))
            for batch in range(0, levels.shape[1], size):
                found = self._batch(levels[:, batch : batch + size], top)
                by_hand += found @ np.ones(found.shape[2])
                by_board.append(self._hero.weights @ found)
        scale = 10.0**-holdings.WEIGHT_DECIMALS
        return by_hand * self._hero.weights * scale, np.hstack(by_board) * scale
