"""The values of many holdings on many boards at once. A higher value wins."""

from itertools import combinations

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Integers
from pokerxl.poker.cards import Cards
from pokerxl.poker.evaluator import lookups, multisets
from pokerxl.poker.evaluator.lookups import BLOCKED, RANK_PAIR, SUIT_PART
from pokerxl.poker.games import Game
from pokerxl.poker.hands import Hand, hand_of_cards

__all__ = ["BLOCKED", "Evaluator", "best_hand", "best_hands", "holdings_of", "own_board_values"]


def holdings_of(hands: Integers) -> Integers:
    """For each hand (row of cards), the holdings that it can play: one, or six in Omaha."""
    first, second = zip(*combinations(range(hands.shape[-1]), 2), strict=True)
    return holdings.INDEX.take(52 * hands.take(first, -1).astype(np.intp) + hands.take(second, -1))


def distinct(items: Integers, limit: int) -> tuple[Integers, Integers]:
    """The distinct items, all below the limit, and the place of each item among them."""
    present = np.zeros(limit, dtype=np.bool_)
    present[items] = True
    return np.flatnonzero(present), (present.cumsum(dtype=np.intp) - 1)[items]


class Evaluator:
    """Evaluates a list of holdings. What several have in common is looked up only once."""

    def __init__(self, game: Game, held: Integers) -> None:
        self._game = game
        self._pairs, pair_rows = distinct(RANK_PAIR[held], 91)
        suits = holdings.CARDS[held].T % 4
        parts, part_rows = distinct(92 * suits + SUIT_PART[suits, held], 4 * 92)
        self._parts = [parts[parts // 92 == suit] % 92 for suit in range(4)]
        self._rows = np.vstack([pair_rows, part_rows + len(self._pairs)])

    def pieces(self, boards: Integers) -> Integers:
        """A row for each pair of ranks and each part of a suit, and a column for each board."""
        by_ranks = lookups.by_ranks(self._game, boards.shape[1])
        by_suit, bits = lookups.by_suit(self._game), lookups.suit_bits(boards)
        looked_up = [by_ranks.take(multisets.index(boards // 4), axis=0).T[self._pairs]]
        looked_up += [
            by_suit.take(ranks, axis=0).T[parts]
            for ranks, parts in zip(bits, self._parts, strict=True)
        ]
        pieces = np.ascontiguousarray(np.concatenate(looked_up))
        # A flush on the board serves a holding with no card of its suit.
        plain = pieces[: len(self._pairs)]
        np.maximum(plain, by_suit.take(92 * bits).max(axis=0), out=plain)
        return pieces

    def assemble(self, pieces: Integers) -> Integers:
        """The best of each holding's three pieces."""
        best: Integers = pieces.take(self._rows[0], axis=0)
        for rows in self._rows[1:]:
            np.maximum(best, pieces.take(rows, axis=0), out=best)
        return best

    def values(self, boards: Integers) -> Integers:
        """A row for each holding and a column for each board, which is a row of 3 to 5 cards."""
        return self.assemble(self.pieces(boards))


def own_board_values(game: Game, held: Integers, boards: Integers) -> Integers:
    """Values by player, deal and board, where each deal has boards of its own.

    `held` is by player, deal and holding, and `boards` by deal, board and card.
    """
    by_ranks, by_suit = lookups.by_ranks(game, 5), lookups.by_suit(game)
    rank_rows = 91 * multisets.index(boards // 4)
    bits = lookups.suit_bits(boards)
    # Only a suit with three cards on the board matters, and at most one has them.
    deal, board = np.nonzero((counts := np.bitwise_count(bits)).max(axis=0) >= 3)
    suit = counts[:, deal, board].argmax(axis=0)
    suit_rows = 92 * bits[suit, deal, board]
    values = np.zeros((len(held), *rank_rows.shape), dtype=np.int16)
    for value, hands in zip(values, held, strict=True):
        flush = np.zeros(len(deal), dtype=np.int16)
        for holding in hands.T:
            np.maximum(value, by_ranks.take(rank_rows + RANK_PAIR[holding, None]), out=value)
            part = SUIT_PART.T[holding].take(4 * deal + suit)
            np.maximum(flush, by_suit.take(suit_rows + part), out=flush)
        value[deal, board] = np.maximum(value[deal, board], flush)
    return values


def best_hands(game: Game, hole: Cards, boards: list[Cards]) -> list[Hand]:
    """What one player's cards make on each board."""
    evaluator = Evaluator(game, holdings_of(np.array(hole, dtype=np.intp)))
    values = evaluator.values(np.array(boards, dtype=np.intp)).max(axis=0)
    return [lookups.five_cards(game).hands[value] for value in values.tolist()]


def best_hand(game: Game, hole: Cards, board: Cards) -> Hand:
    """The same for one board, which may be empty."""
    if board:
        return best_hands(game, hole, [board])[0]
    return max(hand_of_cards(cards, game) for cards in combinations(hole, 2))
