"""Which keys can join a table to those already in FROM."""

from collections.abc import Collection, Iterator, Sequence

from text2sql.database import Column, ForeignKey, Schema, Table


def keys_to(schema: Schema, joined: Sequence[Table], table: Table) -> dict[Column, ForeignKey]:
    """The keys by their first column. A table that stands twice needs an explicit ON instead."""
    keys: dict[Column, ForeignKey] = {}
    if table not in joined:
        for other in joined:
            if joined.count(other) == 1:
                for key in schema.neighbours[other].get(table, ()):
                    keys.setdefault(key.columns[0], key)
    return keys


def key_pairs(key: ForeignKey, table: Table) -> Iterator[tuple[Column, Column]]:
    """The columns that the key equates, each pair ending with that of the new `table`."""
    for child, parent in zip(key.columns, key.references, strict=True):
        yield (parent, child) if child.table is table else (child, parent)


def bridges(schema: Schema, start: Collection[Table], goals: Collection[Table]) -> set[Table]:
    """The tables on the shortest key paths from `start` to each goal, the goals included."""
    previous: dict[Table, list[Table]] = {table: [] for table in start}
    frontier = list(start)
    while frontier and not all(goal in previous for goal in goals):
        reached: dict[Table, list[Table]] = {}
        for table in frontier:
            for other in schema.neighbours[table]:
                if other not in previous:
                    reached.setdefault(other, []).append(table)
        previous |= reached
        frontier = list(reached)
    found: set[Table] = set()
    on_path = {goal for goal in goals if goal in previous}
    while on_path:
        found |= on_path
        on_path = {before for table in on_path for before in previous[table]} - found
    return found.difference(start)
