"""Intervals."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

MIN_GAMES = 5
"""With fewer clusters than this, a bootstrap over games says little, so it goes over tasks."""
_CELLS = 2_000_000


class Interval(NamedTuple):
    low: float
    high: float
    clustered_by: Literal["game", "task"]


def bootstrap(values: Sequence[float], games: Sequence[str], resamples: int, seed: int) -> Interval:
    """The 95% percentile interval of the mean of `values`, which has one value for each task."""
    by_game = len(set(games)) >= MIN_GAMES
    clusters = defaultdict(list)
    for index, (value, game) in enumerate(zip(values, games, strict=True)):
        clusters[game if by_game else index].append(value)
    sums = np.array([sum(cluster) for cluster in clusters.values()])
    sizes = np.array([len(cluster) for cluster in clusters.values()])
    rng, step = np.random.default_rng(seed), max(1, _CELLS // len(sums))
    means = []
    for start in range(0, resamples, step):
        drawn = rng.integers(len(sums), size=(min(step, resamples - start), len(sums)))
        means.append(sums[drawn].sum(axis=1) / sizes[drawn].sum(axis=1))
    low, high = np.quantile(np.concatenate(means), [0.025, 0.975])
    return Interval(float(low), float(high), "game" if by_game else "task")


def chance_of_drop(differences: Sequence[float]) -> float:
    """The one-sided p of a paired sign-flip test: how often chance alone gives a mean this low."""
    from scipy.stats import permutation_test

    moved = [difference for difference in differences if abs(difference) > 1e-9]
    if len(moved) < 2:
        return 1.0
    options = {"permutation_type": "samples", "alternative": "less", "rng": 0, "batch": 1000}
    return float(permutation_test((moved,), np.mean, **options).pvalue)
