"""A query as the reranker reads it: names in plain words, and no aliases.

Values, DISTINCT and join conditions are left out. Exact match, which labels the reranker's
examples, ignores them, so candidates that differ only there keep the decoder's order.
"""

from collections.abc import Iterable

from text2sql.database import Table
from text2sql.sql import Tree
from text2sql.sql.grammar import AGGREGATES, ARITHMETIC, COMPARISONS, DATE_PARTS, GRAMMAR, VALUE

FIXED = {"star": "*", "count_rows": "count ( * )", "limit": "limit value"}
OPERATORS = COMPARISONS | ARITHMETIC


def wording(node: Tree) -> str:
    rule = node.rule
    name = rule.removesuffix("_list").replace("_", " ")
    if rule in FIXED:
        return FIXED[rule]
    if rule in VALUE or rule in GRAMMAR["pattern"]:
        return "value"
    if rule in GRAMMAR["reference"]:
        column, instance = node.column
        return f"{'other ' * instance}{column.table.label} . {column.label}"
    if rule == "select":
        return _block(node)
    parts = [wording(child) for child in node.children if _is_shown(child)]
    if rule in ("subquery", "from_query", "bracket"):
        return f"( {' '.join(parts)} )"
    if rule in AGGREGATES or rule in DATE_PARTS:
        return f"{name} ( {parts[0]} )"
    if rule in GRAMMAR["condition"] or rule in ARITHMETIC:
        return f"{parts[0]} {OPERATORS.get(rule, name)} {' , '.join(parts[1:])}".rstrip()
    if rule in GRAMMAR["sort"]:
        return f"{parts[0]} {name}ending"
    return parts[0] if rule == "group" else " ".join([name, *parts])


def _is_shown(node: Tree) -> bool:
    return node.rule not in ("distinct", "bracket_end", "end")


def _block(tree: Tree) -> str:
    pointed = (node.target for join in tree.parts("from", "join") for node in join.walk())
    tables = sorted(target.label for target in pointed if isinstance(target, Table))
    clauses = [
        _clause("select", tree.parts("item")),
        _clause("from", tree.parts("source")) or f"from {' , '.join(tables)}",
        *map(wording, tree.parts("where")),
        _clause("group by", tree.parts("group")),
        *map(wording, tree.parts("having")),
        _clause("order by", tree.parts("sort")),
        *map(wording, filter(_is_shown, tree.parts("limit", "close"))),
    ]
    return " ".join(filter(None, clauses))


def _clause(keyword: str, nodes: Iterable[Tree]) -> str:
    listed = " , ".join(map(wording, nodes))
    return listed and f"{keyword} {listed}"
