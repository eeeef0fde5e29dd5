"""Timing and peak memory of one call, with no remembered result."""

import time
import tracemalloc

from pokerxl.poker import equity
from pokerxl.poker.ranges import hits
from pokerxl.poker.tournament import icm


def forget():
    equity.forget()
    hits.hits.cache_clear()
    icm.field_values.cache_clear()


def seconds(call, budget=1.5):
    """The result, and the best time of as many runs as fit the budget, but at least two."""
    times = []
    while len(times) < 2 or (sum(times) < budget and len(times) < 200):
        forget()
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
    return result, min(times)


def peak_megabytes(call):
    """What the call allocates at most, numpy's arrays included."""
    forget()
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def milliseconds(time_in_seconds):
    value = 1000 * time_in_seconds
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"
