"""Foreign keys that a database does not declare, found where names and types agree."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from text2sql.database.schema import Column, ColumnType, ForeignKey, Schema, Table

# Two tables that share one of these names are not related by it.
_GENERIC = {
    "id",
    "uuid",
    "guid",
    "key",
    "pk",
    "code",
    "name",
    "no",
    "number",
    "index",
    "type",
    "编号",
    "代码",
    "名称",
}
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("people", "person"), ("children", "child"))


def with_inferred_keys(schema: Schema, views: Collection[str] = ()) -> Schema:
    """Add a key for each column whose name points to the identifier of exactly one table."""
    tables = [table for table in schema.tables if table.name not in views]
    identifiers = {table: found for table in tables if (found := _identifier(schema, table))}
    named: dict[str, list[tuple[int, Column]]] = defaultdict(list)
    for identifier in identifiers.values():
        for rank, name in _referring_names(identifier):
            named[name].append((rank, identifier))

    declared = {column for key in schema.keys for column in key.columns}
    inferred = []
    for column in schema.columns:
        if column in declared or column.type in (ColumnType.TIME, ColumnType.BOOLEAN):
            continue
        words = column.label.split()
        # A role may come first: billing_customer_id.
        endings = ["".join(words[start:]) for start in range(max(1, len(words) - 1))]
        candidates = next((named[ending] for ending in endings if ending in named), [])
        best = min((rank for rank, _ in candidates), default=0)
        parents = {parent for rank, parent in candidates if rank == best}
        if words == ["parent", "id"] and not parents and column.table in identifiers:
            parents = {identifiers[column.table]}
        if len(parents) == 1 and (parent := parents.pop()) is not column:
            # In a table of scores, a column called score is a value and not a reference.
            namesake = parent.table is column.table and len(words) == 1
            if parent.type is column.type and not namesake:
                inferred.append(ForeignKey((column,), (parent,), inferred=True))
    return replace(schema, keys=(*schema.keys, *inferred))


def _identifier(schema: Schema, table: Table) -> Column | None:
    """The primary key if it is one column; in a table without one, `id` or `<table>_id`."""
    columns = schema.columns_of[table]
    names = {"id", *(f"{noun}id" for noun in _nouns(table.label))}
    found = [column for column in columns if column.primary] or [
        column for column in columns if column.label.replace(" ", "") in names
    ]
    return found[0] if len(found) == 1 else None


def _referring_names(identifier: Column) -> Iterator[tuple[int, str]]:
    """What a column that refers to this one may be called, without spaces. Rank 0 is surest."""
    own = identifier.label.replace(" ", "")
    table = identifier.table.label
    # The last word alone covers prefixed tables, such as shop_customer and dim_customer.
    for rank, nouns in enumerate([_nouns(table), _nouns(table.rpartition(" ")[2])]):
        for noun in nouns:
            yield rank, own if own.startswith(noun) and own not in _GENERIC else noun + own
            if own == "id" and identifier.type is ColumnType.NUMBER and rank == 0:
                yield 3, noun
    if own not in _GENERIC:
        yield 2, own


def _nouns(label: str) -> set[str]:
    """A table's name and each form that could be its singular."""
    name = label.replace(" ", "")
    forms = {name.removesuffix(end) + single for end, single in _PLURALS if name.endswith(end)}
    return {name, *forms} - {""}
