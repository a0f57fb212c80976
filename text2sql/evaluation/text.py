"""A query's text as sqlglot tokens, and the two ways in which the official scorer rewrites it."""

import re
from functools import lru_cache
from itertools import accumulate

from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import TokenError
from sqlglot.tokens import Token, TokenType

DIALECT = SQLite()
MAX_LENGTH = 100_000
MAX_DEPTH = 40

_BRACKETS = {TokenType.L_PAREN: 1, TokenType.R_PAREN: -1}
_QUOTED = {TokenType.STRING, TokenType.IDENTIFIER}
_SEPARATORS = frozenset("()[]{}<>*;!?@#$%&`,:")
_PIECE = re.compile(r"[(){}<>*;!?@#$%&,:]|[^\s(){}<>*;!?@#$%&,:]+")
_SPACED_OPERATOR = re.compile(r"([<>!]) =")
_THIS_YEAR = re.compile(r"YEAR\s*\(\s*CURDATE\s*\(\s*\)\s*\)\s*", re.IGNORECASE)


class Unreadable(Exception):
    """A query that a matcher cannot read. The message is the reason, shown in the scores."""


@lru_cache(maxsize=32)  # every measure of one example starts from the same tokens
def tokenize(sql: str) -> list[Token]:
    if len(sql) > MAX_LENGTH:
        raise Unreadable(f"it is longer than {MAX_LENGTH:,} characters")
    try:
        tokens = DIALECT.tokenize(sql)
    except TokenError:
        raise Unreadable("a quote or comment is never closed") from None
    if not tokens:
        raise Unreadable("it is empty")
    if max(accumulate(_BRACKETS.get(token.token_type, 0) for token in tokens)) > MAX_DEPTH:
        raise Unreadable(f"brackets nest more than {MAX_DEPTH} deep")
    return tokens


def official_words(sql: str) -> list[str]:
    """Regroup SQL tokens into the words of the official scorer, which splits text as English.

    Tokens that touch fuse unless one is a separator, so `a=1` is one word. Strings keep their
    case and come back in double quotes; the rest is lower case.
    """
    if (sql.count("'") + sql.count('"')) % 2:
        raise Unreadable("it has an odd number of quotes")
    if '"' in sql:  # either kind of quote closes the other
        sql = sql.replace("'", '"')
    words: list[str] = []
    end, fuses = 0, False
    for token in tokenize(sql):
        if gap := sql[end : token.start]:
            fuses = False
            if not gap.isspace():
                words.append("--")  # comments are not skipped
        end = token.end + 1
        source = sql[token.start : end]
        quoted = token.token_type in _QUOTED
        pieces = [source.replace("'", '"')] if quoted else _PIECE.findall(source.lower())
        for position, piece in enumerate(pieces):
            separates = piece in _SEPARATORS and not (
                piece in ",:" and sql[end : end + 1].isdigit()
            )
            if fuses and not separates and not position:
                words[-1] += piece
            else:
                words.append(piece)
            fuses = not separates
    if sql[end:].strip():
        words.append("--")
    elif len(words[-1]) > 1 and words[-1].endswith("."):
        words[-1:] = words[-1][:-1], "."
    return _join_operators(words)


def _join_operators(words: list[str]) -> list[str]:
    joined: list[str] = []
    for word in words:
        if word == "=" and joined and joined[-1] in ("!", "<", ">"):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def close_operators(sql: str) -> str:
    """Turn `> =` into `>=`: SParC and CoSQL space their operators."""
    return _SPACED_OPERATOR.sub(r"\1=", sql)


def runnable(sql: str, keep_distinct: bool) -> str:
    """The text that the official scorer runs: the first statement, by default without DISTINCT."""
    sql = close_operators(sql)
    try:
        tokens = tokenize(sql)
    except Unreadable:
        tokens = []  # the database has the last word on it
    kept, start, end = [], 0, len(sql)
    for token in tokens:
        if token.token_type is TokenType.SEMICOLON:
            end = token.start
            break
        if token.token_type is TokenType.DISTINCT and not keep_distinct:
            kept.append(sql[start : token.start])
            start = token.end + 1
    return _THIS_YEAR.sub("2020", "".join([*kept, sql[start:end]]))
