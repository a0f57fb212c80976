"""The comparison as one HTML page that needs no other file."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from text2sql.benchmark import formats, tables
from text2sql.benchmark.charts import axis, line_chart
from text2sql.benchmark.comparison import Comparison
from text2sql.benchmark.folder import Folder
from text2sql.benchmark.records import MEASURES
from text2sql.storage import write_text

REPORT = "report.html"
Homes = Mapping[tuple[str, str], Folder]  # by a record's id and key: where its predictions are


def write_results(comparison: Comparison, folder: Path, homes: Homes) -> None:
    every_table = tables.tables_of(comparison)
    write_text(folder / "results.json", formats.as_json(comparison))
    write_text(folder / "results.csv", formats.as_csv(comparison))
    write_text(folder / "results.md", formats.markdown(every_table))
    write_text(folder / "results.tex", formats.latex(every_table))
    write_text(folder / REPORT, html(comparison, homes))


def html(comparison: Comparison, homes: Homes) -> str:
    rows = comparison.rows
    losses = {row.label: [curve["loss"] for curve in row.values("curve")] for row in rows}
    held_out = {
        row.label: [[(x, 100 * y) for x, y in curve["held_out"]] for curve in row.values("curve")]
        for row in rows
    }
    curves = (
        line_chart("Training loss, without auxiliary losses", "step", losses),
        line_chart("Exact match on held-out databases (%)", "step", held_out),
    )
    decays = {row.label: [list(enumerate(tables.mean_decay(row)))] for row in rows}
    environment = Environment(
        loader=PackageLoader("text2sql.benchmark"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": tables.percent, "total": lambda counts: sum(counts.values())}
    return environment.get_template(REPORT).render(
        comparison=comparison,
        tables=tables,
        axis=axis,
        colours={row.label: number for number, row in enumerate(rows)},
        curves=[chart for chart in curves if chart],
        decay=line_chart("Memory decay: the weight of a word", "turns ago", decays),
        heat_maps=[row for row in rows if row.values("relation_cosines")],
        disagreements=[
            example for test in comparison.tests for example in _disputed(comparison, test, homes)
        ],
    )


def _disputed(comparison: Comparison, test: str, homes: Homes) -> list[dict[str, Any]]:
    """The examples that some rows get right and others wrong, by each row's first seed."""
    answers: dict[str, list[dict[str, Any]]] = {}
    for row in comparison.rows:
        for record in [each for each in row.records if test in each["scores"]][:1]:
            home = homes.get((record["id"], record["key"]))
            if home and (file := home.scores(record["id"], test)).is_file():
                answers[row.label] = json.loads(file.read_bytes())["examples"]
    first = next(iter(answers.values()), [])
    shared = ("index", "database", "question", "gold", "hardness")
    own = ("predicted", *MEASURES, "error_kind")
    return [
        {key: example[key] for key in shared}
        | {
            "test": test,
            "history": [each["question"] for each in first[at - example["turn"] : at]],
            "answers": [
                {"row": label} | {key: found[at][key] for key in own}
                for label, found in answers.items()
            ],
        }
        for at, example in enumerate(first)
        if len({tuple(found[at][m] for m in MEASURES) for found in answers.values()}) > 1
    ]
