"""Rewrites a tree so that a server accepts its shape, and gives the rows that SQLite would."""

from dataclasses import dataclass, replace
from itertools import pairwise

from text2sql.database import ColumnType, Schema
from text2sql.sql.coercion import in_common_type
from text2sql.sql.dialects import Dialect
from text2sql.sql.grammar import Tree
from text2sql.sql.grouping import (
    instances,
    row_order,
    without_bare_columns,
    without_hidden_sort_keys,
)
from text2sql.sql.joins import key_pairs, keys_to
from text2sql.sql.selects import (
    Select,
    branches_of,
    is_column,
    name_of,
    query_of,
    reading,
    reference,
    substitute,
    type_of,
    unique,
)

ONE_ROW = Tree("limit", [Tree("one", literal=1)])


def standardise(tree: Tree, schema: Schema, dialect: Dialect) -> Tree:
    first, *rest = branches_of(_Rewriter(schema, dialect).query(tree))
    written = branches_of(tree)[0]
    # A star is spelled out only where something may have been done to its columns.
    if written.items == [Tree("star")] and not (rest or first.groups):
        first.items = written.items
    return query_of([first, *rest])


@dataclass
class _Rewriter:
    schema: Schema
    dialect: Dialect

    def query(self, tree: Tree, is_scalar: bool = False) -> Tree:
        branches = [self._spelled_out(branch) for branch in branches_of(tree)]
        last = branches[-1]
        # SQLite compares with a subquery's first row. Servers refuse one that has several.
        is_empty = any(limit.children[0].literal == 0 for limit in last.limit)
        if is_scalar and not is_empty and (branches[1:] or not last.gives_one_row):
            last.limit = [ONE_ROW]
        if len(branches) > 1:
            return self._compound(branches)
        last.sorts = self._without_ties(last)
        select = without_hidden_sort_keys(last, self.schema)
        return query_of([without_bare_columns(select, self.schema)])

    def _spelled_out(self, select: Select) -> Select:
        """With its subqueries rewritten, and its stars and keys as columns."""
        columns = [column for _, owned in instances(select, self.schema) for column in owned]
        if select.source:
            outer = reading(self.query(select.source))
            select.source, columns = outer.source, outer.items
        by_name = {str(name_of(column)).lower(): column for column in columns}

        def resolved(node: Tree) -> Tree | None:
            if select.source and is_column(node):
                return by_name.get(node.column[0].name.lower())
            if node.rule == "subquery":
                return Tree("subquery", [self.query(node.children[0], is_scalar=True)])
            return self._list(node) if node.rule == "select" else None

        select = select.with_outputs(resolved)
        select.where = substitute(select.where, resolved)
        select.groups = unique(substitute(select.groups, resolved))
        select.items = [c for i in select.items for c in (columns if i.rule == "star" else [i])]
        select.joins = [self._join(join, select, n) for n, join in enumerate(select.joins)]
        return select

    def _list(self, tree: Tree) -> Tree:
        query = self.query(tree)
        if branches_of(query)[-1].limit and not self.dialect.limits_within_in:
            return query_of([reading(query)])
        return query

    def _join(self, join: Tree, select: Select, position: int) -> Tree:
        """A key's two ends may differ in type, so they become conditions like any other."""
        if join.rule == "left":
            return Tree("left", [self._join(join.children[0], select, position)])
        if join.rule != "join":
            return join
        table = select.tables[position]
        key = keys_to(self.schema, select.tables[:position], table)[join.children[0].column[0]]
        first, *rest = (Tree("eq", list(map(reference, pair))) for pair in key_pairs(key, table))
        more = [Tree("and", [test]) for test in rest]
        return Tree("join_on", [Tree("table", target=table), first, *more])

    def _without_ties(self, select: Select) -> list[Tree]:
        """Servers break ties anyhow, so that LIMIT would keep another row on each."""
        if select.gives_one_row or not (select.sorts or select.limit):
            return select.sorts
        if select.distinct:
            more = [Tree("asc", [item]) for item in select.items]
            keys = [sort.children[0] for sort in row_order(select, self.schema)]
            if (
                not (select.sorts or select.groups)
                and keys
                and type_of(keys[0]) is ColumnType.NUMBER
            ):
                select.distinct, select.groups = False, unique(select.items)
                more.insert(0, Tree("asc", [Tree("min", keys[:1])]))  # in order of appearance
        elif select.groups:
            # SQLite sorts its groups in the directions of an ORDER BY that has as many keys.
            alike = select.sorts if len(select.sorts) == len(select.groups) else []
            more = [
                Tree(alike[position].rule if alike else "asc", [key])
                for position, key in enumerate(select.groups)
            ]
        else:
            more = row_order(select, self.schema)
        sorted_by = [sort.children for sort in select.sorts]
        return select.sorts + [
            sort
            for sort in more
            if sort.children not in sorted_by and type_of(sort.children[0]) is not ColumnType.OTHER
        ]

    def _compound(self, branches: list[Select]) -> Tree:
        last = branches[-1]
        sorts = [Tree(s.rule, [_position(s.children[0], branches)]) for s in last.sorts]
        if (sorts or last.limit) and branches[-2].operation != "union_all":
            sorts += [  # SQLite sorts to find duplicates, and that settles its ties
                Tree("asc", [key])
                for key in (Tree("position", literal=n + 1) for n in range(len(last.items)))
                if [key] not in (sort.children for sort in sorts)
            ]
        last.sorts = []
        if len({len(branch.items) for branch in branches}) == 1:
            columns = zip(*(branch.items for branch in branches), strict=True)
            rows = zip(*map(in_common_type, columns), strict=True)
            branches = [replace(b, items=list(row)) for b, row in zip(branches, rows, strict=True)]
        branches = [without_bare_columns(branch, self.schema) for branch in branches]
        branches[-1].sorts = sorts
        # SQLite works from left to right. On servers, INTERSECT binds tighter than the others.
        done = branches[:1]
        for before, branch in pairwise(branches):
            if before.operation == "intersect" and any(
                each.operation != "intersect" for each in done
            ):
                done = [replace(reading(query_of(done)), operation="intersect")]
            done.append(branch)
        return query_of(done)


def _position(key: Tree, branches: list[Select]) -> Tree:
    """The item that a set operation is sorted by. SQLite too refuses a key that is none."""
    for branch in reversed(branches):
        if key in branch.items:
            return Tree("position", literal=branch.items.index(key) + 1)
    for branch in branches:
        if is_column(key) and name_of(key) in (names := list(map(name_of, branch.items))):
            return Tree("position", literal=names.index(name_of(key)) + 1)
    return key
