"""What the official scorer keeps of a query. Values compare and hash by content."""

from typing import NamedTuple

from text2sql.database import Column, Table


class Term(NamedTuple):
    aggregate: str | None
    column: Column | None  # None is `*`
    distinct: bool


class Expression(NamedTuple):
    operator: str | None
    terms: tuple[Term, ...]


class Item(NamedTuple):
    aggregate: str | None
    expression: Expression


class Condition(NamedTuple):
    expression: Expression
    negated: bool
    operator: str
    operands: tuple[Operand, ...]


class Conditions(NamedTuple):
    """A flat list: AND and OR have no precedence."""

    items: tuple[Condition, ...] = ()
    connectives: tuple[str, ...] = ()


class Query(NamedTuple):
    distinct: bool = False
    select: tuple[Item, ...] = ()
    sources: tuple[Table | Query, ...] = ()
    on: Conditions = Conditions()
    where: Conditions = Conditions()
    group: tuple[Term, ...] = ()
    having: Conditions = Conditions()
    order: tuple[Expression, ...] = ()
    direction: str | None = None  # None without ORDER BY
    limit: bool = False
    set_operator: str | None = None
    branch: Query | None = None

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.on.items + self.where.items + self.having.items

    @property
    def connectives(self) -> tuple[str, ...]:
        return self.on.connectives + self.where.connectives + self.having.connectives


Operand = Query | Term | str | float | None  # None once blanked
