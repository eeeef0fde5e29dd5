"""Equity from every deal, where there are few enough."""

import numpy as np

from pokerxl.poker import holdings
from pokerxl.poker.equity import board_classes, heads_up, showdowns, suits
from pokerxl.poker.equity.deals import every_deal
from pokerxl.poker.equity.outcome import Outcome, exact_table, heads_up_table, ratio, scores
from pokerxl.poker.equity.runouts import every_runout
from pokerxl.poker.equity.showdowns import ROW, Showdowns
from pokerxl.poker.equity.spot import Spot
from pokerxl.poker.evaluator import BLOCKED

# Each limit is about a tenth of a second.
MOST_HANDS_BEFORE_THE_FLOP = 240
MOST_VALUES_ON_A_BOARD = 200_000_000
MOST_DEALS = 400_000


def before_the_flop(spot: Spot) -> Outcome | None:
    """None if it is too much work."""
    most = MOST_HANDS_BEFORE_THE_FLOP // len(spot.players)
    # Up to 24 deals differ only in their suits.
    deals = every_deal(spot.players, 24 * most)
    if deals is None:
        return None
    hands = np.stack(
        [each.hands[at] for each, at in zip(spot.players, deals.hands, strict=True)], 1
    )
    weights = deals.weights
    if len(hands) > 1:
        first, twins = suits.distinct_deals(hands, list(spot.dead))
        hands, weights = hands[first], np.bincount(twins, weights).astype(np.float64)
    if len(hands) > most:
        return None
    found = weights[:, None, None] * [
        board_classes.splits(spot.game, deal, sorted({*spot.deck} - {*deal.ravel().tolist()}))
        for deal in hands
    ]
    table = exact_table(found.sum(axis=0))
    if hands.shape[1:] != (2, 2):
        return Outcome(table)
    pots = np.array([scores(each)[:, 0] for each in found])
    held = holdings.INDEX[hands[:, 0, 0], hands[:, 0, 1]]
    won, played = (holdings.by_class(each, held) for each in (pots[:, 0], pots.sum(axis=1)))
    return Outcome(table, ratio(won, played))


def on_a_board(spot: Spot) -> Outcome | None:
    """None if it is too much work."""
    held = len(spot.players) * (1 if spot.game.hole_cards == 2 else 3)
    most = min(MOST_DEALS, MOST_VALUES_ON_A_BOARD // (held * max(spot.runouts, ROW)))
    deals = every_deal(spot.players, most)
    if deals is None:
        return None
    table = Showdowns(spot.game, spot.players)
    values = showdowns.padded(table.evaluator.values(every_runout(spot.board, spot.deck)))
    return Outcome(exact_table(table.splits(values[:, None], deals)))


def omaha_hand_on_a_board(spot: Spot) -> Outcome:
    """Two players, of whom at least one has named cards: with the equity by next card."""
    boards = every_runout(spot.board, spot.deck)
    table = Showdowns(spot.game, spot.players)
    values = table.evaluator.values(boards)
    seat = 0 if spot.players[0].named else 1
    own = values[table.rows[seat][0]].max(axis=0)
    # The named hand wins if it beats all six holdings of the other's, so bits are enough.
    beaten = np.stack([values < own, values <= own, values < BLOCKED], axis=1)
    bits = np.packbits(beaten, axis=2)
    counts = np.zeros((3, len(boards)))
    for start in range(0, len(rows := table.rows[1 - seat]), 255):
        found = np.bitwise_and.reduce(bits.take(rows[start : start + 255].T, axis=0))
        counts += np.unpackbits(found, axis=2, count=len(boards)).sum(axis=0, dtype=np.uint8)
    wins, not_lost, total = counts
    tallies = np.array([total - not_lost if seat else wins, not_lost - wins, total])
    return Outcome(
        heads_up_table(tallies.sum(axis=1)), None, heads_up.by_next_card(tallies, boards, spot)
    )
