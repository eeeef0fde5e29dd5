"""ICM for a field of any size, as a race of clocks.

Give each player a clock that rings after an exponential time, with the stack as its rate. The order
of ringing is the Malmuth-Harville finishing order. A player's value is the integral over time of
their chance to ring then, times the prize for the number of others who have rung. That number's
distribution comes from its characteristic function, a product with one factor for each player, so
dividing a factor out removes a player.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import chebyshev, legendre
from numpy.typing import NDArray

from pokerxl.poker.arrays import Floats

Complexes = NDArray[np.complex128]

NODES, NODE_WEIGHTS = legendre.leggauss(16)
NEGLIGIBLE = 40.0  # e^-40 is below the last digit of a float
TILTS = np.exp(-np.geomspace(0.02, 50, 14))

BAND_WIDTH = 0.5  # in log chips
CROWDED_BAND = 40
STAND_INS = chebyshev.chebpts1(16)
TO_COEFFICIENTS = np.linalg.inv(chebyshev.chebvander(STAND_INS, len(STAND_INS) - 1))


@dataclass(frozen=True)
class Stretch:
    """A stretch of the race, at its quadrature nodes."""

    times: Floats
    weights: Floats
    turns: Complexes
    """e^(iω) for each frequency ω that matters."""
    spectrum: Complexes
    """By node, frequency and prize ladder: its real part sums to the expected prize."""
    inverse_factors: Complexes
    """By node, stack and frequency: what takes one such player out of the count."""


def _times(stacks: Floats, counts: Floats, paid: int) -> Iterator[tuple[Floats, Floats]]:
    """Gauss-Legendre nodes and weights, until the paid places have surely been taken."""

    def pace(time: float) -> float:
        # The root of the Fisher information: how fast the count changes with log time.
        exposure = np.minimum(stacks * time, 600.0)
        return float(np.sqrt(abs(counts @ (exposure**2 / np.expm1(exposure)))))

    def still_open(time: float) -> bool:
        # Chernoff's bound on the chance that fewer than `paid` clocks have rung.
        silent = np.exp(-stacks * time)[:, None]
        bounds = counts @ np.log(silent + (1 - silent) * TILTS) - (paid - 1) * np.log(TILTS)
        return bool(bounds.min() > -NEGLIGIBLE)

    time = 3 / float(counts @ stacks)
    yield time * (NODES + 1) / 2, time * NODE_WEIGHTS / 2
    while still_open(time):
        width = 5 / max(pace(time), 5)
        width = min(width, 5 / max(pace(time * np.exp(width)), 5))
        times = time * np.exp(width * (NODES + 1) / 2)
        yield times, times * width * NODE_WEIGHTS / 2
        time *= np.exp(width)


def _stretches(stacks: Floats, counts: Floats, ladders: Floats, paid: int) -> Iterator[Stretch]:
    players = round(float(counts.sum()))
    padded = np.vstack([ladders, np.zeros(ladders.shape[1])])
    for times, weights in _times(stacks, counts, paid):
        exposure = times[:, None] * stacks
        silent, rung = np.exp(-exposure), -np.expm1(-exposure)
        variance = np.abs((silent * rung) @ counts)

        # A window that holds all the likely counts. Its odd length keeps every factor from 0.
        reach = min(int(8 * np.sqrt(variance.max())) + 11, players // 2 + 1)
        length = 2 * reach + 1
        first = np.clip(np.rint(rung @ counts) - reach, 0, max(players + 1 - length, 0))
        places = first.astype(np.intp)[:, None] + np.arange(length, dtype=np.intp)
        prizes = padded[np.minimum(places, len(ladders))]

        angles = 2 * np.pi * np.arange(reach + 1) / length
        angles = angles[2 * variance.min() * np.sin(angles / 2) ** 2 < NEGLIGIBLE]
        turns = np.exp(1j * angles)
        factors = silent[:, :, None] + rung[:, :, None] * turns
        shrink = (silent * rung)[:, :, None] * (-4 * np.sin(angles / 2) ** 2)
        size = counts @ np.log1p(shrink) / 2
        phase = counts @ np.angle(factors) - first[:, None] * angles
        characteristic = np.exp(size + 1j * phase) / length
        characteristic[:, 1:] *= 2  # the negative frequencies mirror these
        spectrum = np.fft.rfft(prizes, axis=1)[:, : len(angles)] * characteristic[:, :, None]
        yield Stretch(times, weights, turns, spectrum, factors.conj() / (1 + shrink))


def _thin_out(stacks: Floats, counts: Floats) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Bands of similar stacks: their stand-ins, the count of each, and the interpolation back.

    Every quantity here is smooth in log chips, so 16 Chebyshev points stand in for a crowded band
    to the last digit, and the cost stops growing with the field.
    """
    position = np.log(stacks / stacks[0]) / BAND_WIDTH
    bands = np.floor(position)
    for band in np.unique(bands):
        members = np.flatnonzero(bands == band)
        if len(members) <= CROWDED_BAND:
            yield stacks[members], counts[members], np.eye(len(members))
        else:
            within = 2 * (position[members] - band) - 1
            blend = chebyshev.chebvander(within, len(STAND_INS) - 1) @ TO_COEFFICIENTS
            stand_ins = stacks[0] * np.exp(BAND_WIDTH * (band + (STAND_INS + 1) / 2))
            yield stand_ins, counts[members] @ blend, blend


def expected_prizes(stacks: Floats, ladders: Floats) -> Floats:
    """Each player's (rows) expected prize on each ladder (columns), whose rows are places."""
    distinct, which, counts = np.unique(stacks, return_inverse=True, return_counts=True)
    bands = list(_thin_out(distinct, counts.astype(np.float64)))
    points = np.concatenate([band[0] for band in bands])
    point_counts = np.concatenate([band[1] for band in bands])

    values = np.zeros((len(points), ladders.shape[1]))
    for stretch in _stretches(points, point_counts, ladders, len(ladders)):
        rings = stretch.weights[:, None] * points * np.exp(-stretch.times[:, None] * points)
        prizes = (stretch.inverse_factors @ stretch.spectrum).real
        values += np.einsum("np,npl->pl", rings, prizes)

    by_band = np.split(values, np.cumsum([len(band[0]) for band in bands])[:-1])
    return np.vstack([band[2] @ each for band, each in zip(bands, by_band, strict=True)])[which]


def prizes_after_all_ins(stacks: Floats, ladder: Floats) -> tuple[Floats, Floats]:
    """Each hero's (rows) expected prize after winning and losing against each villain (columns).

    An all-in changes only two clocks, so one race serves every pair. Last place must pay 0.
    """
    at_risk = np.minimum.outer(stacks, stacks)
    outcomes = np.zeros((2, len(stacks), len(stacks)))
    for stretch in _stretches(stacks, np.ones(len(stacks)), ladder[:, None], len(ladder) + 1):
        without_hero = stretch.inverse_factors * stretch.spectrum.transpose(0, 2, 1)
        without_villain = stretch.inverse_factors.transpose(0, 2, 1)
        villain_behind = (without_hero @ without_villain).real
        villain_ahead = ((without_hero * stretch.turns) @ without_villain).real
        times = stretch.times[:, None, None]
        for outcome, change in zip(outcomes, (at_risk, -at_risk), strict=True):
            hero, villain = stacks[:, None] + change, stacks - change
            prizes = villain_ahead + np.exp(-times * villain) * (villain_behind - villain_ahead)
            outcome += hero * np.tensordot(stretch.weights, np.exp(-times * hero) * prizes, 1)
    return outcomes[0], outcomes[1]
