"""Intervals and paired tests that count both kinds of noise: the examples' and the seeds'.

Outcomes are `[seeds, examples]` arrays of 0 and 1. `groups` numbers each example's group: related
examples fail together, so the groups, not the examples, are taken to be independent.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

ALPHA = 0.05
_ANGLES = np.linspace(0, np.pi / 2, 8001)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Variance(NamedTuple):
    size: float
    freedom: float  # degrees of


def estimate(outcomes: np.ndarray, groups: np.ndarray) -> Estimate:
    """Wilson's interval, at the number of independent examples that would vary as much."""
    share = float(outcomes.mean())
    variance = _sum(_between_groups(outcomes.mean(0), groups), _between_seeds(outcomes))
    count: float = len(np.unique(groups))
    if variance.size > 1e-15:
        count = min(share * (1 - share) / variance.size, len(groups))
    spread = _critical(variance.freedom) ** 2 / count
    centre = (share + spread / 2) / (1 + spread)
    half = (spread * share * (1 - share) + spread**2 / 4) ** 0.5 / (1 + spread)
    return Estimate(share, max(0.0, centre - half), min(1.0, centre + half))


def paired(
    outcomes: np.ndarray, baseline: np.ndarray, groups: np.ndarray
) -> tuple[Estimate, float]:
    """The gain over the baseline on the same examples, and its two-sided p."""
    gains = outcomes.mean(0) - baseline.mean(0)
    gain = float(gains.mean())
    variance = _sum(
        _between_groups(gains, groups), _between_seeds(outcomes), _between_seeds(baseline)
    )
    error = variance.size**0.5
    half = _critical(variance.freedom) * error
    p = float(np.interp(abs(gain) / max(error, 1e-12), *_tails(variance.freedom)))
    # Where only k groups differ, all of them fall one way by chance once in 2^(k-1) times.
    differing = int(np.count_nonzero(np.bincount(groups, gains).round(9)))
    interval = Estimate(gain, max(-1.0, gain - half), min(1.0, gain + half))
    return interval, min(1.0, max(p, 2.0 ** (1 - differing)))


def holm(ps: Sequence[float]) -> list[float]:
    """Adjusted so that trying many rows against one baseline does not find a gain by luck."""
    order = np.argsort(ps)
    adjusted = np.maximum.accumulate(np.sort(ps) * np.arange(len(ps), 0, -1))
    return np.minimum(adjusted, 1.0)[np.argsort(order)].tolist()


def _between_groups(values: np.ndarray, groups: np.ndarray) -> Variance:
    """The cluster-robust variance of the mean."""
    count = len(np.unique(groups))
    freedom = max(1, count - 1)
    residuals = np.bincount(groups, values - values.mean())
    return Variance(float(residuals @ residuals) / len(values) ** 2 * count / freedom, freedom)


def _between_seeds(outcomes: np.ndarray) -> Variance:
    if (seeds := len(outcomes)) == 1:
        return Variance(0.0, 1)
    return Variance(float(outcomes.mean(1).var(ddof=1)) / seeds, seeds - 1)


def _sum(*parts: Variance) -> Variance:
    """With Welch and Satterthwaite's degrees of freedom: few, if a few seeds make the noise."""
    size = sum(part.size for part in parts)
    shares = sum(part.size**2 / part.freedom for part in parts)
    return Variance(size, max(1.0, size**2 / shares) if shares else parts[0].freedom)


def _tails(freedom: float) -> tuple[np.ndarray, np.ndarray]:
    """Values of Student's t, and their two-sided p. At t = √ν tan θ, its density is cos^(ν-1) θ."""
    mass = np.cos((_ANGLES[1:] + _ANGLES[:-1]) / 2) ** (freedom - 1)
    beyond = np.append(mass[::-1].cumsum()[::-1], 0.0)
    return freedom**0.5 * np.tan(_ANGLES), beyond / beyond[0]


def _critical(freedom: float) -> float:
    values, ps = _tails(freedom)
    return float(np.interp(ALPHA, ps[::-1], values[::-1]))
