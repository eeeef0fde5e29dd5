"""The formulas beside their peers: python -m tests.benchmarks.engine [SECTION ...]"""

import os
import subprocess
import sys
from functools import partial

from pokerxl import BUBBLE_FACTOR, EQUITY, EQUITY_GRID, EQUITY_NEXT, ICM, ICM_PLACES
from tests.benchmarks import peers
from tests.benchmarks.measure import milliseconds, peak_megabytes, seconds

A = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
B = "TT+,AQs+,AKo"
C = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,65s,A9o+,KTo+,QTo+,JTo"
FLOP = "Ks9h4h"
EXACT = 1e-9
# Four standard errors of the difference of two samples.
SAMPLED = 0.003
missed = []


def field(players, paid):
    stacks = [1000 + 37 * (seat * 7919 % 1000) + seat for seat in range(players)]
    return stacks, [100_000 / place for place in range(1, paid + 1)]


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def verdict(work, met):
    if not met:
        missed.append(work)
    return "met" if met else "MISSED"


def agree(work, ours, theirs, tolerance):
    if abs(ours - theirs) > tolerance * max(1, abs(theirs)):
        sys.exit(f"{work}: pokerxl gives {ours}, but its peer gives {theirs}")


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
         "poker-equity, 1M samples", partial(peers.poker_equity_million, "holdem", A, B, C),
         SAMPLED, 3),
        ("Omaha AsAhKsKh v JdTd9c8c", partial(EQUITY, *omaha, game="omaha"),
         exactly, partial(peers.poker_equity_exact, "omaha", *omaha), EXACT, 10),
        ("Short deck AhKh v JsTs", partial(EQUITY, "AhKh", "JsTs", game="shortdeck-trips"),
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


def ratios():
    def process(code):
        return partial(subprocess.run, [sys.executable, "-c", code], check=True)

    rows = [
        ("New process to a preflop EQUITY", "import numpy", 3,
         process(f"import pokerxl; pokerxl.EQUITY('{A}', '{B}')"), process("import numpy")),
        ("ICM, 10,000 players", "1,000 players", 30,
         partial(ICM, *field(10_000, 1500)), partial(ICM, *field(1000, 150))),
    ]  # fmt: skip
    for grid, *arguments in (
        (EQUITY_GRID, A, B),
        (EQUITY_GRID, A, B, None, "As"),
        (EQUITY_GRID, A, B, FLOP),
        (EQUITY_NEXT, A, B, FLOP),
    ):
        work = f"{grid.__name__}, A v B " + {2: "", 3: f"on {FLOP}", 4: "with As dead"}[len(arguments)]
        rows.append((work, "EQUITY", 3, partial(grid, *arguments), partial(EQUITY, *arguments)))
    heading("Work", "ms", "Against", "Its ms", "Ratio", "At most", "")
    for work, base, most, call, base_call in rows:
        own, other = seconds(call, 3)[1], seconds(base_call, 3)[1]
        met = verdict(work, own <= most * other)
        row(work, milliseconds(own), base, milliseconds(other), f"{own / other:.1f}", most, met)


def slowest_equities():
    plo, tight = "AsAhKsKh", "77+,ATs+,KJs+,AJo+,KQo"
    rows = [
        ("Ten random hands", "holdem", ["random"] * 10, "", ""),
        ("AhKh v nine random hands", "holdem", ["AhKh"] + ["random"] * 9, "", ""),
        ("Six times QQ+,AK", "holdem", ["QQ+,AK"] * 6, "", ""),
        ("A, B, C and five tight ranges", "holdem", [A, B, C] + [tight] * 5, "", ""),
        (f"A v B v C on {FLOP}", "holdem", [A, B, C], FLOP, ""),
        ("C v random, one dead card", "holdem", [C, "random"], "", "As"),
        ("C v random, two dead cards", "holdem", [C, "random"], "", "AsKd"),
        ("random v C, eight dead cards", "holdem", ["random", C], "", "AsKdQh9c8s5d3h2c"),
        ("Omaha hand v random", "omaha", [plo, "random"], "", ""),
        (f"Omaha hand v random on {FLOP}", "omaha", ["AsAhJdTd", "random"], FLOP, ""),
        ("Omaha hand v five random", "omaha", [plo] + ["random"] * 5, "", ""),
        ("Omaha hand v nine random", "omaha", [plo] + ["random"] * 9, "", ""),
    ]
    heading("Work", "ms", "MB", "poker-equity's ms, 1M samples", "Ratio, at most 5", "")
    for work, game, players, board, dead in rows:
        ours = partial(EQUITY, players[0], players[1:], board, dead, game)
        answer, own = seconds(ours)
        theirs = partial(peers.poker_equity_million, game, *players, board=board, dead=dead)
        expected, other = seconds(theirs)
        agree(work, answer, expected, SAMPLED)
        memory = peak_megabytes(ours)
        met = verdict(work, own <= 5 * other and memory <= 300)
        row(work, milliseconds(own), f"{memory:.0f}", milliseconds(other), f"{own / other:.2f}", met)


def slowest_tournaments():
    spread = [10 ** (9 * seat / 19_999) for seat in range(20_000)]
    rows = [
        ("ICM, 20,000 stacks from 1 to 10⁹, 3,000 paid", partial(ICM, spread, field(0, 3000)[1])),
        ("The same, all paid", partial(ICM, spread, field(0, 20_000)[1])),
        ("BUBBLE_FACTOR, 50 players", partial(BUBBLE_FACTOR, *field(50, 45))),
        ("BUBBLE_FACTOR, 200 players", partial(BUBBLE_FACTOR, *field(200, 180))),
        ("ICM_PLACES, 200 players", partial(ICM_PLACES, field(200, 0)[0])),
    ]
    heading("Work", "ms", "MB, at most 300", "")
    for work, call in rows:
        memory = peak_megabytes(call)
        row(work, milliseconds(seconds(call)[1]), f"{memory:.0f}", verdict(work, memory <= 300))


SECTIONS = {each.__name__: each for each in (targets, ratios, slowest_equities, slowest_tournaments)}

if __name__ == "__main__":
    # numpy has chosen its number of threads by now, so start again to be sure of one.
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":
        command = [sys.executable, "-m", __spec__.name, *sys.argv[1:]]
        sys.exit(subprocess.call(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}))
    for name in sys.argv[1:] or SECTIONS:
        SECTIONS[name]()
    sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
