"""Moves a tree to another reading of its schema."""

from text2sql.database import Column, Schema, Table
from text2sql.sql.grammar import Tree


def on_schema(tree: Tree, schema: Schema) -> Tree:
    """A copy that points at the namesakes in `schema`. Raises `LookupError` if one is gone."""
    target = tree.target
    if isinstance(target, Table | Column):
        table = schema.table((target if isinstance(target, Table) else target.table).name)
        target = table if isinstance(target, Table) else table and schema.column(table, target.name)
        if target is None:
            raise LookupError(tree.target)
    children = [on_schema(child, schema) for child in tree.children]
    return Tree(tree.rule, children, target, tree.literal)
