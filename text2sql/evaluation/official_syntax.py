"""Read a query as the official Spider scorer does (taoyds/test-suite-sql-eval).

Published exact-match figures depend on which texts that scorer accepts and on what it overlooks:
leftover words, the rest of an OR, the scope of an alias. A real SQL tree has lost all of that, so
this reads the scorer's small subset straight from the tokens. Nothing else may use it as a parser.
"""

from collections.abc import Callable, Container
from contextlib import suppress
from typing import NoReturn

from text2sql.database import Column, Schema, Table
from text2sql.evaluation.clauses import (
    Condition,
    Conditions,
    Expression,
    Item,
    Operand,
    Query,
    Term,
)
from text2sql.evaluation.text import MAX_DEPTH, Unreadable, official_words

_END = ""
_AGGREGATES = {"max", "min", "count", "sum", "avg"}
_ARITHMETIC = {"+", "-", "*", "/"}
_OPERATORS = {"=", "!=", "<", ">", "<=", ">=", "in", "like", "is", "between", "exists", "not"}
_SET_OPERATORS = {"intersect", "union", "except"}
_CLAUSES = {"select", "from", "where", "group", "order", "limit", _END, *_SET_OPERATORS}
_ENDS_LIST = {")", ";", *_CLAUSES}
_ENDS_CONDITIONS = {"join", "on", "as", *_ENDS_LIST}
_ENDS_COLUMN_OPERAND = {",", ")", "and", "join", "on", "as", *_CLAUSES}

# What it means to be stopped by one of these words.
_UNSUPPORTED = {
    **{
        side: f"{side.upper()} JOIN"
        for side in ("inner", "left", "right", "full", "cross", "natural")
    },
    **{word: word.upper() for word in ("null", "case", "with", "using")},
    "as": "an alias for a column or subquery",
    ",": "a comma join or an IN list",
    "all": "UNION ALL",
    "not": "NOT in this position",
    "exists": "EXISTS",
    "and": "a bracketed condition",
    "or": "a bracketed condition",
    "--": "a comment",
}


def read_query(sql: str, schema: Schema) -> Query:
    """Raises `Unreadable` for a query that the official scorer rejects."""
    return _Reader(official_words(sql), schema).query(depth=0)


