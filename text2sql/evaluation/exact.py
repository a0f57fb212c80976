"""Official exact set match, and the components that it is made of."""

from collections import Counter
from collections.abc import Collection, Hashable
from functools import lru_cache
from typing import NamedTuple

from text2sql.database import Column, Schema
from text2sql.evaluation.clauses import Conditions, Expression, Item, Query, Term


class Component(NamedTuple):
    """How one part of a prediction compares, and the size of that part on each side."""

    agrees: bool
    gold_size: int
    predicted_size: int


def normalise(query: Query, schema: Schema) -> Query:
    """Blank the values, drop DISTINCT, and name each foreign key by its group's first column."""
    merged = {
        column: first
        for column, first in _key_groups(schema).items()
        if column.table in query.sources
    }
    return _merge_keys(_blank_values(query), merged)


def matches(gold: Query, predicted: Query) -> bool:
    """Whether two normalised queries are an exact set match."""
    if gold == predicted:
        return True
    return Counter(gold.sources) == Counter(predicted.sources) and all(
        component.agrees for component in compare(gold, predicted).values()
    )


def compare(gold: Query, predicted: Query) -> dict[str, Component]:
    """The ten components of two normalised queries, under their official names."""
    multisets = {
        name: Component(ours == theirs or Counter(ours) == Counter(theirs), len(ours), len(theirs))
        for (name, ours), theirs in zip(
            _multisets(gold).items(), _multisets(predicted).values(), strict=True
        )
    }
    keywords = multisets.pop("keywords")
    return {
        **multisets,
        "group": _if_present(_grouping(gold), _grouping(predicted)),
        "order": _if_present(_ordering(gold), _ordering(predicted)),
        "and/or": _connectives(set(gold.where.connectives), set(predicted.where.connectives)),
        "IUEN": _branches(gold, predicted),
        "keywords": keywords,
    }


def _multisets(query: Query) -> dict[str, Collection[Hashable]]:
    return {
        "select": query.select,
        "select(no AGG)": [item.expression for item in query.select],
        "where": query.where.items,
        "where(no OP)": [condition.expression for condition in query.where.items],
        "group(no Having)": [term.column and term.column.name.lower() for term in query.group],
        "keywords": _keywords(query),
    }


def _keywords(query: Query) -> set[str]:
    conditions = query.conditions
    operators = {condition.operator for condition in conditions}
    present = {
        "where": query.where.items,
        "group": query.group,
        "having": query.having.items,
        "order": query.direction,
        "limit": query.limit,
        "or": "or" in query.connectives,
        "not": any(condition.negated for condition in conditions),
        "in": "in" in operators,
        "like": "like" in operators,
    }
    named = {word for word in (query.direction, query.set_operator) if word}
    return named | {word for word, found in present.items() if found}


def _grouping(query: Query) -> Hashable:
    return (tuple(term.column for term in query.group), query.having) if query.group else None


def _ordering(query: Query) -> Hashable:
    return (query.direction, query.order, query.limit) if query.direction else None


def _if_present(gold: Hashable, predicted: Hashable) -> Component:
    return Component(gold == predicted, gold is not None, predicted is not None)


def _connectives(gold: set[str], predicted: set[str]) -> Component:
    if gold == predicted:
        return Component(True, 1, 1)
    # The official scorer swaps the two sizes, and published F1 figures include that.
    return Component(False, gold_size=len(predicted), predicted_size=len(gold))


def _branches(gold: Query, predicted: Query) -> Component:
    agrees = gold.set_operator == predicted.set_operator
    if agrees and gold.branch and predicted.branch:
        agrees = matches(gold.branch, predicted.branch)
    return Component(agrees, gold.branch is not None, predicted.branch is not None)


@lru_cache(maxsize=256)
def _key_groups(schema: Schema) -> dict[Column, Column]:
    """Each key column's stand-in. Groups never fuse, so the order of the keys matters."""
    groups: list[set[Column]] = []
    for key in schema.keys:
        if key.inferred:
            continue
        for pair in zip(key.columns, key.references, strict=True):
            if group := next((group for group in groups if not group.isdisjoint(pair)), None):
                group.update(pair)
            else:
                groups.append(set(pair))
    return {column: min(group, key=lambda c: c.index) for group in groups for column in group}


def _blank_values(query: Query) -> Query:
    """Subqueries in FROM keep their values."""

    def blank(conditions: Conditions) -> Conditions:
        items = tuple(
            condition._replace(
                operands=tuple(
                    _blank_values(operand) if isinstance(operand, Query) else None
                    for operand in condition.operands
                )
            )
            for condition in conditions.items
        )
        return Conditions(items, conditions.connectives)

    return query._replace(
        on=blank(query.on),
        where=blank(query.where),
        having=blank(query.having),
        branch=query.branch and _blank_values(query.branch),
    )


def _merge_keys(query: Query, merged: dict[Column, Column]) -> Query:
    """Subqueries keep their columns and DISTINCT. ON is left alone: only its keywords count."""

    def term(old: Term) -> Term:
        return Term(old.aggregate, old.column and merged.get(old.column, old.column), False)

    def expression(old: Expression) -> Expression:
        return Expression(old.operator, tuple(map(term, old.terms)))

    def conditions(old: Conditions) -> Conditions:
        items = tuple(item._replace(expression=expression(item.expression)) for item in old.items)
        return Conditions(items, old.connectives)

    return query._replace(
        distinct=False,
        select=tuple(Item(item.aggregate, expression(item.expression)) for item in query.select),
        where=conditions(query.where),
        group=tuple(map(term, query.group)),
        having=conditions(query.having),
        order=tuple(map(expression, query.order)),
        branch=query.branch and _merge_keys(query.branch, merged),
    )
