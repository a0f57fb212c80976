"""Every measure of one prediction."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import StrEnum

from text2sql.database import QueryError, QueryTimeout
from text2sql.evaluation.clauses import Query
from text2sql.evaluation.exact import Component, compare, matches
from text2sql.evaluation.gold import BadGold, Gold, is_schema_only
from text2sql.evaluation.hardness import hardness_of
from text2sql.evaluation.shape import Shape, shape_of
from text2sql.evaluation.text import Unreadable, runnable


class ErrorKind(StrEnum):
    """Why a prediction is wrong. The first that applies is given."""

    DOES_NOT_RUN = "does_not_run"
    SAME_ROWS = "same_rows"  # from different SQL
    TABLE = "table"
    JOIN = "join"
    COLUMN = "column"
    WHERE = "where"
    OTHER = "other"  # aggregates, DISTINCT, grouping, order, limit, set operators
    VALUE = "value"


@dataclass
class Verdict:
    """A measure is None where bad gold, or a database without a file, rules it out."""

    hardness: str | None = None
    exact_match: bool | None = None
    execution: bool | None = None
    strict_match: bool | None = None
    strict_execution: bool | None = None
    parsed: bool = True  # by the official syntax
    executes: bool = True  # as written, DISTINCT included; without a file: compiles
    timed_out: bool = False
    empty_gold: bool = False
    error_kind: ErrorKind | None = None
    syntax_error: str | None = None
    run_error: str | None = None
    gold_errors: list[str] = field(default_factory=list)
    components: dict[str, Component] = field(default_factory=dict)


def judge(gold: Gold, predicted: str) -> Verdict:
    verdict = Verdict()
    with _noting_bad_gold(verdict):
        _match_officially(verdict, gold, predicted)
    with _noting_bad_gold(verdict):
        _execute(verdict, gold, predicted)
    shapes = None
    with _noting_bad_gold(verdict):
        expected, verdict.strict_match = gold.shape, False
        with suppress(Unreadable):
            shape = expected if predicted == gold.sql else shape_of(predicted, gold.database.schema)
            shapes, verdict.strict_match = (expected, shape), shape.form == expected.form
    matched = verdict.strict_match if verdict.exact_match is None else verdict.exact_match
    if matched is False or verdict.execution is False:
        verdict.error_kind = _error_kind(verdict, shapes)
    return verdict


@contextmanager
def _noting_bad_gold(verdict: Verdict) -> Iterator[None]:
    try:
        yield
    except BadGold as error:
        verdict.gold_errors.append(error.reason)


def _match_officially(verdict: Verdict, gold: Gold, predicted: str) -> None:
    try:
        query = gold.read(predicted)
    except Unreadable as error:
        query, verdict.parsed, verdict.syntax_error = Query(), False, str(error)
    verdict.hardness = hardness_of(gold.query)  # which normalising does not change
    verdict.components = compare(gold.query, query)
    verdict.exact_match = verdict.parsed and matches(gold.query, query)


def _execute(verdict: Verdict, gold: Gold, predicted: str) -> None:
    database, written = gold.database, runnable(predicted, keep_distinct=True)
    if is_schema_only(database):
        verdict.executes = database.accepts(written)
        return
    try:
        verdict.empty_gold = not gold.rows(keep_distinct=False).rows
        gold.rows(keep_distinct=True)
    except BadGold:
        with _noting_failure(verdict):
            database.run(written, gold.seconds, max_rows=1)
        raise
    verdict.execution = verdict.strict_execution = False
    with _noting_failure(verdict):
        verdict.strict_execution = gold.same_rows(predicted, keep_distinct=True)
    if "distinct" not in f"{gold.sql} {predicted}".lower():
        verdict.execution = verdict.strict_execution
    elif verdict.executes or "distinct" in predicted.lower():
        try:
            verdict.execution = gold.same_rows(predicted, keep_distinct=False)
        except QueryError as error:
            verdict.timed_out |= isinstance(error, QueryTimeout)


@contextmanager
def _noting_failure(verdict: Verdict) -> Iterator[None]:
    try:
        yield
    except QueryError as error:
        verdict.executes, verdict.run_error = False, str(error)
        verdict.timed_out = isinstance(error, QueryTimeout)


def _error_kind(verdict: Verdict, shapes: tuple[Shape, Shape] | None) -> ErrorKind:
    if not verdict.executes:
        return ErrorKind.DOES_NOT_RUN
    if verdict.execution and not verdict.empty_gold:  # two empty results say nothing
        return ErrorKind.SAME_ROWS
    if shapes is None:
        return ErrorKind.OTHER
    gold, predicted = shapes
    differs = {
        ErrorKind.TABLE: gold.tables != predicted.tables,
        ErrorKind.JOIN: gold.joins != predicted.joins,
        ErrorKind.COLUMN: gold.columns != predicted.columns,
        ErrorKind.WHERE: gold.filters != predicted.filters,
        ErrorKind.OTHER: gold.form != predicted.form,
        ErrorKind.VALUE: gold.values != predicted.values,
    }
    otherwise = ErrorKind.SAME_ROWS if verdict.execution else ErrorKind.OTHER
    return next((kind for kind, found in differs.items() if found), otherwise)
