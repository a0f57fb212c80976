"""SQLite tokens to a syntax tree. It stands outside `sql/`, which scoring would wait to import."""

from collections import Counter

from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import SqlglotError
from sqlglot.tokens import Token, TokenType

JOIN_CONDITIONS = (TokenType.ON, TokenType.USING, TokenType.CROSS, TokenType.NATURAL)
MAX_BARE_JOINS = 8


def parse_tokens(tokens: list[Token], sql: str) -> list[exp.Expr | None]:
    """Each JOIN with no condition doubles sqlglot's time, as it looks ahead for a nested one."""
    kinds = Counter(token.token_type for token in tokens)
    if kinds[TokenType.JOIN] - sum(kinds[kind] for kind in JOIN_CONDITIONS) > MAX_BARE_JOINS:
        raise SqlglotError(f"it has more than {MAX_BARE_JOINS} joins without a condition")
    return SQLite().parser().parse(tokens, sql)
