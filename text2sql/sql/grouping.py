"""SQLite's loose grouping, in terms that the standard allows.

SQLite lets a grouped query name a bare column: one that is neither grouped nor aggregated. Its
value comes from the row that holds the query's min() or max(), or else from the group's first row.
"""

from collections.abc import Iterator
from dataclasses import replace

from text2sql.database import ColumnType, Schema
from text2sql.sql.grammar import Tree
from text2sql.sql.selects import (
    Select,
    is_aggregate,
    is_column,
    name_of,
    named,
    own_nodes,
    query_of,
    reading,
    reference,
    substitute,
    type_of,
    unique,
)


def without_hidden_sort_keys(select: Select, schema: Schema) -> Select:
    """DISTINCT may sort only by its items, but grouping by them may sort by anything."""
    keys = [sort.children[0] for sort in select.sorts]
    if not select.distinct or select.gives_one_row or all(key in select.items for key in keys):
        return select
    if select.groups:
        inner = replace(select, items=select.items + keys, distinct=False, sorts=[], limit=[])
        outer, width = reading(query_of([without_bare_columns(inner, schema)])), len(select.items)
        sorts = zip(select.sorts, outer.items[width:], strict=True)
        select = replace(
            outer,
            items=outer.items[:width],
            sorts=[Tree(sort.rule, [key]) for sort, key in sorts],
            limit=select.limit,
        )
    return replace(select, distinct=False, groups=unique(select.items))


def without_bare_columns(select: Select, schema: Schema) -> Select:
    if not (select.groups or select.aggregates):
        return select
    names = list(map(name_of, select.items))
    bare = _bare_columns(select)
    fixed = _fixed_by_groups(select, schema)
    if loose := [column for column in bare if column not in fixed]:
        select = _reading_one_row(select, loose, schema)
        bare = _bare_columns(select)
    # Each is now the same in all the rows of a group, so grouping by it splits none.
    added = [c for c in bare if select.groups and type_of(c) is not ColumnType.OTHER]

    def aggregated(node: Tree) -> Tree | None:
        if is_aggregate(node) or node in added:
            return node
        # MariaDB knows a grouped expression again only where it is a whole item.
        is_hidden = node in bare or (node in select.groups and not is_column(node))
        return _any_value(node) if is_hidden else None

    def tested(node: Tree) -> Tree | None:
        """In HAVING, it also mistakes a grouped column for another table's namesake."""
        return _any_value(node) if is_column(node) else aggregated(node)

    changed = select.with_outputs(aggregated)
    items = [
        named(old if old in select.groups else new, name)
        for old, new, name in zip(select.items, changed.items, names, strict=True)
    ]
    sorts = [
        old if old.children[0] in items else new
        for old, new in zip(select.sorts, changed.sorts, strict=True)
    ]
    having = substitute(select.having, tested)
    groups = select.groups + added
    return replace(select, items=items, groups=groups, having=having, sorts=sorts if groups else [])


def _any_value(node: Tree) -> Tree:
    is_opaque = type_of(node) in (ColumnType.TEXT, ColumnType.OTHER)  # a UUID or JSON has no min()
    return Tree("min", [Tree("as_text", [node]) if is_opaque else node])


def row_order(select: Select, schema: Schema) -> list[Tree]:
    """Sort keys for the order in which SQLite most likely meets the rows."""
    columns = [key for keys, _ in instances(select, schema) for key in keys]
    return [Tree("asc", [column]) for column in columns]


def _bare_columns(select: Select) -> list[Tree]:
    found = []

    def note(node: Tree) -> Tree | None:
        if is_aggregate(node) or node in select.groups:
            return node
        if is_column(node):
            found.append(node)
        return None

    select.with_outputs(note)
    return unique(found)


def _reading_one_row(select: Select, loose: list[Tree], schema: Schema) -> Select:
    """Group a subquery in which the loose columns hold the chosen row's values throughout."""
    window = [Tree("group", [key]) for key in select.groups]
    for extreme in [node for node in select.aggregates if node.rule in ("min", "max")][-1:]:
        key = extreme.children[-1]
        lowest = [Tree("asc", [Tree("is_missing", [key])]), Tree("asc", [key])]
        window += lowest if extreme.rule == "min" else [Tree("desc", [key])]
    window += row_order(select, schema)
    picked = [named(Tree("first_value", [column, *window]), name_of(column)) for column in loose]
    fixed = [column for column in _bare_columns(select) if column not in loose]
    needed = unique([*fixed, *filter(is_column, own_nodes(select.groups + select.aggregates))])
    outer = reading(
        query_of([Select(picked + needed, select.source, select.joins, where=select.where)])
    )
    firsts, plain = outer.items[: len(loose)], outer.items[len(loose) :]

    def moved(node: Tree) -> Tree | None:
        return plain[needed.index(node)] if node in needed else None

    def chosen(node: Tree) -> Tree | None:
        if is_aggregate(node) or node in select.groups:
            return substitute([node], moved)[0]
        return firsts[loose.index(node)] if node in loose else moved(node)

    groups = substitute(select.groups, moved)
    return replace(
        select.with_outputs(chosen), source=outer.source, joins=[], where=[], groups=groups
    )


def _fixed_by_groups(select: Select, schema: Schema) -> list[Tree]:
    """The columns that the keys and joins hold to one value in each group."""
    rules = [(keys, columns) for keys, columns in instances(select, schema) if keys]
    rules += [([given], [implied]) for given, implied in _equalities(select)]
    fixed = list(select.groups)
    while found := [
        column
        for given, implied in rules
        if all(each in fixed for each in given)
        for column in implied
        if column not in fixed
    ]:
        fixed += found
    return fixed


def instances(select: Select, schema: Schema) -> Iterator[tuple[list[Tree], list[Tree]]]:
    """The primary key, and all the columns, of each table in FROM."""
    tables = select.tables
    for position, table in enumerate(tables):
        columns = [reference(c, tables[:position].count(table)) for c in schema.columns_of[table]]
        yield [column for column in columns if column.column[0].primary], columns


def _equalities(select: Select) -> Iterator[tuple[Tree, Tree]]:
    """Not those of a LEFT JOIN, where many values of one side meet NULL on the other."""
    for join in select.joins:
        tests = [node for node in join.walk() if node.rule in ("eq", "or")]
        if join.rule == "join_on" and all(test.rule == "eq" for test in tests):
            for left, right in (test.children for test in tests):
                if is_column(left) and is_column(right) and type_of(left) is type_of(right):
                    yield from ((left, right), (right, left))
