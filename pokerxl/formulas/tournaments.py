"""The formulas for ICM, deals and all-ins."""

from typing import Annotated

from pokerxl.formulas import cells, choices, numbers, seats
from pokerxl.formulas.arguments import Equity
from pokerxl.formulas.declaration import Cells, Rows, Spill, formula
from pokerxl.poker.errors import naming
from pokerxl.poker.tournament import all_ins, deals, icm

GROUP = "Tournaments"

Stacks = Annotated[
    Cells, "The players' chips, one cell each. A blank is an empty seat, and 0 has just busted."
]
Payouts = Annotated[Cells, "The prizes, from first place down."]
Player = Annotated[Cells, "One player's cell in stacks, counted from 1. Blank for all players."]
Hero = Annotated[Cells, "The caller's cell in stacks, counted from 1."]
Villain = Annotated[Cells, "The all-in player's cell in stacks, counted from 1."]
Posted = Annotated[
    Cells,
    "Each player's blinds, antes and bets so far, in the shape of stacks. "
    "The stacks are from before these were posted.",
]

MONEY = "#,##0.00"
THREE_LEFT = ([5000, 3000, 2000], [500, 300, 200])
BUBBLE = ([4000, 3000, 2000, 1000], [500, 300, 200])
BLINDS = [100, 200, 0, 0]


def _value(model: icm.Model, stacks: Cells, payouts: Cells, player: Cells) -> Spill:
    table = seats.seats(stacks)
    return table.results(icm.settle(model, table.stacks, seats.payouts(payouts)).tolist(), player)


def _all_in(
    stacks: Cells, payouts: Cells, hero: Cells, villain: Cells, posted: Cells
) -> all_ins.AllIn:
    table = seats.seats(stacks)
    return all_ins.all_in(
        table.stacks, seats.payouts(payouts), *table.opponents(hero, villain), table.posted(posted)
    )


@formula(GROUP, example=THREE_LEFT, number_format=MONEY)
def ICM(stacks: Stacks, payouts: Payouts, player: Player = None) -> Spill:
    """Each player's expected prize by the Independent Chip Model, in the shape of the stacks; or
    one player's.

    This is the Malmuth-Harville model, which knows only stacks and prizes: it ignores skill,
    position and the blinds. It is never sampled, and its relative error is below 1e-9 for up to
    20,000 players.

    An empty seat gives a blank. A stack of 0 takes the lowest open place, and several share those
    places evenly. Missing prizes are 0, and prizes beyond the number of players count as paid
    already. Prizes that rise are an error.
    """
    return _value(icm.icm, stacks, payouts, player)


@formula(GROUP, example=THREE_LEFT[:1], number_format="0.0%")
def ICM_PLACES(stacks: Stacks) -> Rows:
    """The chance of each player (rows) finishing in each place (columns), for up to 200 players.

    An empty seat gives a blank row.
    """
    table = seats.seats(stacks, as_table=True)
    return cells.table(table.by_seat(icm.finishing_places(table.stacks)))


@formula(GROUP, example=THREE_LEFT, number_format=MONEY)
def CHIP_CHOP(stacks: Stacks, payouts: Payouts, player: Player = None) -> Spill:
    """Each player's chip chop: the prize of the next player out, plus the rest of the pool by
    share of the chips.

    On the bubble that prize is 0. A big stack can get more than first prize, and nothing caps it.
    """
    return _value(deals.chip_chop, stacks, payouts, player)


@formula(GROUP, example=(*THREE_LEFT, "icm", 50, 5), number_format=MONEY)
def DEAL(
    stacks: Stacks,
    payouts: Payouts,
    method: Annotated[Cells, "icm (the default), chip or even."] = None,
    reserve: Annotated[Cells, "Money left to play for, taken off first prize. Default 0."] = None,
    unit: Annotated[Cells, "What to round to, such as 1 or 5. Default 0.01."] = None,
) -> Spill:
    """The money that each player locks up in a deal, rounded so that the deal and the reserve
    add up to the pool exactly.

    The reserve may be at most first prize less the prize of the next player out. Amounts are
    rounded down to `unit`, and the units left over go to the largest remainders; ties go to the
    larger stack, then to the earlier seat. Anything smaller than a unit goes to the chip leader.
    """
    table, prizes, model = seats.seats(stacks), seats.payouts(payouts), choices.method(method)
    with naming("reserve"):
        kept = numbers.absolute_amount(reserve, 0.0)
    with naming("unit"):
        step = numbers.absolute_amount(unit, 0.01)
    return table.results(deals.deal(model, table.stacks, prizes, kept, step))


@formula(GROUP, example=(*BUBBLE, 2, 1, BLINDS), number_format="0.0%")
def ICM_ODDS(
    stacks: Stacks, payouts: Payouts, hero: Hero, villain: Villain, posted: Posted = None
) -> float:
    """The equity that hero needs to call villain's all-in, measured in prize money.

    It is (fold − lose) / (win − lose), where each term is hero's ICM value after the hand. Everyone
    else has folded, and if hero folds too, villain takes all that is posted. A split pot counts as
    half a win and half a loss. At showdown a short stack wins at most its own size from each
    player.
    """
    return _all_in(stacks, payouts, hero, villain, posted).equity_needed()


@formula(GROUP, example=(0.6, *BUBBLE, 2, 1, BLINDS), number_format=MONEY)
def ICM_CALL_EV(
    equity: Equity,
    stacks: Stacks,
    payouts: Payouts,
    hero: Hero,
    villain: Villain,
    posted: Posted = None,
) -> float:
    """What calling villain's all-in gains over folding, in prize money.

    The hand is the one that `ICM_ODDS` describes, and at that equity the result is 0.
    """
    with naming("equity"):
        share = numbers.probability(equity)
    return _all_in(stacks, payouts, hero, villain, posted).call_value(share)


@formula(GROUP, example=BUBBLE, number_format="0.00")
def BUBBLE_FACTOR(
    stacks: Stacks, payouts: Payouts, hero: Hero = None, villain: Villain = None
) -> Spill:
    """The prize money that hero risks in an all-in, over the prize money that hero can gain.
    Without hero and villain, the table of every hero (rows) against every villain (columns).

    A factor of 1 is a cash game, and a factor of 2 needs 67% to call. The table takes up to 200
    players. It is blank on the diagonal, for seats with no chips, and where a win gains nothing.
    """
    with naming("hero"):
        named = cells.filled(hero)
    with naming("villain"):
        named += cells.filled(villain)
    if named:
        return _all_in(stacks, payouts, hero, villain, None).bubble_factor()
    table = seats.seats(stacks, as_table=True)
    factors = all_ins.bubble_factors(table.stacks, seats.payouts(payouts))
    return cells.table(table.by_seat(table.by_seat(factors).T).T)
