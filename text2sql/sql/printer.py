"""A grammar tree to SQL text.

The text keeps to what the official Spider scorer reads, wherever that can say the same thing:
`!=`, `NOT IN`, spaces round operators, `AS`, and aliases that are unique in the whole query.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from text2sql.database import Column, Schema, Table
from text2sql.language.literals import Period
from text2sql.sql.coercion import coerce, with_fractions
from text2sql.sql.dialects import DIALECTS, Dialect
from text2sql.sql.grammar import (
    AGGREGATES,
    ARITHMETIC,
    COMPARISONS,
    DATE_PARTS,
    GRAMMAR,
    Tree,
)
from text2sql.sql.joins import key_pairs, keys_to
from text2sql.sql.periods import period_bounds
from text2sql.sql.selects import DERIVED, is_column, items_of
from text2sql.sql.standard import standardise


def print_sql(tree: Tree, schema: Schema, dialect: str = "sqlite", fractions: bool = False) -> str:
    """With `fractions`, 7 / 2 is 3.5 on SQLite too, in syntax that the official scorer lacks."""
    if DIALECTS[dialect].is_strict:
        tree = with_fractions(coerce(standardise(tree, schema, DIALECTS[dialect])))
    elif fractions:
        tree = with_fractions(tree)
    names = (f"T{number}" for number in count(1))
    aliases = (name for name in names if schema.table(name) is None)
    return _Block(tree, schema, DIALECTS[dialect], aliases).query()


@dataclass
class _Block:
    """Prints one SELECT, and the branches after it."""

    tree: Tree
    schema: Schema
    dialect: Dialect
    fresh_aliases: Iterator[str]
    tables: list[Table] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)  # none where FROM holds one table

    def query(self) -> str:
        tree = self.tree
        source = self._from()
        distinct = "DISTINCT " if tree.parts("distinct") else ""
        parts = [f"SELECT {distinct}{self._list(items_of(tree))} FROM {source}"]
        parts += [f"WHERE {self._conditions(where.children)}" for where in tree.parts("where")]
        parts += self._groups("GROUP BY", tree)
        parts += [f"HAVING {self._conditions(having.children)}" for having in tree.parts("having")]
        parts += self._order(tree)
        for limit in tree.parts("limit"):
            parts.append(f"LIMIT {self._operand(limit.children[0], limit)}")
        closing = tree.children[-1]
        if closing.children:
            parts += [closing.rule.upper().replace("_", " "), self._nested(closing.children[0])]
        return " ".join(parts)

    def _nested(self, tree: Tree) -> str:
        return _Block(tree, self.schema, self.dialect, self.fresh_aliases).query()

    def _from(self) -> str:
        if sources := self.tree.parts("source"):
            text = f"({self._nested(sources[0].children[0])})"
            if self.dialect.is_strict:
                self.tables, self.aliases = [DERIVED], [next(self.fresh_aliases)]
            return " AS ".join([text, *self.aliases])
        joins = self.tree.parts("from", "join")
        pointed = (node.target for join in joins for node in join.walk())
        self.tables = [target for target in pointed if isinstance(target, Table)]
        # Unless a column is qualified, a server may take it for an item's alias.
        if len(joins) > 1 or any(child.rule == "named" for child in self.tree.children):
            self.aliases = [next(self.fresh_aliases) for _ in joins]
        return " ".join(self._join(join, position) for position, join in enumerate(joins))

    def _join(self, join: Tree, position: int) -> str:
        if join.rule == "left":
            return f"LEFT {self._join(join.children[0], position)}"
        table = self.tables[position]
        text = self.dialect.name(table.name, is_table=True)
        if self.aliases:
            text += f" AS {self.aliases[position]}"
        match join.rule:
            case "join":
                keys = keys_to(self.schema, self.tables[:position], table)
                pairs = key_pairs(keys[join.children[0].column[0]], table)
                on = " AND ".join(
                    f"{self._column(old)} = {self._column(new)}" for old, new in pairs
                )
                return f"JOIN {text} ON {on}"
            case "join_on":
                return f"JOIN {text} ON {self._conditions(join.children[1:])}"
            case "cross_join":
                return f"{self.dialect.cross_join} {text}"
        return text

    def _groups(self, keyword: str, node: Tree) -> list[str]:
        keys = [group.children[0] for group in node.parts("group")]
        return [f"{keyword} {self._list(keys)}"] if keys else []

    def _order(self, node: Tree) -> list[str]:
        keys = node.parts("sort")
        return [f"ORDER BY {', '.join(map(self._sort_key, keys))}"] if keys else []

    def _sort_key(self, sort: Tree) -> str:
        key = sort.children[0]
        nulls = self.dialect.nulls_lowest[sort.rule] if self._may_be_null(key) else ""
        return f"{self._expression(key)} {sort.rule.upper()}{nulls}"

    def _may_be_null(self, node: Tree) -> bool:
        if is_column(node) and node.column[0].primary:
            return any(join.rule == "left" for join in self.tree.children)
        return node.rule not in ("count", "count_rows", "is_missing")

    def _conditions(self, nodes: list[Tree]) -> str:
        parts = [self._condition(nodes[0])]
        for more in nodes[1:]:
            if more.rule in GRAMMAR["more"]:
                parts += [more.rule.upper(), self._condition(more.children[0])]
        return " ".join(parts)

    def _condition(self, node: Tree) -> str:
        if node.rule == "bracket":
            return f"({self._conditions(node.children)})"
        subject, *operands = node.children
        left = self._expression(subject)
        periods = [each.literal for each in operands if isinstance(each.literal, Period)]
        if periods and len(periods) == len(operands):
            return self._within(node.rule, left, periods)
        keyword = node.rule.removesuffix("_list").upper().replace("_", " ")
        match node.rule.removeprefix("not_"):
            case "is_null" | "is_not_null":
                return f"{left} {keyword}"
            case "in":
                return f"{left} {keyword} ({self._nested(operands[0])})"
            case "like":
                text = str(operands[0].children[0].literal)
                keyword = keyword.replace("LIKE", self.dialect.like)
                return f"{left} {keyword} {self.dialect.pattern(operands[0].rule, text)}"
        right = [self._operand(operand, subject) for operand in operands]
        if node.rule in COMPARISONS:
            return f"{left} {COMPARISONS[node.rule]} {right[0]}"
        if node.rule.endswith("between"):
            return f"{left} {keyword} {right[0]} AND {right[1]}"
        return f"{left} {keyword} ({', '.join(right)})"

    def _within(self, rule: str, left: str, periods: list[Period]) -> str:
        ranges = [[period] for period in periods] if rule.endswith("in_list") else [periods]
        text = " OR ".join(
            " AND ".join(
                f"{left} {COMPARISONS[comparison]} {self.dialect.literal(moment)}"
                for comparison, moment in period_bounds(rule, each)
            )
            for each in ranges
        )
        if rule == "ne" or rule.startswith("not_"):
            return f"NOT ({text})"
        return f"({text})" if len(ranges) > 1 else text

    def _operand(self, node: Tree, subject: Tree) -> str:
        if node.literal is None:
            return self._expression(node)
        value = node.literal.start if isinstance(node.literal, Period) else node.literal
        return self.dialect.literal(str(value) if subject.rule in DATE_PARTS else value)

    def _list(self, nodes: list[Tree]) -> str:
        return ", ".join(map(self._expression, nodes))

    def _expression(self, node: Tree) -> str:
        if is_column(node):
            return self._column(*node.column)
        if node.rule in AGGREGATES:
            distinct = "DISTINCT " if node.parts("distinct") else ""
            return f"{node.rule}({distinct}{self._expression(node.children[-1])})"
        match node.rule:
            case "star":
                return "*"
            case "count_rows":
                return "count(*)"
            case "subquery":
                return f"({self._nested(node.children[0])})"
            case "position":
                return str(node.literal)
            case "named":
                return f"{self._list(node.children)} AS {self.dialect.name(str(node.literal))}"
            case "first_value":
                window = " ".join([*self._groups("PARTITION BY", node), *self._order(node)])
                return f"first_value({self._expression(node.children[0])}) OVER ({window})"
        sides = [
            f"({self._expression(side)})" if side.rule in ARITHMETIC else self._expression(side)
            for side in node.children
        ]
        if template := self.dialect.templates.get(node.rule):
            return template.format(*sides)
        return f" {ARITHMETIC[node.rule]} ".join(sides)

    def _column(self, column: Column, instance: int = 0) -> str:
        name = self.dialect.name(column.name)
        if not self.aliases:
            return name
        positions = [i for i, table in enumerate(self.tables) if table is column.table]
        return f"{self.aliases[positions[instance]]}.{name}"
