"""One SELECT with its clauses by name: the form in which trees are rewritten for servers.

Rewritten trees also hold these nodes:

    named        an item with an alias, which is the node's literal
    position     an item's number, in the ORDER BY of a set operation
    first_value  its first child in the first row of a window; `group` and sort nodes follow
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from text2sql.database import Column, ColumnType, Table
from text2sql.sql.grammar import AGGREGATES, DATE_PARTS, FIELDS, GRAMMAR, Tree

DERIVED = Table(-1, "", "")  # owns the columns of every subquery in FROM
NAME_LENGTH = 15  # characters kept before a suffix: PostgreSQL cuts names at 63 bytes
_CLAUSE_RULES = {
    rule for field in FIELDS["select"] if field.symbol != "item" for rule in GRAMMAR[field.symbol]
}
_TEXTS = {*DATE_PARTS, "year_of_text", "month_of_text", "as_text"}


@dataclass
class Select:
    items: list[Tree]
    source: Tree | None = None  # the query in FROM
    joins: list[Tree] = field(default_factory=list)  # or the first table, and its joins
    distinct: bool = False
    where: list[Tree] = field(default_factory=list)  # one node or none, as are having and limit
    groups: list[Tree] = field(default_factory=list)  # the expressions themselves
    having: list[Tree] = field(default_factory=list)
    sorts: list[Tree] = field(default_factory=list)
    limit: list[Tree] = field(default_factory=list)
    operation: str = "end"  # what joins it to the next branch

    @property
    def tables(self) -> list[Table]:
        nodes = (node for join in self.joins for node in join.walk())
        return [node.target for node in nodes if isinstance(node.target, Table)]

    @property
    def aggregates(self) -> list[Tree]:
        nodes = own_nodes([*self.items, *self.sorts, *self.having])
        return [node for node in nodes if is_aggregate(node)]

    @property
    def gives_one_row(self) -> bool:
        return bool(self.aggregates) and not self.groups

    def with_outputs(self, change: Callable[[Tree], Tree | None]) -> Select:
        """Apply `substitute` to the clauses that see groups, rather than rows."""
        return replace(
            self,
            items=substitute(self.items, change),
            having=substitute(self.having, change),
            sorts=substitute(self.sorts, change),
        )


def branches_of(query: Tree) -> list[Select]:
    closing = query.children[-1]
    first = Select(
        items=items_of(query),
        source=next((source.children[0] for source in query.parts("source")), None),
        joins=query.parts("from", "join"),
        distinct=bool(query.parts("distinct")),
        where=query.parts("where"),
        groups=[group.children[0] for group in query.parts("group")],
        having=query.parts("having"),
        sorts=query.parts("sort"),
        limit=query.parts("limit"),
        operation=closing.rule,
    )
    return [first, *(branch for rest in closing.children for branch in branches_of(rest))]


def query_of(branches: Sequence[Select]) -> Tree:
    first, *rest = branches
    children = [Tree("from_query", [first.source])] if first.source else []
    children += [Tree("distinct")] if first.distinct else []
    children += [*first.items, *first.where, *(Tree("group", [key]) for key in first.groups)]
    children += [*first.having, *first.sorts, *first.limit, *first.joins]
    closing = Tree(first.operation, [query_of(rest)]) if rest else Tree("end")
    return Tree("select", [*children, closing])


def items_of(query: Tree) -> list[Tree]:
    """Unlike `parts("item")`, with the nodes that rewriting adds."""
    return [child for child in query.children if child.rule not in _CLAUSE_RULES]


def reading(query: Tree) -> Select:
    """A SELECT of all that `query` gives. Each item gets a name that no other has."""
    first, *rest = branches_of(query)
    items: list[Tree] = []
    columns: list[Tree] = []
    taken = set()
    for item in first.items:
        wanted = name_of(item) or "value"
        numbered = (f"{wanted[:NAME_LENGTH]}_{number}" for number in count(2))
        name = wanted
        while name.lower() in taken:
            name = next(numbered)
        taken.add(name.lower())
        items.append(named(item, name))
        columns.append(reference(Column(len(columns), DERIVED, name, name, type_of(item))))
    return Select(columns, query_of([replace(first, items=items), *rest]))


def name_of(item: Tree) -> str | None:
    if item.rule == "named":
        return str(item.literal)
    return item.column[0].name if is_column(item) else None


def named(item: Tree, name: str | None) -> Tree:
    if name in (None, name_of(item)):
        return item
    return Tree("named", item.children if item.rule == "named" else [item], literal=name)


def reference(column: Column, instance: int = 0) -> Tree:
    if instance:
        return Tree("another", [reference(column, instance - 1)])
    return Tree("column", target=column)


def is_column(node: Tree) -> bool:
    return node.rule in GRAMMAR["reference"]


def is_aggregate(node: Tree) -> bool:
    return node.rule in AGGREGATES or node.rule == "count_rows"


def type_of(node: Tree) -> ColumnType:
    if is_column(node):
        return node.column[0].type
    if node.rule == "select":
        return type_of(items_of(node)[0])
    if node.rule in ("subquery", "named", "first_value"):
        return type_of(node.children[0])
    if node.rule in ("min", "max") and type_of(node.children[-1]) is not ColumnType.BOOLEAN:
        return type_of(node.children[-1])
    return ColumnType.TEXT if node.rule in _TEXTS else ColumnType.NUMBER


def own_nodes(nodes: Sequence[Tree]) -> Iterator[Tree]:
    """These nodes and those below them, less subqueries. A column is one node."""
    for node in nodes:
        if node.rule != "select":
            yield node
            yield from () if is_column(node) else own_nodes(node.children)


def substitute(nodes: Sequence[Tree], change: Callable[[Tree], Tree | None]) -> list[Tree]:
    """Copies in which the outermost nodes that `change` answers for are replaced."""
    return [
        change(node)
        or (
            node
            if node.rule == "select" or is_column(node)
            else replace(node, children=substitute(node.children, change))
        )
        for node in nodes
    ]


def unique(nodes: Sequence[Tree]) -> list[Tree]:
    return [node for position, node in enumerate(nodes) if node not in nodes[:position]]
