"""Relation families: the labelled edges of the question-schema graph."""

from text2sql.language.example import Example
from text2sql.relations.family import COLUMN, TABLE, WORD, Edge, Family, Kind, Label, relations

__all__ = ["COLUMN", "TABLE", "WORD", "Edge", "Example", "Family", "Kind", "Label", "relations"]
