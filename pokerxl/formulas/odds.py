"""The numeric formulas for outs and pot odds. Each takes ranges of cells, and spills."""

from typing import Annotated

from pokerxl.formulas import choices, numbers
from pokerxl.formulas.arguments import Equity, Game
from pokerxl.formulas.cells import Cell, spill
from pokerxl.formulas.declaration import Cells, Spill, formula
from pokerxl.poker import odds
from pokerxl.poker.errors import naming

GROUP = "Outs and pot odds"

Outs = Annotated[Cells, "The number of cards that help. Discounted outs such as 8.5 are allowed."]
Street = Annotated[Cells, "flop-river (the default), flop-turn or turn-river."]
Pot = Annotated[Cells, "What lay in the middle BEFORE the bet. For 50 into 100, this is 100."]
Bet = Annotated[Cells, "The amount to call. For 50 into 100, this is 50."]
Rake = Annotated[Cells, "Chips that the house takes from the final pot. Default 0."]
Implied = Annotated[Cells, "Further chips won on later streets when the hand wins. Default 0."]


def _outs(value: Cell) -> float:
    with naming("outs"):
        return numbers.number(value)


def _chips(*values: Cell) -> list[float]:
    chips = []
    for name, value in zip(("pot", "bet", "rake", "implied"), values, strict=True):
        with naming(name):
            chips.append(numbers.absolute_amount(value, 0.0))
    return chips


@formula(GROUP, example=(9, "flop-river"), number_format="0.0%")
def OUTS_PROB(
    outs: Outs,
    street: Street = None,
    game: Game = None,
    known: Annotated[Cells, "How many other cards you have seen, none of them outs."] = None,
) -> Spill:
    """The chance that at least one of the outs comes.

    On the flop 47 cards are unseen (31 in short deck, 45 in Omaha), less `known`; on the turn, one
    fewer. An out is not a win: the opponent may hold a better draw, or improve too. For the chance
    of winning, use `EQUITY`.
    """

    def one(outs: Cell, street: Cell, game: Cell, known: Cell) -> float:
        with naming("known"):
            seen = numbers.whole_number(known, 0)
        return odds.chance_to_hit(_outs(outs), choices.street(street), choices.game(game), seen)

    return spill(one, {"outs": outs}, {"street": street, "game": game, "known": known})


@formula(GROUP, example=(9, "flop-river"), number_format="0.0%")
def OUTS_RULE(outs: Outs, street: Street = None) -> Spill:
    """The rule of thumb: 2% for each out with one card to come, and 4% with two.

    The rule is made for 52 cards. With two cards to come it overshoots from 7 outs up, and nothing
    caps it at 100%. `OUTS_PROB` is exact.
    """

    def one(outs: Cell, street: Cell) -> float:
        return odds.rule_of_thumb(_outs(outs), choices.street(street))

    return spill(one, {"outs": outs}, {"street": street})


@formula(GROUP, example=(100, 50), number_format="0.0%")
def POT_ODDS(pot: Pot, bet: Bet, rake: Rake = None, implied: Implied = None) -> Spill:
    """The equity at which a call breaks even. The pot is what lay in the middle before the bet,
    so 50 into 100 needs 25%.

    It is bet / (pot + 2 × bet − rake + implied).

    Facing a raise, `bet` is what you must add, and `pot` is everything in the middle except that
    unmatched part. You bet 50 into 100 and are raised to 150: you must add 100, and the pot is
    100 + 50 + 50, so `POT_ODDS(200, 100)` is 25%.
    """

    def one(*chips: Cell) -> float:
        return odds.break_even_equity(*_chips(*chips))

    return spill(one, {"pot": pot, "bet": bet}, {"rake": rake, "implied": implied})


@formula(GROUP, example=(0.3, 100, 50), number_format="#,##0.00")
def CALL_EV(
    equity: Equity, pot: Pot, bet: Bet, rake: Rake = None, implied: Implied = None
) -> Spill:
    """What calling gains over folding, in chips. The pot is what lay in the middle before the
    bet, so 50 into 100 breaks even at 25%.

    It is equity × (pot + 2 × bet − rake + implied) − bet. It assumes that the call ends the
    betting, so that you see the showdown at no further cost. `POT_ODDS` shows how to enter a raise.
    """

    def one(equity: Cell, *chips: Cell) -> float:
        with naming("equity"):
            share = numbers.probability(equity)
        return odds.call_value(share, *_chips(*chips))

    return spill(
        one, {"equity": equity, "pot": pot, "bet": bet}, {"rake": rake, "implied": implied}
    )
