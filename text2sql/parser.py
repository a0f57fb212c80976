"""Ask a database in plain language."""

import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from os import PathLike
from pathlib import Path

from text2sql.answer import CONFIDENT, Answer, Reading
from text2sql.database import Database, QueryError, QueryTimeout, Rows, Schema
from text2sql.errors import Text2SQLError
from text2sql.graph.builder import TURN_WINDOW, GraphBuilder
from text2sql.graph.graph import Graph
from text2sql.graph.labels import LabelSet
from text2sql.language.synonyms import Synonyms
from text2sql.model.base import Candidate, Request
from text2sql.model.checkpoint import load_checkpoint
from text2sql.model.prediction import Predictor
from text2sql.questions import require_question
from text2sql.registry import load_plugin
from text2sql.sql import print_sql
from text2sql.sql.moving import on_schema

OPEN_DATABASES = 8  # kept with their cell indexes; the one unused for longest makes room
LINK_RELATIONS = ("schema", "name_link", "value_link")  # the graph of a model that builds none

Source = str | PathLike[str] | Database


class Parser:
    """Safe to share between threads: questions are parsed in turn, and queries run at once."""

    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        self._builder: GraphBuilder = getattr(predictor.model, "builder", None) or GraphBuilder(
            LabelSet(LINK_RELATIONS)
        )
        # Held from a refresh to the end of a parse, so that no schema changes beneath one.
        self._lock = threading.Lock()
        self._opened = lru_cache(OPEN_DATABASES)(lambda source, folder: Database.open(source))

    @classmethod
    def load(
        cls,
        checkpoint: str | Path | None = None,
        *,
        plugins: Iterable[str | Path] = (),
        lm_folder: str | Path | None = None,
        device: str = "auto",
        beam: int = 5,
    ) -> Parser:
        """Load a training run's folder, or with no `checkpoint`, the bundled model."""
        for plugin in [plugins] if isinstance(plugins, str | Path) else plugins:
            load_plugin(plugin)
        return cls(Predictor(load_checkpoint(checkpoint, lm_folder), beam, device, "float32"))

    def ask(
        self,
        question: str,
        database: Source,
        history: Sequence[Answer] = (),
        synonyms: Synonyms | str | Path | None = None,
        max_rows: int | None = 1000,
        seconds: float = 10,
    ) -> Answer:
        """Answer a question. `history` holds the earlier answers of a dialogue, oldest first."""
        with self._lock:
            request = self._request(question, database, history, synonyms)
            database = request.database
            ranked = [_for_people(each, database) for each in self.predictor.rank([request])[0]]
            linked = self._builder.example(request.questions, database, request.synonyms).linked
            is_empty = not any(profile.samples for profile in database.cells.profiles.values())
        chosen, rows, failures = _first_that_runs(ranked, database, seconds, max_rows)
        others = [candidate for candidate in ranked if candidate is not chosen]
        readings = [Reading(c.sql, min(math.exp(c.score), 1.0)) for c in (chosen, *others)]
        confidence = readings[0].confidence
        return Answer(
            question=question,
            sql=chosen.sql,
            columns=rows.columns,
            rows=rows.rows,
            truncated=rows.truncated,
            confidence=confidence,
            candidates=readings,
            warnings=[*_warnings(linked, confidence, chosen.doubts, is_empty, rows), *failures[:1]],
            linked=linked,
            tree=chosen.tree,
            origin=_origin(database),
        )

    def graph(
        self,
        question: str,
        database: Source,
        history: Sequence[Answer] = (),
        synonyms: Synonyms | str | Path | None = None,
    ) -> Graph:
        """The question-schema graph that `ask` gives the encoder."""
        with self._lock:
            request = self._request(question, database, history, synonyms)
            example = self._builder.example(request.questions, request.database, request.synonyms)
            tree = request.previous and request.previous.tree
            return self._builder.build(
                example, keep=[n.target for n in tree.walk()] if tree else ()
            )

    def _request(
        self,
        question: str,
        source: Source,
        history: Sequence[Answer],
        synonyms: Synonyms | str | Path | None,
    ) -> Request:
        require_question(question)
        # The same relative path names another file after a change of folder.
        database = source if isinstance(source, Database) else self._opened(str(source), Path.cwd())
        database.refresh()
        if isinstance(synonyms, str | Path):
            synonyms = Synonyms.load(synonyms)
        if synonyms:
            synonyms.check(database.schema)
        recent = _recent(history, database)
        questions = (*(answer.question for answer in recent), question)
        previous = _previous(recent[-1], database.schema) if recent else None
        return Request(questions, database, previous, synonyms)


def _recent(history: Sequence[Answer], database: Database) -> Sequence[Answer]:
    recent = history[1 - TURN_WINDOW :] if isinstance(history, Sequence) else None
    if recent is None or not all(isinstance(answer, Answer) for answer in recent):
        raise Text2SQLError("history takes a list of the answers that ask() gave, oldest first.")
    for answer in recent:
        if answer.origin != _origin(database):
            raise Text2SQLError(
                f"The history is from another database ({answer.origin}). Ask without it."
            )
    return recent


def _origin(database: Database) -> str:
    return str(database.path.resolve()) if database.path else repr(database)


def _previous(answer: Answer, schema: Schema) -> Candidate:
    """If a table or column of the last query is gone, the follow-up has the questions alone."""
    with suppress(LookupError):
        return Candidate(answer.sql, 0.0, answer.tree and on_schema(answer.tree, schema))
    return Candidate(answer.sql, 0.0)


def _for_people(candidate: Candidate, database: Database) -> Candidate:
    """Benchmarks expect SQLite's division of integers, which drops the remainder."""
    if candidate.tree is None or database.dialect != "sqlite":
        return candidate
    return candidate._replace(sql=print_sql(candidate.tree, database.schema, fractions=True))


def _first_that_runs(
    ranked: list[Candidate], database: Database, seconds: float, max_rows: int | None
) -> tuple[Candidate, Rows, list[str]]:
    if database.dialect == "sqlite" and database.path is None:  # a schema without a file
        return ranked[0], Rows([], []), []
    failures: list[str] = []
    for candidate in ranked:
        try:
            return candidate, database.run(candidate.sql, seconds, max_rows), failures
        except QueryTimeout as error:
            raise QueryTimeout(f"{error} The query: {candidate.sql}") from None
        except QueryError as error:
            failures.append(f"The likeliest reading did not run: {candidate.sql} ({error})")
    raise QueryError(f"{failures[0]}. Nor did any other. Rephrase the question.")


def _warnings(
    linked: bool, confidence: float, doubts: Sequence[str], is_empty: bool, rows: Rows
) -> Iterator[str]:
    if not linked:
        yield "The question names no table, column or value of this database: the query is a guess."
    if confidence < CONFIDENT:
        yield f"Low confidence ({math.floor(100 * confidence)}%). Check the query, or rephrase."
    if doubts:
        yield f"The query is doubtful: {'; '.join(doubts)}."
    if is_empty:
        yield "The database has no rows, so values in the question could not be looked up."
    if rows.truncated:
        yield f"The result is cut at {len(rows.rows):,} rows. Raise the row limit to get more."
