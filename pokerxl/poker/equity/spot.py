"""A question about equity: who may hold what, and which cards are known."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from math import comb

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Floats, Integers
from pokerxl.poker.cards import Cards, choose, mask, masks
from pokerxl.poker.errors import PokerError
from pokerxl.poker.games import Game

MOST_PLAYERS = 10
NO_DEAL = "no deal was found that gives every player a hand, as their ranges need the same cards"

# A range of holdings, or a named hand. No cards at all is a random Omaha hand.
Holder = Floats | Cards


@dataclass(frozen=True, eq=False)
class Player:
    hands: Integers
    """A row of cards for each hand that the player may hold."""
    weights: Floats

    @cached_property
    def masks(self) -> Integers:
        return masks(self.hands)

    @cached_property
    def holdings(self) -> Integers:
        """The hands as holdings, in a game of two hole cards."""
        result: Integers = holdings.INDEX[self.hands[:, 0], self.hands[:, 1]]
        return result

    @property
    def named(self) -> bool:
        return len(self.hands) == 1


def holder_of(weights: Floats) -> Holder:
    """A range of one holding is a named hand, whatever its weight."""
    held = np.flatnonzero(weights > 0)
    return tuple(holdings.CARDS[held[0]].tolist()) if len(held) == 1 else weights


@dataclass(frozen=True, eq=False)
class Spot:
    game: Game
    holders: tuple[Holder, ...]
    board: Cards = ()
    dead: Cards = ()

    def digest(self) -> bytes:
        """The same for the same question, however it was typed."""
        digest = hashlib.sha256(
            repr((self.game.name, sorted(self.board), sorted(self.dead))).encode()
        )
        for holder in self.holders:
            digest.update(
                repr(sorted(holder)).encode() if isinstance(holder, tuple) else holder.data
            )
        return digest.digest()

    @cached_property
    def named(self) -> list[Cards]:
        """Each player's cards, where they are certain."""
        return [holder if isinstance(holder, tuple) else () for holder in self.holders]

    @cached_property
    def known(self) -> set[int]:
        return {*self.board, *self.dead}.union(*self.named)

    @cached_property
    def deck(self) -> list[int]:
        """The cards that nobody is known to have."""
        return [card for card in self.game.deck if card not in self.known]

    @property
    def to_come(self) -> int:
        return 5 - len(self.board)

    @property
    def left_after_deal(self) -> int:
        return len(self.game.deck) - len(self.known) - self.game.hole_cards * self.named.count(())

    @property
    def runouts(self) -> int:
        return comb(len(self.deck), self.to_come)

    @cached_property
    def players(self) -> list[Player]:
        """The players, less the hands that need a known card. Equal ranges share one object."""
        if self.left_after_deal < self.to_come:
            raise PokerError("too few cards are left to deal every hand and the board")
        keys = [each if isinstance(each, tuple) else each.tobytes() for each in self.holders]
        made = {
            key: self._player(each)
            for key, each in dict(zip(keys, self.holders, strict=True)).items()
        }
        return [made[key] for key in keys]

    def _player(self, holder: Holder) -> Player:
        if isinstance(holder, tuple):
            if holder:
                return Player(np.array([sorted(holder, reverse=True)], dtype=np.intp), np.ones(1))
            hands = choose(self.deck, self.game.hole_cards)
            return Player(hands, np.ones(len(hands)))
        held = np.flatnonzero((holder > 0) & (holdings.MASKS & mask(self.known) == 0))
        if not len(held):
            raise PokerError(NO_DEAL)
        return Player(holdings.CARDS[held], holder[held])
