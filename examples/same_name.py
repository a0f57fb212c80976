"""Run with: text2sql train data=demo 'extra_relations=[examples/same_name.py]'"""

from collections.abc import Iterator
from itertools import combinations

from text2sql.relations import COLUMN, Edge, Example, relations


@relations.register("same_name", source=COLUMN, target=COLUMN, symmetric=True, schema_only=True)
def same_name(example: Example) -> Iterator[Edge]:
    """Link namesakes in different tables: often an undeclared foreign key."""
    for a, b in combinations(example.schema.columns, 2):
        if a.table is not b.table and a.label == b.label:
            yield a, b
