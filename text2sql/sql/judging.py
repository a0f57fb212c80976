"""What can be told about a decoded tree without running it."""

from collections.abc import Hashable, Iterator

from text2sql.database import Column, Schema, Table
from text2sql.sql.grammar import COMPARISONS, GRAMMAR, Tree


def meaning(tree: Tree) -> Hashable:
    """Equal for trees that differ only in join order, or in where a value came from."""
    if tree.rule in GRAMMAR["value"]:
        return str(tree.literal)
    joins = tree.parts("from", "join") if tree.rule == "select" else []
    if any(join.rule not in ("from", "join") for join in joins):
        joins = []
    rest = tuple(meaning(child) for child in tree.children if not any(child is j for j in joins))
    joined = frozenset(node.target for join in joins for node in join.walk())
    return tree.rule, tree.target, rest, joined


def doubts(tree: Tree, schema: Schema) -> Iterator[str]:
    """What makes a query unlikely to be meant, though it may run."""
    for node in tree.walk():
        if node.rule == "cross_join":
            table = node.children[0].target
            assert isinstance(table, Table)
            yield f"'{table.name}' is joined with no condition"
        elif node.rule == "join_on" and _crosses_keys(node.children[1], schema):
            yield "a foreign key is joined to a column that it does not refer to"
        elif node.rule in ("in", "not_in") and _crosses_keys(node, schema):
            yield "a key is looked up among values that it does not refer to"
        elif node.rule in COMPARISONS and _repeats(node.children):
            yield "a column is compared with itself"
        elif node.rule in ("between", "not_between") and _repeats(node.children[1:]):
            yield "a range starts and ends at the same value"
        elif node.rule in ("where", "having") and _repeats(_tests(node)):
            yield "a condition is repeated"
        elif node.rule == "where" and _contradicts(node):
            yield "a column must equal two values at once"
        elif node.rule == "select":
            if _repeats(node.parts("item")):
                yield "an item is selected twice"
            if _lacks_grouping(node):
                yield "a count, sum or average stands beside a column, with no grouping"
            if node.children[-1].children and _same_branches(node):
                yield "both sides of a set operation are the same"


def _crosses_keys(test: Tree, schema: Schema) -> bool:
    """Of `a = b`, or of `a IN (SELECT b ...)`."""
    if test.rule not in ("eq", "in", "not_in"):
        return False
    left, right = test.children
    sides = [left, *(right.parts("item") if right.rule == "select" else [right])]
    if len(sides) != 2 or any(side.rule not in GRAMMAR["reference"] for side in sides):
        return False
    first, second = (_referents(side.column[0], schema) for side in sides)
    return len(first) + len(second) > 2 and first.isdisjoint(second)


def _referents(column: Column, schema: Schema) -> set[Column]:
    """The column, and those that it refers to, directly or not."""
    found = [column]
    for child in found:
        for keys in schema.neighbours[child.table].values():
            pairs = (pair for key in keys for pair in zip(key.columns, key.references, strict=True))
            found += {parent for own, parent in pairs if own is child and parent not in found}
    return set(found)


def _repeats(nodes: list[Tree]) -> bool:
    return len(set(map(meaning, nodes))) < len(nodes)


def _tests(clause: Tree) -> list[Tree]:
    return [clause.children[0], *(more.children[0] for more in clause.children[1:])]


def _contradicts(clause: Tree) -> bool:
    if any(more.rule == "or" for more in clause.children[1:]):
        return False
    equalities = (test.children for test in _tests(clause) if test.rule == "eq")
    return _repeats([left for left, right in equalities if right.rule in GRAMMAR["value"]])


def _lacks_grouping(block: Tree) -> bool:
    """Beside `min` or `max`, SQLite gives the columns of that row, which may be meant."""
    items = block.parts("item")
    terms = [*items, *(sort.children[0] for sort in block.parts("sort"))]
    return (
        not block.parts("group")
        and any(item.rule in GRAMMAR["reference"] for item in items)
        and any(term.rule in ("count_rows", "count", "sum", "avg") for term in terms)
    )


def _same_branches(block: Tree) -> bool:
    first = Tree("select", [*block.children[:-1], Tree("end")])
    return _repeats([first, block.children[-1].children[0]])
