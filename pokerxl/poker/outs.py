"""Which next cards get a hand there."""

from itertools import combinations

from pokerxl.poker.cards import Cards, reading_order
from pokerxl.poker.evaluator import best_hand, best_hands
from pokerxl.poker.games import Category, Game
from pokerxl.poker.hands import hand_of_cards


def _board_level(game: Game, board: Cards) -> int:
    """The category that everyone has. In Omaha only three of the board's cards can play."""
    playing = len(board) if game.hole_cards == 2 else 3
    return max(hand_of_cards(cards, game).level for cards in combinations(board, playing))


def outs(game: Game, hand: Cards, board: Cards, target: Category | Cards, dead: Cards) -> list[int]:
    """The cards that reach a category, or that beat an opponent's cards, from the aces down."""
    seen = {*hand, *board, *dead, *(target if isinstance(target, tuple) else ())}
    unseen = sorted(set(game.deck) - seen, key=reading_order)
    if not unseen:
        return []
    boards = [(*board, card) for card in unseen]
    made = best_hands(game, hand, boards)
    if isinstance(target, tuple):
        theirs = best_hands(game, target, boards)
        return [card for card, own, other in zip(unseen, made, theirs, strict=True) if own > other]
    needed = max(game.ranking.index(target), best_hand(game, hand, board).level + 1)
    return [
        card
        for card, own, shared in zip(unseen, made, boards, strict=True)
        if own.level >= needed and own.level > _board_level(game, shared)
    ]
