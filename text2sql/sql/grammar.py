"""The SQL grammar, as data.

Each symbol lists its rules, and each rule its fields: `?` is optional, `*` repeats, `+` is one or
more. A tree is written depth first, one action a node. No action ends a list or skips an optional
field: choosing a rule of a later field does both, which keeps sequences short.

FROM comes last, so that it can be made to cover the columns that the clauses before it used.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from text2sql.database import Column, Table
from text2sql.errors import Text2SQLError
from text2sql.language.literals import Period
from text2sql.language.words import Word

COMPARISONS = {"eq": "=", "ne": "!=", "lt": "<", "gt": ">", "le": "<=", "ge": ">="}
ARITHMETIC = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
AGGREGATES = ("count", "sum", "avg", "min", "max")
DATE_PARTS = {"year": "%Y", "month": "%Y-%m"}
PATTERNS = {"contains": "%{}%", "starts": "{}%", "ends": "%{}", "matches": "{}"}
SET_OPERATIONS = ("union", "union_all", "intersect", "except")
NUMBERS = {"zero": 0, "one": 1, "two": 2}
TRUTHS = {"true": True, "false": False}

# `another` names the next instance of a table that is joined to itself.
REFERENCE = {"column": "", "another": "reference"}
EXPRESSION = {
    **REFERENCE,
    "count_rows": "",
    **dict.fromkeys(AGGREGATES, "distinct? expression"),
    **dict.fromkeys(ARITHMETIC, "expression expression"),
    **dict.fromkeys(DATE_PARTS, "reference"),
}
# `unknown` stands for a gold literal that the question does not hold. It is never predicted.
VALUE = {"span": "last_word", **dict.fromkeys([*NUMBERS, *TRUTHS, "unknown"], "")}
JOIN = {"join": "key", "join_on": "table condition more*", "cross_join": "table"}

GRAMMAR: dict[str, dict[str, str]] = {
    "query": {
        "select": "source? distinct? item+ where? group* having? sort* limit? from? join* close"
    },
    "source": {"from_query": "query"},
    "distinct": {"distinct": ""},
    "item": {"star": "", **EXPRESSION},
    "where": {"where": "condition more*"},
    "group": {"group": "expression"},
    "having": {"having": "condition more*"},
    "sort": {"asc": "expression", "desc": "expression"},
    "limit": {"limit": "value"},
    "from": {"from": ""},
    "join": {**JOIN, "left": "outer_join"},
    "outer_join": {name: JOIN[name] for name in ("join", "join_on")},
    "table": {"table": ""},
    "key": {"key": ""},
    "close": {"end": "", **dict.fromkeys(SET_OPERATIONS, "query")},
    "condition": {
        **dict.fromkeys(COMPARISONS, "expression operand"),
        **dict.fromkeys(["between", "not_between"], "expression operand operand"),
        **dict.fromkeys(["like", "not_like"], "expression pattern"),
        **dict.fromkeys(["in", "not_in"], "expression query"),
        **dict.fromkeys(["in_list", "not_in_list"], "expression value+"),
        **dict.fromkeys(["is_null", "is_not_null"], "expression"),
        "bracket": "condition more* bracket_end",
    },
    "more": {"and": "condition", "or": "condition"},
    "bracket_end": {"bracket_end": ""},
    "operand": {**VALUE, **EXPRESSION, "subquery": "query"},
    "pattern": dict.fromkeys(PATTERNS, "value"),
    "expression": EXPRESSION,
    "reference": REFERENCE,
    "value": VALUE,
    "last_word": {"last_word": ""},
}

# These rules are chosen by pointing at a node of the graph; the others by name.
POINTERS: dict[str, type] = {
    **dict.fromkeys(["span", "last_word"], Word),
    **dict.fromkeys(["from", "join", "table"], Table),
    **dict.fromkeys(["column", "key"], Column),
}


class Field(NamedTuple):
    symbol: str
    optional: bool
    repeats: bool


def _fields(declaration: str) -> Iterator[Field]:
    for text in declaration.split():
        symbol = text.rstrip("?*+")
        if text[-1] not in "?*":
            yield Field(symbol, optional=False, repeats=False)
        if text != symbol:
            yield Field(symbol, optional=True, repeats=text[-1] != "?")


FIELDS = {rule: tuple(_fields(text)) for rules in GRAMMAR.values() for rule, text in rules.items()}
RULES = tuple(FIELDS)
RULE_IDS = {rule: index for index, rule in enumerate(RULES)}

Target = Word | Table | Column
Literal = str | int | float | bool | Period


class InexpressibleError(Text2SQLError):
    """The SQL does not parse, or lies outside the grammar."""


@dataclass
class Tree:
    rule: str
    children: list[Tree] = field(default_factory=list)
    target: Target | None = None  # of a pointer rule
    literal: Literal | None = None  # of a value rule, once it is typed

    def walk(self) -> Iterator[Tree]:
        """Depth first: the order of the actions."""
        yield self
        for child in self.children:
            yield from child.walk()

    def unlocated(self) -> Tree:
        """A copy whose literals no longer point at any question."""
        if self.rule in VALUE:
            return Tree("unknown", literal=self.literal)
        return Tree(self.rule, [child.unlocated() for child in self.children], self.target)

    def parts(self, *symbols: str) -> list[Tree]:
        """The children whose rules belong to these symbols."""
        return [c for c in self.children if any(c.rule in GRAMMAR[name] for name in symbols)]

    @property
    def column(self) -> tuple[Column, int]:
        """The column that a reference names, and which instance of its table."""
        if isinstance(self.target, Column):
            return self.target, 0
        column, instance = self.children[0].column
        return column, instance + 1
