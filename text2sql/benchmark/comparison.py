"""Every row's figures, each set against the baseline's."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from text2sql.benchmark.records import LETTERS, MEASURES, Record
from text2sql.benchmark.rows import Row
from text2sql.benchmark.uncertainty import ALPHA, Estimate, estimate, holm, paired
from text2sql.errors import unknown_name

ALL = "all"
INTERACTION = "interaction_match"
BETTER, WORSE, NOISE = "better", "worse", "within noise"


@dataclass
class Figure:
    score: Estimate
    count: int
    by_seed: list[float]
    gain: Estimate | None = None  # over the baseline
    p: float | None = None

    @property
    def verdict(self) -> str | None:
        if self.gain is None or self.p is None:
            return None
        return NOISE if self.p >= ALPHA else BETTER if self.gain.value > 0 else WORSE


class Comparison:
    def __init__(self, rows: list[Row], baseline: str | None = None) -> None:
        names = {name for row in rows for name in (row.name, row.label)}
        if baseline and baseline not in names:
            raise unknown_name("baseline", baseline, names)
        self.rows, self._baseline = rows, baseline
        # Each test set, and one score on it, for what all its scores share.
        self.tests: dict[str, Record] = {
            test: score for row in rows for r in row.records for test, score in r["scores"].items()
        }
        self.figures = cache(self._figures)

    def baseline(self, test: str) -> Row | None:
        """The chosen row, or by default the first that has a score."""
        scored = (row for row in self.rows if row.scores(test))
        return next((row for row in scored if self._baseline in (None, row.name, row.label)), None)

    def measures(self, test: str) -> dict[str, str]:
        """Those that apply, and their titles."""
        if INTERACTION in self.tests[test]:
            titles = {"exact_match": "Question match", INTERACTION: "Interaction match"}
        else:
            titles = {"exact_match": "Exact match"}
        return titles | {"execution": "Execution"}

    def _figures(self, test: str, measure: str, level: str = ALL) -> dict[str, Figure]:
        """By row label. A row with nothing to count has none."""
        baseline = self.baseline(test)
        against = _outcomes(baseline.scores(test), measure, level)[0] if baseline else None
        figures = {}
        for row in (row for row in self.rows if row.scores(test)):
            outcomes, groups = _outcomes(row.scores(test), measure, level)
            if not (known := ~np.isnan(outcomes).any(0)).any():
                continue
            own = outcomes[:, known]
            figure = figures[row.label] = Figure(
                estimate(own, groups[known]), own.shape[1], own.mean(1).tolist()
            )
            if against is None or row is baseline:
                continue
            if (both := known & ~np.isnan(against).any(0)).any():
                figure.gain, figure.p = paired(outcomes[:, both], against[:, both], groups[both])
        tested = [(figure, figure.p) for figure in figures.values() if figure.p is not None]
        for (figure, _), p in zip(tested, holm([p for _, p in tested]), strict=True):
            figure.p = p
        return figures


def _outcomes(scores: list[Record], measure: str, level: str) -> tuple[np.ndarray, np.ndarray]:
    """`[seeds, examples]`, NaN where an example does not count, and each example's group."""
    letters = np.array(list(scores[0]["hardness"]))
    starts = np.char.isupper(letters)
    digits = np.array([list(score["outcomes"]) for score in scores]).astype(int)
    states = np.divmod(digits, 3)[0 if measure == INTERACTION else MEASURES.index(measure)]
    outcomes = np.where(states == 2, np.nan, states)
    if measure == INTERACTION:
        return np.fmin.reduceat(outcomes, np.flatnonzero(starts), axis=1), np.arange(starts.sum())
    if level != ALL:
        outcomes[:, np.char.lower(letters) != LETTERS[level]] = np.nan
    return outcomes, starts.cumsum()
