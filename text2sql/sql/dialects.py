"""How each database spells names, literals and functions."""

import math
import re
import sqlite3
import sys
from contextlib import closing
from functools import lru_cache
from typing import ClassVar

from sqlglot import exp

from text2sql.sql.grammar import DATE_PARTS, PATTERNS

PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
# These would end a statement, or a line or field of a prediction file.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# No backslashes, which each server would read in its own way.
NUMBER = "^ *[-+]?(?:[0-9]+[.]?[0-9]*|[.][0-9]+)"
ISO_DATE = "^[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}"  # for templates, so its braces are doubled


class Dialect:
    """SQLite's spellings."""

    sqlglot_name = "sqlite"
    is_strict = False  # whether it holds queries to the standard's rules of grouping and types
    limits_within_in = True
    cross_join = "JOIN"
    like = "LIKE"
    like_escape = ""  # the character that escapes in a pattern with no ESCAPE clause
    infinity = "9e999"
    nulls_lowest: ClassVar[dict[str, str]] = {"asc": "", "desc": ""}
    # How to print a node, given its children. `coercion` explains the nodes that are not rules.
    templates: ClassVar[dict[str, str]] = {
        **{rule: f"strftime('{form}', {{0}})" for rule, form in DATE_PARTS.items()},
        "as_fraction": "{0} * 1.0",
    }

    def name(self, name: str, is_table: bool = False) -> str:
        """A server's names are always quoted: its keywords change with every release."""
        if not self.is_strict and PLAIN_NAME.fullmatch(name) and _sqlite_reads_bare(name, is_table):
            return name
        return exp.to_identifier(name, quoted=True).sql(self.sqlglot_name)

    def literal(self, value: str | float) -> str:
        if isinstance(value, str):
            return self.string(value)
        if abs(value) > sys.float_info.max:
            return self.infinity if value > 0 else f"-{self.infinity}"
        if math.isnan(value):
            return "NULL"
        return exp.convert(value if abs(value) < 2**63 else float(value)).sql(self.sqlglot_name)

    def string(self, text: str) -> str:
        quoted = exp.convert(text).sql(self.sqlglot_name)
        return CONTROL.sub(lambda found: f"' || char({ord(found[0])}) || '", quoted)

    def pattern(self, rule: str, text: str) -> str:
        """The user's `%` and `_` stay text, except where the user gives the whole pattern."""
        wildcards = "" if rule == "matches" else "%_"
        if set(text).isdisjoint(wildcards + self.like_escape):
            return self.literal(PATTERNS[rule].format(text))
        escaped = re.sub(f"[{wildcards}!]", r"!\g<0>", text)
        return f"{self.literal(PATTERNS[rule].format(escaped))} ESCAPE '!'"


class ServerDialect(Dialect):
    is_strict = True
    cross_join = "CROSS JOIN"
    like_escape = "\\"
    infinity = repr(sys.float_info.max)


class Postgres(ServerDialect):
    sqlglot_name = "postgres"
    like = "ILIKE"
    nulls_lowest: ClassVar[dict[str, str]] = {"asc": " NULLS FIRST", "desc": " NULLS LAST"}
    templates: ClassVar[dict[str, str]] = {
        "year": "to_char({0}, 'YYYY')",
        "month": "to_char({0}, 'YYYY-MM')",
        "year_of_text": f"CASE WHEN {{0}} ~ '{ISO_DATE}' THEN left({{0}}, 4) END",
        "month_of_text": f"CASE WHEN {{0}} ~ '{ISO_DATE}' THEN left({{0}}, 7) END",
        "multiply": "{0}::numeric * {1}",  # two 32-bit integers soon overflow
        "divide": "{0}::numeric / nullif({1}, 0)",
        "as_fraction": "{0}",
        "as_integer": "{0}::int",
        "as_text": "{0}::text",
        "as_searchable": "{0}::text",  # enums and UUIDs have no LIKE
        "as_written": "{0}::text::numeric",
        "as_number": f"coalesce(substring({{0}} FROM '{NUMBER}')::numeric, 0 * length({{0}}))",
        "as_rank": f"CASE WHEN {{0}} ~ '{NUMBER} *$' THEN {{0}}::numeric"
        " WHEN {0} IS NOT NULL THEN 1e308 END",
        "is_missing": "({0} IS NULL)",
    }

    def string(self, text: str) -> str:
        # No PostgreSQL text holds a NUL, so it only has to stay unequal to the rest.
        quoted = exp.convert(text.replace("\0", "\ufffd")).sql(self.sqlglot_name)
        if "\\" not in text and not CONTROL.search(quoted):
            return quoted
        doubled = quoted.replace("\\", "\\\\")
        return "E" + CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", doubled)


class MySQL(ServerDialect):
    sqlglot_name = "mysql"
    limits_within_in = False
    templates: ClassVar[dict[str, str]] = {
        **{rule: f"date_format({{0}}, '{form}')" for rule, form in DATE_PARTS.items()},
        "year_of_text": f"CASE WHEN {{0}} REGEXP '{ISO_DATE}' THEN left({{0}}, 4) END",
        "month_of_text": f"CASE WHEN {{0}} REGEXP '{ISO_DATE}' THEN left({{0}}, 7) END",
        "subtract": "{0} * 1.0 - {1}",  # a difference of UNSIGNED integers may not be negative
        "as_fraction": "{0} * 1e0",  # or a quotient keeps four decimals
        "as_integer": "{0}",
        "as_text": "concat({0})",  # unlike CAST, it takes the other side's collation
        "as_searchable": "lower({0})",
        "as_written": "(concat({0}) + 0)",
        "as_number": "({0} + 0)",
        "as_rank": f"CASE WHEN {{0}} REGEXP '{NUMBER} *$' THEN {{0}} + 0"
        " WHEN {0} IS NOT NULL THEN 1e308 END",
        "is_missing": "({0} IS NULL)",
    }
    _ESCAPES = str.maketrans(
        {"'": "''", "\\": r"\\", "\0": r"\0", "\n": r"\n", "\r": r"\r", "\t": r"\t"}
    )

    def string(self, text: str) -> str:
        return f"'{text.translate(self._ESCAPES)}'"

    def pattern(self, rule: str, text: str) -> str:
        return super().pattern(rule, text.lower())


@lru_cache(maxsize=65536)
def _sqlite_reads_bare(name: str, is_table: bool) -> bool:
    """Ask SQLite itself: quoting a name needlessly would hide it from the official scorer."""
    query = f'SELECT {name}, {name}.{name} FROM (SELECT 7 AS "{name}") AS {name}'
    if is_table:  # a table may be called `cast`, where a column may not
        query = f'WITH "{name}" AS (SELECT 7) SELECT * FROM {name} JOIN {name} AS T1'
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            return connection.execute(query).fetchone() == (7, 7)
        except sqlite3.OperationalError:
            return False


DIALECTS = {"sqlite": Dialect(), "postgres": Postgres(), "mysql": MySQL()}
