"""How each database spells names, literals and functions."""

import re
import sqlite3
from contextlib import closing
from functools import lru_cache

from sqlglot import exp

from text2sql.sql.grammar import DATE_PARTS, PATTERNS

PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class Dialect:
    """SQLite's spellings."""

    sqlglot_name = "sqlite"

    def name(self, name: str) -> str:
        if PLAIN_NAME.fullmatch(name) and _sqlite_reads_bare(name):
            return name
        return exp.to_identifier(name, quoted=True).sql(self.sqlglot_name)

    def literal(self, value: str | float) -> str:
        return exp.convert(value).sql(self.sqlglot_name)

    def pattern(self, rule: str, text: str) -> str:
        """The user's `%` and `_` stay text, except where the user gives the whole pattern."""
        if rule == "matches" or not {"%", "_"} & set(text):
            return self.literal(PATTERNS[rule].format(text))
        escaped = re.sub("[%_!]", r"!\g<0>", text)
        return f"{self.literal(PATTERNS[rule].format(escaped))} ESCAPE '!'"

    def date_part(self, rule: str, date: str) -> str:
        return f"strftime('{DATE_PARTS[rule]}', {date})"


@lru_cache(maxsize=65536)
def _sqlite_reads_bare(name: str) -> bool:
    """Ask SQLite itself: quoting a name needlessly would hide it from the official scorer."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            query = f'SELECT {name}, {name}.{name} FROM (SELECT 7 AS "{name}") AS {name}'
            return connection.execute(query).fetchone() == (7, 7)
        except sqlite3.OperationalError:
            return False


DIALECTS = {"sqlite": Dialect()}
