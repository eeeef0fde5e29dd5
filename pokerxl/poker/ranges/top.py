"""The top hands, in order of their equity against three random hands."""

import json
from functools import cache

from pokerxl.poker import holdings
from pokerxl.poker.errors import PokerError
from pokerxl.poker.games import Game
from pokerxl.poker.tables import order_path


@cache
def order(game: Game) -> list[int]:
    """The game's classes, best first."""
    cells = {holdings.class_name(cell): cell for cell in range(169)}
    return [cells[name] for name in json.loads(order_path(game).read_bytes())]


def _class_count(share: float, game: Game) -> int:
    """How many whole classes come nearest to the share. Any share above 0 has the best one."""
    if share > 1:
        raise PokerError("is more than 100% of the hands")
    sizes = [len(holdings.MEMBERS[cell]) for cell in order(game)]
    left, count = share * sum(sizes), 0
    while count < len(sizes) and sizes[count] / 2 <= left:
        left -= sizes[count]
        count += 1
    return max(count, int(share > 0))


def between(start: float, stop: float, game: Game) -> list[int]:
    """The holdings that are in the top `stop` of all hands but not in the top `start`."""
    cells = order(game)[_class_count(start, game) : _class_count(stop, game)]
    return [holding for cell in cells for holding in holdings.MEMBERS[cell]]
