"""A tournament as it stands in cells: stacks with empty seats among them, and prizes."""

from dataclasses import dataclass

import numpy as np

from pokerxl.formulas import cells, numbers
from pokerxl.formulas.declaration import Cells, Spill, Value
from pokerxl.poker.arrays import Flags, Floats
from pokerxl.poker.errors import PokerError, naming, quote

MOST_PLAYERS = 20_000
MOST_PLAYERS_IN_A_TABLE = 200
WIDEST_STACK_RATIO = 1e15
SMALLEST_STACK = 1e-18


@dataclass(frozen=True)
class Seats:
    source: Cells
    taken: Flags
    """For each cell, whether a player sits there."""
    stacks: Floats
    """For each player."""

    def player(self, argument: str, value: Cells) -> int | None:
        """The player in the cell with this number, or None for an empty seat."""
        with naming(argument):
            seat = numbers.whole_number(value)
            if not 1 <= seat <= len(self.taken):
                raise PokerError(f"{quote(seat)} is not a seat from 1 to {len(self.taken)}")
        return int(self.taken[: seat - 1].sum()) if self.taken[seat - 1] else None

    def opponents(self, hero: Cells, villain: Cells) -> tuple[int, int]:
        players = []
        for argument, value in (("hero", hero), ("villain", villain)):
            player = self.player(argument, value)
            if player is None or self.stacks[player] == 0:
                raise PokerError(f"{argument}: seat {quote(cells.single(value))} has no chips")
            players.append(player)
        if players[0] == players[1]:
            raise PokerError(f"villain: {quote(cells.single(villain))} is the same seat as hero")
        return players[0], players[1]

    def posted(self, value: Cells) -> Floats:
        with naming("posted"):
            amounts = [numbers.amount(each, 0) for each in cells.flat(value)]
            if not any(amounts):
                return np.zeros(len(self.stacks))
            trimmed = cells.is_whole_column(value) or cells.is_whole_column(self.source)
            seats = len(self.taken)
            if any(amounts[seats:]) or (len(amounts) != seats and not trimmed):
                raise PokerError(f"has {len(amounts)} cells, but stacks has {seats}")
            posted, held = np.zeros(seats), np.zeros(seats)
            posted[: len(amounts)] = amounts[:seats]
            held[self.taken] = self.stacks
            for seat in np.flatnonzero(posted > held)[:1]:
                raise PokerError(
                    f"{quote(float(posted[seat]))} is more than the stack of {held[seat]:.15g} "
                    f"in seat {seat + 1}"
                )
        return posted[self.taken]

    def results(self, values: list[float], player: Cells = None) -> Spill:
        """One value a player, in the shape of the stacks; or the value of one of them."""
        with naming("player"):
            wanted = cells.single(player)
        if wanted is not None:
            found = self.player("player", wanted)
            return "" if found is None else values[found]
        each = iter(values)
        spread: list[Value] = [next(each) if taken else "" for taken in self.taken.tolist()]
        return cells.shaped_like(self.source, spread)

    def by_seat(self, by_player: Floats) -> Floats:
        """A row for each seat, with NaN in the empty ones."""
        spread = np.full((len(self.taken), by_player.shape[1]), np.nan)
        spread[self.taken] = by_player
        return spread


def _amounts(found: list[float | str]) -> Floats:
    if len(found) > 1 and isinstance(found[0], str) and not any(map(str.isdigit, found[0])):
        raise PokerError(f"{quote(found[0])} is not a number; leave any heading out of the range")
    return np.array([numbers.amount(each) for each in found], dtype=np.float64)


def seats(value: Cells, *, as_table: bool = False) -> Seats:
    with naming("stacks"):
        found = cells.flat(value)
        players = [each for each in found if each is not None]
        most = MOST_PLAYERS_IN_A_TABLE if as_table else MOST_PLAYERS
        if len(players) > most:
            raise PokerError(f"{len(players):,} players are more than the limit of {most:,}")
        if as_table and len(found) > 5 * most:
            raise PokerError(f"{len(found):,} seats are more than the limit of {5 * most:,}")
        stacks = _amounts(players)
        if not stacks.any():
            raise PokerError("no player has any chips")
        smallest = float(stacks[stacks > 0].min())
        if smallest < max(stacks.max() / WIDEST_STACK_RATIO, SMALLEST_STACK):
            raise PokerError(
                f"{quote(smallest)} is too small: the limit is 1/{WIDEST_STACK_RATIO:g} "
                "of the largest stack"
            )
    return Seats(value, np.array([each is not None for each in found], dtype=np.bool_), stacks)


def payouts(value: Cells) -> Floats:
    with naming("payouts"):
        found = cells.flat(value)
        places = [place for place, each in enumerate(found) if each is not None]
        if not places:
            raise PokerError("holds no prizes")
        prizes = np.zeros(places[-1] + 1)
        prizes[places] = _amounts([each for each in found if each is not None])
        # Prizes that a sheet has calculated can differ in their last digit and still be equal.
        for place in np.flatnonzero(prizes[1:] > prizes[:-1] * (1 + 1e-14))[:1]:
            above = "a blank" if found[place] is None else quote(found[place])
            raise PokerError(
                f"the prizes rise from {above} for place {place + 1} to {quote(found[place + 1])} "
                f"for place {place + 2}; list them from first place down, with no gaps"
            )
    return np.minimum.accumulate(prizes)
