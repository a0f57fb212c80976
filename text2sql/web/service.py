"""One parser on one database: its answers, its schema and its pictures."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from text2sql.answer import Answer
from text2sql.database import Database, QueryError, Schema
from text2sql.graph.builder import GraphBuilder
from text2sql.graph.drawing import draw_graph
from text2sql.graph.graph import Graph
from text2sql.graph.labels import LabelSet
from text2sql.language.annotators import Annotator, MissingModel, SpacyAnnotator
from text2sql.language.synonyms import Synonyms
from text2sql.parser import Parser


@dataclass
class Service:
    parser: Parser
    database: Database
    synonyms: Synonyms | None = None
    max_rows: int | None = 1000
    seconds: float = 10
    annotator: Annotator = field(default_factory=SpacyAnnotator)  # for the picture alone

    def ask(self, question: str, history: Sequence[Answer] = ()) -> Answer:
        return self.parser.ask(
            question, self.database, history, self.synonyms, self.max_rows, self.seconds
        )

    def warm_up(self) -> None:
        """Index the cells and load what is loaded late, so that the first user need not wait."""
        question = "Show the first 3 rows of 2020"
        with suppress(QueryError):  # the fate of this one query says nothing about the others
            self.parser.ask(question, self.database, (), self.synonyms, 1, min(self.seconds, 1))
        self.picture(question)

    def picture(self, question: str, history: Sequence[Answer] = ()) -> dict[str, Any]:
        graph = self.parser.graph(question, self.database, history, self.synonyms)
        notes = []
        if all(family.name != "syntax" for family in graph.label_set.families):
            try:
                graph = _with_syntax(graph, self.annotator)
                notes.append("The dependency arcs are for you: this model does not read them.")
            except MissingModel as missing:
                notes.append(f"No dependency arcs. {missing}")
        if len(graph.columns) < (total := len(self.database.schema.columns)):
            notes.append(f"The model read the likeliest {len(graph.columns)} of {total:,} columns.")
        return {"svg": draw_graph(graph), "notes": notes}

    def schema(self) -> dict[str, Any]:
        """Names and types alone: nothing of the database's path, address or account."""
        schema = self.database.schema  # as of the last question
        references = {
            column: f"{target.table.name}.{target.name}"
            for key in schema.keys
            for column, target in zip(key.columns, key.references, strict=True)
        }
        tables = [
            {
                "name": table.name,
                "columns": [
                    {
                        "name": column.name,
                        "type": column.type,
                        "primary": column.primary,
                        "references": references.get(column),
                    }
                    for column in columns
                ],
            }
            for table, columns in schema.columns_of.items()
        ]
        return {"name": self.database.name, "dialect": self.database.dialect, "tables": tables}


def _with_syntax(graph: Graph, annotator: Annotator) -> Graph:
    """Arcs join words alone, so they are found without a schema and laid over the model's graph."""
    builder = GraphBuilder(LabelSet(["syntax"]), annotator)
    arcs = builder.build(builder.example(graph.questions, Database.schema_only(Schema("", (), ()))))
    padding = (0, len(graph) - len(arcs))
    labels = np.concatenate([graph.labels, np.pad(arcs.labels, ((0, 0), padding, padding))])
    names = [family.name for family in graph.label_set.families]
    return replace(graph, labels=labels, label_set=LabelSet([*names, "syntax"]))
