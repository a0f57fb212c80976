"""The grammar: SQL text to trees to actions, and back."""

from text2sql.sql.actions import ActionSpace, Frontier, Mark, Step
from text2sql.sql.grammar import RULES, InexpressibleError, Tree
from text2sql.sql.literals import locate_literals, type_literals
from text2sql.sql.printer import print_sql
from text2sql.sql.reader import read_sql

__all__ = [
    "RULES",
    "ActionSpace",
    "Frontier",
    "InexpressibleError",
    "Mark",
    "Step",
    "Tree",
    "locate_literals",
    "print_sql",
    "read_sql",
    "type_literals",
]
