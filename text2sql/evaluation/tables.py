"""Scores as terminal tables."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from text2sql.evaluation.scores import MEASURES, Scores

_BAD_GOLD_SHOWN = 10


def print_scores(scores: Scores, console: Console | None = None) -> None:
    console = console or Console()
    report = scores.to_json()
    console.print(f"{scores.dataset} {scores.split}", style="bold", markup=False, highlight=False)
    console.print(_measures("Hardness", report["by_hardness"] | {"all": report}, scores.multi_turn))
    if scores.multi_turn:
        console.print(_measures("Turn", report["by_turn"], multi_turn=True))
    if report["components"]["all"]:
        console.print(_components(report["components"]))
    for note in _notes(report):
        console.print(note, markup=False, highlight=False, emoji=False)


def _table(first: str, *others: str) -> Table:
    return Table(first, *(Column(name, justify="right") for name in others), box=box.SIMPLE_HEAD)


def _measures(heading: str, groups: dict[str, Any], multi_turn: bool) -> Table:
    match = "Question match" if multi_turn else "Exact match"
    table = _table(heading, "Count", match, "Execution", "Strict match", "Strict execution")
    for name, totals in groups.items():
        cells = [_percent(totals[measure]) for measure in MEASURES]
        table.add_row(name, f"{totals['count']:,}", *cells, style="bold" if name == "all" else "")
    return table


def _components(levels: dict[str, Any]) -> Table:
    table = _table("Component F1", *levels)
    for name in levels["all"]:
        # The official F1 of a component that never occurs is 1, which would read as a success.
        cells = [level.get(name, {}) for level in levels.values()]
        table.add_row(name, *(_percent(c["f1"] if c.get("recall_count") else None) for c in cells))
    return table


def _notes(report: dict[str, Any]) -> Iterator[str]:
    counts = report["denominators"]
    if "interaction_match" in report:
        share, dialogues = _percent(report["interaction_match"]), counts["interaction_match"]
        yield f"Interaction match: {share}% of {dialogues:,} dialogues."
    used = ", ".join(f"{name.replace('_', ' ')} {counts[name]:,}" for name in MEASURES)
    yield f"Percentages are out of: {used}."
    yield "Execution drops DISTINCT, as the official scorer does; strict execution keeps it."
    if names := report["databases_without_file"]:
        listed = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
        yield f"No execution figure where a database has a schema but no file: {listed}."
    yield (
        f"Predictions that execute: {_percent(report['executes'])}%. "
        f"In the official syntax: {_percent(report['parsed'])}%. "
        f"Timeouts at {report['settings']['seconds']:g} s: {report['timeouts']:,}."
    )
    if counts["execution"]:
        yield (
            f"Empty gold results: {report['empty_gold']:,} "
            f"({report['empty_gold'] / counts['execution']:.1%}). Any empty result matches them."
        )
    if kinds := [f"{k.replace('_', ' ')} {n:,}" for k, n in report["error_kinds"].items() if n]:
        yield f"Error kinds: {', '.join(kinds)}."
    for bad in report["bad_gold"][:_BAD_GOLD_SHOWN]:
        yield "Bad gold at index {index} ({place}, {database}) {reason}.".format_map(bad)
    if (more := len(report["bad_gold"]) - _BAD_GOLD_SHOWN) > 0:
        yield f"{more:,} more bad gold queries are listed in the JSON output."


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"
