"""A comparison with a year, month or day, as comparisons with its first and last moments."""

from collections.abc import Sequence

from text2sql.language.literals import Period


def period_bounds(rule: str, periods: Sequence[Period]) -> list[tuple[str, str]]:
    """The plain comparisons that must all hold."""
    start, end = periods[0].start, periods[-1].end
    one_sided = {"ge": ("ge", start), "gt": ("ge", end), "lt": ("lt", start), "le": ("lt", end)}
    return [one_sided[rule]] if rule in one_sided else [("ge", start), ("lt", end)]
