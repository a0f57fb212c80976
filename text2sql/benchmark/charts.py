"""The geometry of the report's charts. The template draws them as SVG."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

Points = Sequence[Sequence[float]]


class Axis(NamedTuple):
    ticks: list[float]

    def place(self, value: float) -> float:
        """From 0 at the first tick to 100 at the last."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


class Chart(NamedTuple):
    title: str
    x_title: str
    x: Axis
    y: Axis
    lines: dict[str, list[Points]]  # by row label: one for each seed


def axis(values: Sequence[float], steps: int = 5) -> Axis:
    """Round ticks that cover the values."""
    low, high = min(values), max(values)
    rough = (high - low or 1) / steps
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    return Axis([round(number * step, 9) for number in range(first, last + 1)])


def line_chart(title: str, x_title: str, lines: Mapping[str, Sequence[Points]]) -> Chart | None:
    drawn = {label: kept for label, seeds in lines.items() if (kept := [*filter(None, seeds)])}
    points = [point for seeds in drawn.values() for line in seeds for point in line]
    if not points:
        return None
    x, y = (axis([0, *values]) for values in zip(*points, strict=True))
    return Chart(title, x_title, x, y, drawn)
