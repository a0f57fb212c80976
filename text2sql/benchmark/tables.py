"""The comparison as tables of text, which every format then prints."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from text2sql.benchmark.comparison import ALL, BETTER, INTERACTION, WORSE, Comparison, Figure
from text2sql.benchmark.records import MEASURES
from text2sql.benchmark.rows import Row
from text2sql.evaluation import ErrorKind
from text2sql.evaluation.hardness import LEVELS

NONE = "–"
ARROWS: dict[str | None, str] = {BETTER: " ↑", WORSE: " ↓"}
MANY_EMPTY = 0.2  # share of gold results
ERROR_TITLES = {kind.value: kind.value.replace("_", " ").capitalize() for kind in ErrorKind} | {
    "where": "WHERE",
    "same_rows": "Same rows, other SQL",
}


@dataclass
class Table:
    title: str
    header: list[str]  # a line break parts a test set from its measure
    body: list[list[str]]
    notes: list[str] = field(default_factory=list)
    labels: int = 1  # leading columns that hold words, not figures


def summary(comparison: Comparison) -> Iterator[Table]:
    columns = [
        (f"{test}\n{title}", comparison.figures(test, measure))
        for test in comparison.tests
        for measure, title in comparison.measures(test).items()
    ]
    body = [
        [row.label, _seeds(row), *(_cell(figures.get(row.label)) for _, figures in columns)]
        for row in comparison.rows
    ]
    header = ["Model", "Seeds", *(title for title, _ in columns)]
    yield Table("Accuracy (%)", header, body, [*reading_notes(comparison), *problems(comparison)])


def differences(comparison: Comparison) -> Iterator[Table]:
    for test in comparison.tests:
        body = [
            [row.label, title, signed(gain.value), gain_range(figure), p_value(figure), verdict]
            for measure, title in comparison.measures(test).items()
            for row in comparison.rows
            if (figure := comparison.figures(test, measure).get(row.label))
            if (gain := figure.gain) and (verdict := figure.verdict)
        ]
        if body and (baseline := comparison.baseline(test)):
            header = ["Model", "Measure", "Points", "95% interval", "p", "Verdict"]
            yield Table(f"{test}: against the baseline ({baseline.label})", header, body, labels=2)


def hardness(comparison: Comparison) -> Iterator[Table]:
    for test, score in comparison.tests.items():
        counts = {level: score["by_hardness"][level]["count"] for level in LEVELS}
        counts[ALL] = score["count"]
        body = [
            [row.label, comparison.measures(test)[measure]]
            + [_cell(comparison.figures(test, measure, level).get(row.label)) for level in counts]
            for measure in MEASURES
            for row in comparison.rows
            if row.scores(test)
        ]
        header = ["Model", "Measure", *(f"{k.capitalize()}\n({n:,})" for k, n in counts.items())]
        yield Table(f"{test}: by hardness (%)", header, body, labels=2)


def turns(comparison: Comparison) -> Iterator[Table]:
    for test, score in comparison.tests.items():
        if by_turn := score.get("by_turn"):
            body = [
                [row.label]
                + [
                    _mean_percent([s["by_turn"][turn]["exact_match"] for s in row.scores(test)])
                    for turn in by_turn
                ]
                for row in comparison.rows
                if row.scores(test)
            ]
            header = ["Model", *(f"Turn {k}\n({each['count']:,})" for k, each in by_turn.items())]
            yield Table(f"{test}: question match by turn (%)", header, body)


def errors(comparison: Comparison) -> Iterator[Table]:
    for test in comparison.tests:
        body = [
            [row.label, *(f"{count:.0f}" for count in error_counts(row, test).values())]
            for row in comparison.rows
            if row.scores(test)
        ]
        yield Table(f"{test}: errors by kind", ["Model", *ERROR_TITLES.values()], body)


def values(comparison: Comparison) -> Iterator[Table]:
    """Exact match ignores values, so these are the queries that a wrong value alone can spoil."""
    for test in comparison.tests:
        body = []
        for row in comparison.rows:
            outcomes = "".join(score["outcomes"] for score in row.scores(test))
            both, exact_only = outcomes.count("4"), outcomes.count("3")
            if matches := both + exact_only:
                body.append([row.label, f"{matches:,}", percent(both / matches)])
        if body:
            header = ["Model", "Exact matches", "Also match in execution (%)"]
            yield Table(f"{test}: rows of the exact matches", header, body)


def costs(comparison: Comparison) -> Iterator[Table]:
    columns = {
        "Parameters\n(M)": ("parameters", 1e6, 1),
        "Epochs": ("epochs", 1, 1),
        "Training\n(min)": ("train_seconds", 60, 1),
        "Training\n(MB)": ("peak_memory_mb", 1, 0),
        "Latency\n(ms)": ("latency_ms", 1, 0),
        "Predicting\n(MB)": ("predict_memory_mb", 1, 0),
        "Examples": ("examples", 1, 0),
        "Skipped": ("skipped", 1, 0),
    }
    body = [
        [row.label]
        + [
            NONE if (mean := row.mean(key)) is None else f"{mean / unit:,.{digits}f}"
            for key, unit, digits in columns.values()
        ]
        for row in comparison.rows
        if row.records
    ]
    notes = [
        "Parameters leave out frozen embeddings. Memory is the peak, on the GPU if one is used. "
        "Latency is for one question. Skipped training examples have gold that is bad or outside "
        "the grammar.",
        *_machines(comparison, "Trained", ""),
        *_machines(comparison, "Predicted", "predict_"),
    ]
    if body:
        yield Table("Cost", ["Model", *columns], body, notes)


def cosines(comparison: Comparison) -> Iterator[Table]:
    body = [
        [row.label, str(len(found[0]["labels"])), f"{mean_cosine(row):.3f}"]
        for row in comparison.rows
        if (found := row.values("relation_cosines"))
    ]
    if body:
        yield Table("Relation embeddings", ["Model", "Labels", "Mean absolute cosine"], body)


def decay(comparison: Comparison) -> Iterator[Table]:
    found = {row.label: weights for row in comparison.rows if (weights := mean_decay(row))}
    if ages := max(map(len, found.values()), default=0):
        body = [
            [label, *(f"{weight:.2f}" for weight in weights), *[NONE] * (ages - len(weights))]
            for label, weights in found.items()
        ]
        yield Table("Weight of a word, by turns ago", ["Model", *map(str, range(ages))], body)


KINDS: dict[str, Callable[[Comparison], Iterator[Table]]] = {
    kind.__name__: kind
    for kind in (summary, differences, hardness, turns, errors, values, costs, cosines, decay)
}


def tables_of(comparison: Comparison, *kinds: str) -> list[Table]:
    return [table for kind in kinds or KINDS for table in KINDS[kind](comparison)]


def reading_notes(comparison: Comparison) -> Iterator[str]:
    if not comparison.tests:
        return
    scored = [row for row in comparison.rows if row.records]
    note = "± is half the width of the 95% interval."
    baselines = dict.fromkeys(b.label for t in comparison.tests if (b := comparison.baseline(t)))
    if baselines and len(scored) > 1:
        note += (
            f" ↑ and ↓ mark a difference from the baseline ({' or '.join(baselines)})"
            " in a paired test (p < 0.05); any other difference from it is within noise."
        )
    yield note
    single = [r.label for r in scored if any(len(r.scores(t)) == 1 for t in comparison.tests)]
    if single:
        who = "each row" if len(single) == len(scored) else ", ".join(single)
        yield f"With one seed for {who}, the noise between training runs is not counted."
    yield "Questions: " + "; ".join(_size(comparison, test) for test in comparison.tests) + "."
    if any(INTERACTION in score for score in comparison.tests.values()):
        yield "In dialogues, the history is the model's own earlier answers, never the gold."
    yield "Execution drops DISTINCT, as the official scorer does."
    for test, score in comparison.tests.items():
        if (share := score["empty_gold"] / score["count"]) > MANY_EMPTY:
            yield f"{share:.0%} of the gold results of {test} are empty, so execution says little."


def problems(comparison: Comparison) -> Iterator[str]:
    for row in comparison.rows:
        for status, cause in dict.fromkeys(row.problems):
            yield f"{row.label}: {status}. {cause}"


def error_counts(row: Row, test: str) -> dict[str, float]:
    return {k: fmean(each["error_kinds"][k] for each in row.scores(test)) for k in ERROR_TITLES}


def mean_cosine(row: Row) -> float:
    return fmean(each["mean_absolute"] for each in row.values("relation_cosines"))


def mean_decay(row: Row) -> list[float]:
    return [fmean(weights) for weights in zip(*row.values("decay_by_age"), strict=False)]


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def signed(share: float) -> str:
    return f"{100 * share:+z.1f}".replace("-", "−")


def gain_range(figure: Figure) -> str:
    return f"{signed(figure.gain.low)} to {signed(figure.gain.high)}" if figure.gain else NONE


def p_value(figure: Figure) -> str:
    return NONE if figure.p is None else "<0.001" if figure.p < 0.001 else f"{figure.p:.3f}"


def _cell(figure: Figure | None) -> str:
    if figure is None:
        return NONE
    value, low, high = figure.score
    return f"{percent(value)} ±{percent((high - low) / 2)}{ARROWS.get(figure.verdict, '')}"


def _seeds(row: Row) -> str:
    if not row.records:
        return row.status
    return f"{len(row.records)}" + (f" ({len(row.problems)} {row.status})" if row.problems else "")


def _mean_percent(shares: list[float | None]) -> str:
    known = [share for share in shares if share is not None]
    return percent(fmean(known)) if known else NONE


def _size(comparison: Comparison, test: str) -> str:
    score = comparison.tests[test]
    text = f"{test} {score['count']:,}"
    if INTERACTION in score:
        text += f" in {score['denominators'][INTERACTION]:,} dialogues"
    left_out = [
        f"{missing:,} left out of {comparison.measures(test)[measure].lower()}"
        for measure in MEASURES
        if (missing := score["count"] - score["denominators"][measure])
    ]
    return text + (f" ({', '.join(left_out)}, for bad gold or no database)" if left_out else "")


def _machines(comparison: Comparison, verb: str, prefix: str) -> Iterator[str]:
    users: dict[str, dict[str, None]] = {}
    for row in comparison.rows:
        for record in row.records:
            if hardware := record.get(f"{prefix}hardware"):
                machine = f"{hardware}, in {record[f'{prefix}precision']}"
                users.setdefault(machine, {})[row.label] = None
    for machine, labels in users.items():
        yield f"{verb} on {machine}" + (f": {', '.join(labels)}." if len(users) > 1 else ".")
