"""Narrows a very large schema to the tables that a question most likely needs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from text2sql.database import Column, Table
from text2sql.language.example import Example
from text2sql.relations import relations
from text2sql.sql.joins import bridges

MAX_COLUMNS = 200  # a larger schema is narrowed
BUDGET = 120  # columns kept
PER_TABLE = 60  # columns kept of one very wide table, besides its keys
ANCHORS = 3  # the best tables, whose key paths and neighbours come next
LIKELY, POSSIBLE = 0.25, 0.1  # shares of the best table's score
EVIDENCE = {"name_link": 1.0, "value_link": 1.0, "semantic_link": 0.4}


def narrow(
    example: Example, keep: Sequence[Any] = ()
) -> tuple[tuple[Table, ...], tuple[Column, ...]]:
    """The tables and columns in `keep` stay, whatever the budget."""
    schema = example.schema
    item_scores, table_scores = _scores(example)
    used = {item for item in keep if isinstance(item, Table | Column)}
    for table in set(map(_table_of, used)):
        table_scores[table] += 1
    ranked = sorted(schema.tables, key=lambda table: -table_scores[table])
    top = table_scores[ranked[0]]
    likely = [table for table in ranked if table_scores[table] >= LIKELY * top]
    anchors = likely[:ANCHORS]
    required = dict.fromkeys([*anchors, *map(_table_of, used)])
    between = bridges(schema, anchors[:1], anchors)
    near = {other for table in anchors for other in schema.neighbours[table]}
    tiers = (
        required,
        [table for table in ranked if table in between],
        [table for table in likely if table in near],
        [table for table in ranked if table in schema.neighbours[ranked[0]]],
        likely,
        [table for table in ranked if table in near],
        [table for table in ranked if not near.isdisjoint(schema.neighbours[table])],
        # Tables with less evidence than this only slow the model down, and distract it.
        [table for table in ranked if table_scores[table] >= POSSIBLE * top],
    )
    tables: list[Table] = []
    columns: list[Column] = []
    for table in dict.fromkeys(chain(*tiers)):
        keys = [key for joining in schema.neighbours[table].values() for key in joining]
        needed = used.union(*(key.columns + key.references for key in keys))
        best = sorted(schema.columns_of[table], key=lambda column: -item_scores[column])
        kept = [c for rank, c in enumerate(best) if rank < PER_TABLE or c in needed]
        if len(columns) + len(kept) <= BUDGET or table in required:
            tables.append(table)
            columns += kept
    in_order = attrgetter("index")
    return tuple(sorted(tables, key=in_order)), tuple(sorted(columns, key=in_order))


def _scores(example: Example) -> tuple[dict[Any, float], dict[Table, float]]:
    """Each word shares one vote among the tables that it links to, so rare words decide."""
    item_scores: dict[Any, float] = defaultdict(float)
    table_scores: dict[Table, float] = defaultdict(float)
    for name, weight in EVIDENCE.items():
        family = relations[name]
        if family.needs and example.embedder is None:
            continue
        rank = {label.name: number for number, label in enumerate(family.labels, start=1)}
        links: list[Any] = list(family.find(example))
        spread = Counter((word, label, type(item)) for word, item, label in links)
        votes: dict[tuple[Any, Table], float] = defaultdict(float)
        for word, item, label in links:
            # Families list their strongest labels first.
            vote = weight / rank[label] / spread[word, label, type(item)] ** 0.5 / (1 + word.age)
            item_scores[item] += vote
            table = _table_of(item)
            votes[word, table] = max(votes[word, table], vote * (2 if item is table else 1))
        for (_, table), vote in votes.items():
            table_scores[table] += vote
    return item_scores, table_scores


def _table_of(item: Table | Column) -> Table:
    return item if isinstance(item, Table) else item.table