class _Reader:
    def __init__(self, words: list[str], schema: Schema) -> None:
        self.words = [*words, _END]
        self.position = 0
        self.schema = schema
        # One namespace for the whole query: the last definition wins, even across subqueries.
        self.aliases = {
            self.words[at + 1]: words[at - 1] for at, word in enumerate(words) if word == "as"
        }
        for alias in self.aliases:
            if alias == _END or schema.table(alias):
                raise Unreadable(f"AS needs a name that no table has, not '{alias}'")

    def query(self, depth: int) -> Query:
        if depth > MAX_DEPTH:
            raise Unreadable(f"queries nest more than {MAX_DEPTH} deep")
        bracketed = self.take("(")
        self.expect("select")
        select_at = self.position
        if "from" not in self.words[select_at:]:
            raise Unreadable("it has no FROM")
        self.position = self.words.index("from", select_at) + 1
        sources, tables, on = self.sources(depth)
        after_from, self.position = self.position, select_at
        distinct, select = self.take("distinct"), self.items(tables)
        self.position = after_from

        where = self.conditions(tables, depth) if self.take("where") else Conditions()
        group = self.listed(lambda: self.term(tables)) if self.take_by("group") else ()
        having = self.conditions(tables, depth) if self.take("having") else Conditions()
        order, direction = self.order(tables) if self.take_by("order") else ((), None)
        if limit := self.take("limit"):
            self.advance()
        self.skip_semicolons()
        self.close(bracketed)
        self.skip_semicolons()
        operator = self.take_any(_SET_OPERATORS)
        return Query(
            *(distinct, select, sources, on, where, group, having, order, direction, limit),
            set_operator=operator,
            branch=self.query(depth + 1) if operator else None,
        )

    def sources(self, depth: int) -> tuple[tuple[Table | Query, ...], list[Table], Conditions]:
        sources: list[Table | Query] = []
        tables: list[Table] = []
        on = Conditions()
        while self.word != _END:
            bracketed = self.take("(")
            if self.word == "select":
                sources.append(self.query(depth + 1))
            else:
                after_table = not self.take("join") and bool(sources)
                if self.word == "(":
                    raise Unreadable("a subquery after JOIN is outside the official syntax")
                unknown = "AS before an alias" if self.word.isalnum() and after_table else "a table"
                tables.append(self.table(self.word) or self.fail(unknown))
                sources.append(tables[-1])
                self.advance()
                if self.take("as"):
                    self.advance()
            if self.take("on"):
                more = self.conditions(tables, depth)
                link = ("and",) if on.items else ()
                on = Conditions(on.items + more.items, on.connectives + link + more.connectives)
            self.close(bracketed)
            if self.word in _ENDS_LIST:
                break
        return tuple(sources), tables, on

    def items(self, tables: list[Table]) -> tuple[Item, ...]:
        items = []
        while self.word not in _CLAUSES:
            items.append(Item(self.take_any(_AGGREGATES), self.expression(tables)))
            self.take(",")
        return tuple(items)

    def order(self, tables: list[Table]) -> tuple[tuple[Expression, ...], str]:
        direction = "asc"

        def key() -> Expression:
            nonlocal direction
            expression = self.expression(tables)
            direction = self.take_any(("asc", "desc")) or direction
            return expression

        return self.listed(key), direction

    def listed[T](self, read: Callable[[], T]) -> tuple[T, ...]:
        entries = []
        while self.word not in _ENDS_LIST:
            entries.append(read())
            if not self.take(","):
                break
        return tuple(entries)

    def conditions(self, tables: list[Table], depth: int) -> Conditions:
        items, connectives = [], []
        while self.word != _END:
            expression, negated = self.expression(tables), self.take("not")
            operator = self.take_any(_OPERATORS) or self.fail("a comparison")
            if operator == "<" and self.word == ">":
                raise Unreadable("<> is outside the official syntax")
            operands = [self.operand(tables, depth)]
            if operator == "between":
                self.expect("and")
                operands.append(self.operand(tables, depth))
            items.append(Condition(expression, negated, operator, tuple(operands)))
            if self.word in _ENDS_CONDITIONS:
                break
            connectives.append(self.take_any(("and", "or")) or self.fail("AND or OR"))
        return Conditions(tuple(items), tuple(connectives))

    def operand(self, tables: list[Table], depth: int) -> Operand:
        bracketed = self.take("(")
        operand: Operand
        if self.word == "select":
            operand = self.query(depth + 1)
        elif (operand := _literal(self.word)) is not None:
            self.advance()
        elif bracketed:
            self.fail("a value or a subquery")
        else:
            distinct = self.take("distinct")
            operand = Term(None, self.column(tables), distinct)
            while self.word not in _ENDS_COLUMN_OPERAND:  # `a = b OR c = 1` loses its second half
                self.advance()
        self.close(bracketed)
        return operand

    def expression(self, tables: list[Table]) -> Expression:
        bracketed = self.take("(")
        first = self.term(tables)
        operator = self.take_any(_ARITHMETIC)
        terms = (first, self.term(tables)) if operator else (first,)
        if bracketed and self.word in _OPERATORS:
            raise Unreadable("a bracketed condition is outside the official syntax")
        self.close(bracketed)
        return Expression(operator, terms)

    def term(self, tables: list[Table]) -> Term:
        bracketed = self.take("(")
        if aggregate := self.take_any(_AGGREGATES):
            self.expect("(")
        distinct = self.take("distinct")
        column = self.column(tables)
        self.close(bool(aggregate))
        self.close(bracketed)
        return Term(aggregate, column, distinct)

    def column(self, tables: list[Table]) -> Column | None:
        if self.take("*"):
            return None
        qualifier, dot, name = self.word.rpartition(".")
        for table in [self.table(qualifier)] if dot else tables:
            if table and (column := self.schema.column(table, name)):
                self.advance()
                return column
        if (
            name.isidentifier()
            and name not in _UNSUPPORTED
            and self.words[self.position + 1] == "("
        ):
            raise Unreadable(f"the function {name}() here is outside the official syntax")
        return self.fail("a known column")

    def table(self, name: str) -> Table | None:
        return self.schema.table(self.aliases.get(name, name))

    @property
    def word(self) -> str:
        return self.words[self.position]

    def advance(self) -> None:
        if self.word == _END:
            self.fail("more")
        self.position += 1

    def take(self, word: str) -> bool:
        found = self.words[self.position] == word
        self.position += found
        return found

    def take_any(self, words: Container[str]) -> str | None:
        word = self.word
        return word if word in words and self.take(word) else None

    def take_by(self, word: str) -> bool:
        if found := self.take(word):
            self.expect("by")
        return found

    def expect(self, word: str) -> None:
        if not self.take(word):
            self.fail(f"'{word}'")

    def close(self, bracketed: bool) -> None:
        if bracketed:
            self.expect(")")

    def skip_semicolons(self) -> None:
        while self.take(";"):
            pass

    def fail(self, expected: str) -> NoReturn:
        if self.word in _UNSUPPORTED:
            raise Unreadable(f"{_UNSUPPORTED[self.word]} is outside the official syntax")
        found = f"'{self.word[:60]}'" if self.word else "the end"
        raise Unreadable(f"expected {expected}, found {found}")


def _literal(word: str) -> str | float | None:
    if word.count('"') == 2 and word[0] == word[-1] == '"':
        return word
    with suppress(ValueError):
        return float(word)
    return None
