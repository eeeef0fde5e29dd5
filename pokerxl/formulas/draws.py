"""The formulas that look at one hand on a board."""

from typing import Annotated

from pokerxl.formulas import card_cells, choices, hand_classes
from pokerxl.formulas.arguments import AnyBoard, Dead, Game, OpenBoard
from pokerxl.formulas.declaration import Cells, formula
from pokerxl.formulas.odds import GROUP
from pokerxl.poker import cards
from pokerxl.poker.evaluator import best_hand
from pokerxl.poker.outs import outs

Hand = Annotated[Cells, "Your hole cards, such as 9h8h."]
Target = Annotated[
    Cells,
    "The category to reach, such as flush (default: straight or better); "
    "or an opponent's cards to beat, such as AsKd.",
]


def _outs(hand: Cells, board: Cells, target: Cells, dead: Cells, game: Cells) -> list[int]:
    chosen = choices.game(game)
    own = card_cells.hole_cards("hand", hand, chosen)
    shown = card_cells.board(board, chosen, (3, 4), own)
    gone = card_cells.cards("dead", dead, chosen, own + shown)
    return outs(chosen, own, shown, hand_classes.target(target, chosen, own + shown + gone), gone)


@formula(GROUP, example=("9h8h", "Kh7c6h"), number_format="0")
def OUTS(
    hand: Hand, board: OpenBoard, target: Target = None, dead: Dead = None, game: Game = None
) -> float:
    """How many next cards lift the hand to the target category or better, or put it ahead of an
    opponent's cards. Each card counts once.

    A card does not count if the board then shows the same category to everyone. If the hand has
    reached the target already, the card must lift it to a higher category. The categories are
    high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind and
    straight flush, ranked as in the game.

    Against an opponent's cards, the card must leave the hand strictly ahead, so a tie is no out.
    An out is not a win: on the flop, the river may turn the hand around again.
    """
    return float(len(_outs(hand, board, target, dead, game)))


@formula(GROUP, example=("9c8d", "Kc7h6s"))
def OUTS_LIST(
    hand: Hand, board: OpenBoard, target: Target = None, dead: Dead = None, game: Game = None
) -> str:
    """The cards that OUTS counts, as text, from the aces down. Blank if there are none."""
    return cards.names(_outs(hand, board, target, dead, game), " ")


@formula(GROUP, example=("KsKd", "Kh9c9d"))
def HAND_NAME(hand: Hand, board: AnyBoard = None, game: Game = None) -> str:
    """The best hand in words, such as "Full house, kings full of nines".

    With no board, `hand` may also be all five to seven cards, except in Omaha.
    """
    chosen = choices.game(game)
    own = card_cells.cards("hand", hand, chosen)
    shown = card_cells.board(board, chosen, (0, 3, 4, 5), own)
    if not shown and chosen.hole_cards == 2 and 5 <= len(own) <= 7:
        return best_hand(chosen, own[:2], own[2:]).name
    return best_hand(chosen, card_cells.hole_cards("hand", hand, chosen), shown).name
