"""Spells out the conversions that SQLite makes unasked (sqlite.org/datatype3.html).

Each is a node that a dialect's templates print:

    as_text        any value, as text
    as_searchable  text, ready for a LIKE that ignores case
    as_integer     a truth value, as 0 or 1
    as_number      the number that a text starts with, or else 0
    as_rank        the number that a text is, or else one above all others
    as_written     a number as its digits show it: a 32-bit float's 4.1 is not quite 4.1
    as_fraction    a number whose quotients keep their decimals
"""

import re
import struct
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from text2sql.database import ColumnType
from text2sql.language.literals import Period
from text2sql.sql.dialects import NUMBER
from text2sql.sql.grammar import ARITHMETIC, COMPARISONS, DATE_PARTS, Literal, Tree
from text2sql.sql.selects import is_column, items_of, name_of, named, query_of, reading, type_of

TEXT, TIME, BOOLEAN = ColumnType.TEXT, ColumnType.TIME, ColumnType.BOOLEAN
NUMERIC = {ColumnType.NUMBER, BOOLEAN}
ISO_MOMENT = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d.*)?")
# A test with several operands: how its parts join, and the comparison with the first and the rest.
PARTS = {
    "between": ("and", "ge", "le"),
    "not_between": ("or", "lt", "gt"),
    "in_list": ("or", "eq", "eq"),
    "not_in_list": ("and", "ne", "ne"),
}


def with_fractions(node: Tree) -> Tree:
    """Make division keep its decimals wherever both sides may be integers."""
    children = list(map(with_fractions, node.children))
    if node.rule == "divide" and all(side.rule not in ("avg", "divide") for side in children):
        children[0] = Tree("as_fraction", children[:1])
    return replace(node, children=children)


def coerce(node: Tree) -> Tree:
    children = list(map(coerce, node.children))
    match rule := node.rule:
        case "sum":
            children[-1] = _number(children[-1])
        case "avg":
            children[-1] = Tree("as_fraction", [_number(children[-1])])
        case "min" | "max":
            children[-1] = _integer(children[-1])
        case "like" | "not_like":
            children[0] = Tree("as_searchable", [_integer(children[0])])
        case "in" | "not_in":
            children = _in_query(*children)
        case _ if rule in ARITHMETIC:
            children = list(map(_number, children))
        case _ if rule in DATE_PARTS and type_of(children[0]) is not TIME:
            return Tree(f"{rule}_of_text", [_text(children[0])])
        case _ if rule in COMPARISONS or rule in PARTS:
            return _test(rule, *children)
    return replace(node, children=children)


def in_common_type(items: Sequence[Tree]) -> list[Tree]:
    """The items that stand in one column of a set operation."""
    types = set(map(type_of, items))
    if len(types) == 1:
        return list(items)
    convert = _integer if types == NUMERIC else _text
    return [named(convert(item), name_of(item)) for item in items]


def _test(rule: str, subject: Tree, *operands: Tree) -> Tree:
    if all(isinstance(operand.literal, Period) for operand in operands):
        return Tree(rule, [subject if type_of(subject) is TIME else _text(subject), *operands])
    pairs = [
        _comparable(subject, each) if each.literal is None else _with_literal(subject, each.literal)
        for each in operands
    ]
    if all(left == pairs[0][0] for left, _ in pairs):
        return Tree(rule, [pairs[0][0], *(right for _, right in pairs)])
    link, first, later = PARTS[rule]
    more = [Tree(link, [Tree(later, list(pair))]) for pair in pairs[1:]]
    return Tree("bracket", [Tree(first, list(pairs[0])), *more, Tree("bracket_end")])


def _in_query(subject: Tree, query: Tree) -> list[Tree]:
    left, right = _comparable(subject, query)
    if right is query:
        return [left, query]
    outer = reading(query)
    converted = _around(right, query, outer.items[0])
    return [left, query_of([replace(outer, items=[converted])])]


def _around(conversion: Tree, old: Tree, new: Tree) -> Tree:
    if conversion is old:
        return new
    return Tree(conversion.rule, [_around(conversion.children[0], old, new)])


def _comparable(left: Tree, right: Tree) -> tuple[Tree, Tree]:
    types = {type_of(left), type_of(right)}
    if len(types) == 1 or ColumnType.OTHER in types:
        return left, right
    # What has a column's type decides: a number wins over text, and text over no type at all.
    declared = {type_of(side) for side in (left, right) if _is_declared(side)}
    convert = _text if types == {TEXT, TIME} or declared == {TEXT} else _rank
    return convert(left), convert(right)


def _with_literal(subject: Tree, value: Literal) -> tuple[Tree, Tree]:
    kind = type_of(subject)
    value = value.start if isinstance(value, Period) else value
    if isinstance(value, bool):
        value = int(value)
    if kind in (*NUMERIC, TIME) and isinstance(value, str) and re.fullmatch(f"{NUMBER} *", value):
        value = float(value) if "." in value else int(value)
    if kind in (TEXT, ColumnType.OTHER):
        value = str(value)
    elif kind is BOOLEAN and value in (0, 1):
        value = bool(value)
    elif not isinstance(value, str):
        is_stored = is_column(subject) or subject.rule in ("min", "max")
        is_inexact = kind is ColumnType.NUMBER and is_stored and not _fits_32_bits(value)
        subject = Tree("as_written", [subject]) if is_inexact else _rank(subject)
    elif not (kind is TIME and _is_moment(value)):
        subject = _text(subject)
        if kind is TIME and re.fullmatch(r"\d\d:\d\d", value):
            value += ":00"  # as servers write a time of day
    return subject, Tree("unknown", literal=value)


def _is_declared(node: Tree) -> bool:
    if node.rule in ("subquery", "named"):
        return _is_declared(node.children[0])
    return _is_declared(items_of(node)[0]) if node.rule == "select" else is_column(node)


def _fits_32_bits(number: float) -> bool:
    if isinstance(number, int) or not abs(number) < 2**24:
        return True
    return struct.unpack("f", struct.pack("f", number)) == (number,)


def _is_moment(text: str) -> bool:
    try:
        return bool(ISO_MOMENT.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False


def _integer(node: Tree) -> Tree:
    return Tree("as_integer", [node]) if type_of(node) is BOOLEAN else node


def _text(node: Tree) -> Tree:
    return node if type_of(node) is TEXT else Tree("as_text", [_integer(node)])


def _number(node: Tree, rule: str = "as_number") -> Tree:
    is_text = type_of(node) in (TEXT, TIME)
    return Tree(rule, [Tree("as_text", [node])]) if is_text else _integer(node)


def _rank(node: Tree) -> Tree:
    return _number(node, "as_rank")
