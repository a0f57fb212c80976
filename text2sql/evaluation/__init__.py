"""The official Spider measures, and stricter ones beside them. `tables` prints them."""

from text2sql.evaluation.gold import BadGold, Gold, exact_match, same_rows, strict_match
from text2sql.evaluation.predictions import read_predictions, write_predictions
from text2sql.evaluation.scores import ScoredExample, Scores, score
from text2sql.evaluation.verdict import ErrorKind

__all__ = [
    "BadGold",
    "ErrorKind",
    "Gold",
    "ScoredExample",
    "Scores",
    "exact_match",
    "read_predictions",
    "same_rows",
    "score",
    "strict_match",
    "write_predictions",
]
