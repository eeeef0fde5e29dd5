"""What each holding has made of a board, in the classes that players use."""

from functools import lru_cache

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.arrays import Flags
from pokerxl.poker.cards import ACE, Cards
from pokerxl.poker.evaluator import Evaluator, lookups
from pokerxl.poker.games import Category, Game
from pokerxl.poker.hands import Hand, hand_of_cards, straight_top

# The made hands within each category, best first. Every holding is in exactly one.
MADE = {
    Category.STRAIGHT_FLUSH: ("straight flush",),
    Category.QUADS: ("quads",),
    Category.FULL_HOUSE: ("full house",),
    Category.FLUSH: ("flush",),
    Category.STRAIGHT: ("straight",),
    Category.TRIPS: ("set", "trips"),
    Category.TWO_PAIR: ("two pair",),
    Category.PAIR: ("overpair", "top pair", "middle pair", "weak pair"),
    Category.HIGH_CARD: ("ace high", "no made hand"),
}
DRAWS = ("flush draw", "open-ended", "gutshot", "overcards", "backdoor flush draw")


def made_hands(game: Game) -> tuple[str, ...]:
    """Best first."""
    return tuple(name for category in reversed(game.ranking) for name in MADE[category])


def _pair(rank: int, board: list[int]) -> str:
    top, second = [*sorted(set(board), reverse=True), -1][:2]
    if rank >= top:
        return "overpair" if rank > top else "top pair"
    return "middle pair" if rank >= second else "weak pair"


def _made(hand: Hand, hole: tuple[int, int], board: list[int], shared: Hand) -> str:
    """`shared` is what the board makes alone. A better kicker for it is not a hit."""
    if hand.category in (Category.PAIR, Category.TWO_PAIR):
        pairs = hand.ranks[: 1 if hand.category is Category.PAIR else 2]
        own = [rank for rank in pairs if board.count(rank) < 2]
        if own:
            return "two pair" if len(own) == 2 else _pair(own[0], board)
    elif hand.category in (Category.TRIPS, Category.QUADS):
        if (hand.level, hand.ranks[0]) > (shared.level, shared.ranks[0]):
            is_trips = hand.category is Category.TRIPS and hole[0] != hole[1]
            return "trips" if is_trips else MADE[hand.category][0]
    elif hand.category is not Category.HIGH_CARD and hand > shared:
        return MADE[hand.category][0]
    return "ace high" if ACE in hole and hand > shared else "no made hand"


def _straight_draw(hole: tuple[int, int], board: list[int], game: Game) -> list[str]:
    ranks = sum(
        straight_top([*hole, *board, rank], game) > straight_top([*board, rank], game)
        for rank in game.ranks
    )
    return ["open-ended" if ranks > 1 else "gutshot"] if ranks else []


def _classes(hand: Hand, hole: tuple[int, int], suited: int, board: Cards, game: Game) -> list[str]:
    """`suited` counts the cards, with the board's, in the longer of the holding's suits."""
    ranks = [card // 4 for card in board]
    made = _made(hand, hole, ranks, hand_of_cards(board, game))
    found = [made]
    if len(board) == 5:
        return found
    if hand.level < game.ranking.index(Category.FLUSH):
        found += ["flush draw"] * (suited == 4)
        found += ["backdoor flush draw"] * (suited == 3 and len(board) == 3)
    if hand.level < game.ranking.index(Category.STRAIGHT):
        found += _straight_draw(hole, ranks, game)
    if made in MADE[Category.HIGH_CARD] and min(hole) > max(ranks):
        found.append("overcards")
    return found


@lru_cache(maxsize=64)
def hits(game: Game, board: Cards) -> dict[str, Flags]:
    """For each made hand and then each draw, which holdings have it."""
    held = np.flatnonzero(holdings.live(game, board))
    cards = np.array([board], dtype=np.intp)
    values = Evaluator(game, held).values(cards)[:, 0]
    on_board = np.bincount(cards[0] % 4, minlength=4)
    suited = on_board[holdings.CARDS[held] % 4].max(axis=1) + 1 + holdings.SUITED[held]
    kinds: dict[tuple[int, ...], list[int]] = {}
    columns = (held, values, holdings.HIGH[held], holdings.LOW[held], suited)
    for holding, *kind in np.column_stack(columns).tolist():
        kinds.setdefault(tuple(kind), []).append(holding)
    result = {name: np.zeros(holdings.COUNT, np.bool_) for name in made_hands(game) + DRAWS}
    hands = lookups.five_cards(game).hands
    for (value, high, low, count), members in kinds.items():
        for name in _classes(hands[value], (high, low), count, board, game):
            result[name][members] = True
    return result
