"""The formulas beside their peers."""

import subprocess
import sys
from functools import partial
from statistics import mean

from pokerxl import EQUITY, EQUITY_GRID, EQUITY_NEXT, ICM
from pokerxl.poker.equity import DEFAULT_PRECISION, sampling
from tests.benchmarks import peers
from tests.benchmarks.measure import milliseconds, peak_megabytes, seconds
from tests.benchmarks.report import agree, heading, row, verdict
from tests.poker.spots import spot

A = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
B = "TT+,AQs+,AKo"
C = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,65s,A9o+,KTo+,QTo+,JTo"
FLOP = "Ks9h4h"
EXACT = 1e-9
# Four standard errors of the difference of two samples.
SAMPLED = 0.003
SEEDS = 30


def field(players, paid):
    stacks = [1000 + 37 * (seat * 7919 % 1000) + seat for seat in range(players)]
    return stacks, [100_000 / place for place in range(1, paid + 1)]


def targets():
    nine, thousand = field(9, 9), field(1000, 150)
    omaha = ("AsAhKsKh", "JdTd9c8c")
    xiapl, exactly = "xiapl, exact", "poker-equity, exact"
    rows = [
        ("AhKh v QsQd", partial(EQUITY, "AhKh", "QsQd"),
         xiapl, partial(peers.xiapl_hands, "AhKh", "QsQd"), EXACT, 100),
        ("A v B, exact", partial(EQUITY, A, B),
         "xiapl, 1M samples", partial(peers.xiapl_ranges, A, B, samples=10**6), SAMPLED, 30),
        (f"A v B on {FLOP}", partial(EQUITY, A, B, FLOP),
         xiapl, partial(peers.xiapl_ranges, A, B, FLOP), EXACT, 1),
        (f"random v random on {FLOP}", partial(EQUITY, "random", "random", FLOP),
         xiapl, partial(peers.xiapl_ranges, "random", "random", FLOP), EXACT, 15),
        ("AhKh v QsQd v 7c6c", partial(EQUITY, "AhKh", "QsQd|7c6c"),
         xiapl, partial(peers.xiapl_hands, "AhKh", "QsQd", "7c6c"), EXACT, 15),
        ("A v B v C to ±0.0005", partial(EQUITY, A, [B, C]),
         "poker-equity, 1M samples", partial(peers.poker_equity_sampled, "holdem", A, B, C),
         SAMPLED, 3),
        ("Omaha AsAhKsKh v JdTd9c8c", partial(EQUITY, *omaha, game="omaha"),
         exactly, partial(peers.poker_equity_exact, "omaha", *omaha), EXACT, 10),
        ("Short deck AhKh v JsTs", partial(EQUITY, "AhKh", "JsTs", game="shortdeck"),
         exactly, partial(peers.poker_equity_exact, "short_deck", "AhKh", "JsTs"), EXACT, 20),
        ("ICM, 9 players, 9 prizes", lambda: ICM(*nine)[0],
         "pokerkit", partial(peers.pokerkit_icm, *nine), EXACT, 500),
        ("ICM, 1,000 players, 150 prizes", partial(ICM, *thousand),
         "pokerkit, 9 players", partial(peers.pokerkit_icm, *nine), None, 3),
    ]  # fmt: skip
    heading("Work", "ms", "MB", "Peer", "Peer's ms", "Times faster", "Target", "")
    for work, ours, peer, theirs, tolerance, target in rows:
        (answer, own), (expected, other) = seconds(ours), seconds(theirs)
        if tolerance:
            agree(work, answer, expected, tolerance)
        memory, ratio = peak_megabytes(ours), other / own
        met = verdict(work, ratio >= target)
        row(work, milliseconds(own), f"{memory:.0f}", peer, milliseconds(other),
            f"{ratio:,.1f}", target, met)  # fmt: skip


def other_seeds():
    """How soon sampling stops depends on the seed, so the formulas' own seed is not enough."""

    def sample(seed):
        return sampling.sampled(spot([A, B, C]), DEFAULT_PRECISION, seed)

    times = [seconds(partial(sample, seed), 0.15)[1] for seed in range(SEEDS)]
    other = seconds(partial(peers.poker_equity_sampled, "holdem", A, B, C))[1]
    heading(f"A v B v C over {SEEDS} seeds", "ms", f"Times faster than {milliseconds(other)} ms")
    for name, own in (("Quickest", min(times)), ("Mean", mean(times)), ("Slowest", max(times))):
        row(name, milliseconds(own), f"{other / own:.1f}")


def ratios():
    def process(code):
        return partial(subprocess.run, [sys.executable, "-c", code], check=True)

    rows = [
        ("New process to a preflop EQUITY", "import numpy", 3,
         process(f"import pokerxl; pokerxl.EQUITY('{A}', '{B}')"), process("import numpy")),
        ("ICM, 10,000 players", "1,000 players", 30,
         partial(ICM, *field(10_000, 1500)), partial(ICM, *field(1000, 150))),
    ]  # fmt: skip
    for grid, where, *arguments in (
        (EQUITY_GRID, "before the flop", A, B),
        (EQUITY_GRID, "with As dead", A, B, None, "As"),
        (EQUITY_GRID, f"on {FLOP}", A, B, FLOP),
        (EQUITY_NEXT, f"on {FLOP}", A, B, FLOP),
    ):
        calls = partial(grid, *arguments), partial(EQUITY, *arguments)
        rows.append((f"{grid.__name__}, A v B {where}", "EQUITY", 3, *calls))
    heading("Work", "ms", "Against", "Its ms", "Ratio", "At most", "")
    for work, base, most, call, base_call in rows:
        own, other = seconds(call, 3)[1], seconds(base_call, 3)[1]
        met = verdict(work, own <= most * other)
        row(work, milliseconds(own), base, milliseconds(other), f"{own / other:.1f}", most, met)


def main():
    targets()
    other_seeds()
    ratios()
