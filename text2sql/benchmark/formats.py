"""Tables for the terminal, Markdown and LaTeX, and the figures as JSON and CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from text2sql.benchmark.comparison import ALL, INTERACTION, Comparison
from text2sql.benchmark.rows import Row
from text2sql.benchmark.tables import Table
from text2sql.evaluation.hardness import LEVELS

PIPE_WIDTH = 240
COLUMN_GAP = 2
COSTS = ("parameters", "epochs", "examples", "skipped", "train_seconds", "peak_memory_mb")
COSTS_OF_USE = ("latency_ms", "predict_memory_mb")
FIGURE_FIELDS = (
    *("test_set", "measure", "hardness", "count", "seeds", "score", "low", "high"),
    *("baseline", "gain", "gain_low", "gain_high", "p", "verdict"),
)
LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "[": "{[}", "]": "{]}", "*": "{*}"}
    | {"±": r"$\pm$", "−": "$-$", "–": "--", "↑": r"$\uparrow$", "↓": r"$\downarrow$"}
)


def print_tables(tables: Sequence[Table]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = PIPE_WIDTH
    for table in tables:
        console.print(Text(f"\n{_one_line(table.title)}", "bold"))
        for number, part in enumerate(_parts(table, console.width)):
            console.line(bool(number))
            console.print(part)
        for note in table.notes:
            console.print(Text(_one_line(note), "dim"), soft_wrap=True)


def _parts(table: Table, width: int) -> Iterator[RichTable]:
    """A table that is too wide goes on below, with its labels again, rather than being squeezed."""
    columns = [
        ([_one_line(line) for line in title.split("\n")], [_one_line(row[n]) for row in table.body])
        for n, title in enumerate(table.header)
    ]
    widths = [max(map(cell_len, title + cells)) + COLUMN_GAP for title, cells in columns]
    parts = [list(range(table.labels + 1))]
    for number in range(table.labels + 1, len(columns)):
        if sum(widths[n] for n in [*parts[-1], number]) > width:
            parts.append(list(range(table.labels)))
        parts[-1].append(number)
    for part in parts:
        shown = RichTable(box=box.SIMPLE_HEAD, collapse_padding=True, show_edge=False)
        for n in part:
            shown.add_column(
                Text("\n".join(columns[n][0])),
                justify="left" if n < table.labels or "±" in "".join(columns[n][1]) else "right",
                overflow="fold",
            )
        for cells in zip(*(columns[n][1] for n in part), strict=True):
            shown.add_row(*map(Text, cells))
        yield shown


def markdown(tables: Sequence[Table], titles: bool = True) -> str:
    blocks = []
    for table in tables:
        rule = [":--" if n < table.labels else "--:" for n in range(len(table.header))]
        header, *body = ([*map(_markdown, row)] for row in (table.header, *table.body))
        blocks += [f"**{_markdown(table.title)}**"] * titles
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body)))
        blocks += [" ".join(map(_markdown, table.notes))] * bool(table.notes)
    return "\n\n".join(blocks) + "\n"


def latex(tables: Sequence[Table]) -> str:
    lines = [r"% Needs \usepackage{booktabs}"]
    for table in tables:
        stacked = (r"\\".join(map(_latex, title.split("\n"))) for title in table.header)
        lines += [
            "",
            r"\begin{table*}\centering\small",
            rf"\caption{{{_latex(' '.join([f'{table.title}.', *table.notes]))}}}",
            rf"\begin{{tabular}}{{{('l' * table.labels).ljust(len(table.header), 'r')}}}",
            r"\toprule",
            " & ".join(rf"\shortstack{{{title}}}" for title in stacked) + r" \\",
            r"\midrule",
            *(" & ".join(map(_latex, row)) + r" \\" for row in table.body),
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{table*}",
        ]
    return "\n".join(lines) + "\n"


def as_json(comparison: Comparison) -> str:
    rows = [
        _facts(row) | {"figures": list(_figures(comparison, row)), "records": row.records}
        for row in comparison.rows
    ]
    return json.dumps({"rows": rows}, indent=1, ensure_ascii=False) + "\n"


def as_csv(comparison: Comparison) -> str:
    """A line for each row, test set, measure and hardness."""
    text = io.StringIO()
    fields = ("name", *FIGURE_FIELDS, *COSTS, *COSTS_OF_USE, "status", "cause")
    writer = csv.DictWriter(text, fields, lineterminator="\n")
    writer.writeheader()
    for row in comparison.rows:
        for figure in list(_figures(comparison, row)) or [{}]:
            writer.writerow({key: _inert(value) for key, value in (_facts(row) | figure).items()})
    return text.getvalue()


def _facts(row: Row) -> dict[str, Any]:
    cause = " ".join(dict.fromkeys(cause for _, cause in row.problems)) or None
    costs = {key: row.mean(key) for key in (*COSTS, *COSTS_OF_USE)}
    return {"name": row.label, "status": row.status, "cause": cause, **costs}


def _figures(comparison: Comparison, row: Row) -> Iterator[dict[str, Any]]:
    for test in comparison.tests:
        baseline = comparison.baseline(test)
        for measure in comparison.measures(test):
            for level in (ALL,) if measure == INTERACTION else (ALL, *LEVELS):
                if figure := comparison.figures(test, measure, level).get(row.label):
                    values = (
                        *(test, measure, level, figure.count, len(figure.by_seed), *figure.score),
                        *(baseline and baseline.label, *(figure.gain or [None] * 3)),
                        *(figure.p, figure.verdict),
                    )
                    yield dict(zip(FIGURE_FIELDS, values, strict=True))


def _inert(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(value, str):
        return round(value, 6) if isinstance(value, float) else value
    text = _one_line(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _markdown(text: str) -> str:
    # An underscore within a word, or < before a figure, means nothing to Markdown.
    return re.sub(r"[\\`*\[\]|&~$]|<(?![ \d])|\b_|_\b", r"\\\g<0>", _one_line(text))


def _latex(text: str) -> str:
    return _one_line(text).translate(LATEX)
