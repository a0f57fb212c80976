"""Training-time variation: a part of the schema, shuffled, with some evidence hidden."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from text2sql.database import label_of
from text2sql.graph.graph import Graph
from text2sql.graph.lessons import Lesson
from text2sql.sql import RULES


class Draw(NamedTuple):
    """A lesson as one step sees it. Choosing is cheap, so batches can be formed by size first."""

    lesson: Lesson
    tables: list[int]
    columns: list[int]
    seed: float
    size: int  # in word pieces; an estimate, unless the model has counted them


@dataclass(frozen=True)
class Sampler:
    distractors: int | None = 3  # at most this many unneeded tables; None keeps the whole schema
    keep_columns: float = 0.7  # share of the unneeded, unlinked columns
    hide_links: float = 0.0  # share of schema items whose link edges are removed
    raw_names: float = 0.0  # share of examples named by identifiers, as a user's database is

    def draw(self, lesson: Lesson, random: Random) -> Draw:
        schema = lesson.graph.schema
        first_column = len(schema.tables)
        first_item = len(RULES) + len(lesson.graph.words)
        needed = {*lesson.gold_items, *(action - first_item for action in lesson.previous)}
        wanted = needed.union(lesson.linked_items)
        tables = list(schema.tables)
        if self.distractors is not None:
            tables = [table for table in schema.tables if table.index in needed]
            near = {other for table in tables for other in schema.neighbours[table]}
            owners = {schema.columns[i - first_column].table for i in wanted if i >= first_column}
            weights = {
                table: 1 + 3 * (table in near) + 2 * (table in owners) + 6 * (table.index in wanted)
                for table in schema.tables
                if table.index not in needed
            }
            # Efraimidis and Spirakis's weighted sampling without replacement.
            others = sorted(weights, key=lambda table: -(random.random() ** (1 / weights[table])))
            tables += others[: random.randint(min(1, self.distractors), self.distractors)]
        random.shuffle(tables)
        columns = []
        for table in tables:
            keys = [key for other in tables for key in schema.neighbours[table].get(other, ())]
            joining = {column for key in keys for column in (*key.columns, *key.references)}
            kept = [
                column.index
                for column in schema.columns_of[table]
                if first_column + column.index in wanted
                or column.primary
                or column in joining
                or random.random() < self.keep_columns
            ]
            random.shuffle(kept)
            columns += kept
        size = len(lesson.graph.words) + 3 * (len(tables) + len(columns))
        return Draw(lesson, [table.index for table in tables], columns, random.random(), size)

    def graph(self, draw: Draw) -> Graph:
        random = Random(draw.seed)
        graph = draw.lesson.graph.unpack().select(draw.tables, draw.columns)
        words, kinds = len(graph.words), graph.kinds
        hidden = [i for i in range(words, len(graph)) if random.random() < self.hide_links]
        for number, family in enumerate(graph.label_set.families if hidden else ()):
            if family.link:
                defaults = graph.label_set.defaults[number]
                graph.labels[number][:words, hidden] = defaults[0, kinds[hidden]]
                graph.labels[number][hidden, :words] = defaults[kinds[hidden], :1]
        if random.random() < self.raw_names:
            tables = {t: replace(t, label=label_of(t.name)) for t in graph.tables}
            columns = [
                replace(c, table=tables[c.table], label=label_of(c.name)) for c in graph.columns
            ]
            graph = replace(graph, tables=list(tables.values()), columns=columns)
        return graph
