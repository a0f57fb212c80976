"""Score a split: a verdict for each turn, and the totals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from text2sql.database import Database
from text2sql.datasets.split import Split
from text2sql.errors import Text2SQLError
from text2sql.evaluation.gold import SECONDS, Gold, is_schema_only
from text2sql.evaluation.hardness import LEVELS
from text2sql.evaluation.predictions import check_count
from text2sql.evaluation.verdict import ErrorKind, Verdict, judge

MEASURES = ("exact_match", "execution", "strict_match", "strict_execution")
_LAST_TURN = 5  # later turns are counted with it, as the official scorer does


@dataclass(kw_only=True)
class ScoredExample(Verdict):
    index: int  # among all the turns of the split
    dialogue: int
    turn: int
    place: str
    database: str
    question: str
    gold: str
    predicted: str

    def to_json(self) -> dict[str, Any]:
        own = ("index", "dialogue", "turn", "place", "database", "question", "gold", "predicted")
        fields = dict.fromkeys(own) | vars(self)
        del fields["components"]
        return fields


@dataclass(frozen=True)
class Scores:
    """Fractions of the examples that each measure applies to; None where there are none."""

    dataset: str
    split: str
    multi_turn: bool
    examples: list[ScoredExample]
    without_file: list[str]  # the databases that have only a schema
    seconds: float

    @property
    def exact_match(self) -> float | None:
        """For dialogues, this is question match."""
        return _share(example.exact_match for example in self.examples)

    @property
    def execution(self) -> float | None:
        return _share(example.execution for example in self.examples)

    @property
    def strict_match(self) -> float | None:
        return _share(example.strict_match for example in self.examples)

    @property
    def strict_execution(self) -> float | None:
        return _share(example.strict_execution for example in self.examples)

    @property
    def interaction_match(self) -> float | None:
        return _share(self._interactions()) if self.multi_turn else None

    def to_json(self) -> dict[str, Any]:
        examples = self.examples
        levels = {level: [e for e in examples if e.hardness == level] for level in LEVELS}
        kinds = Counter(example.error_kind for example in examples)
        summary = {"dataset": self.dataset, "split": self.split, **_totals(examples)}
        if self.multi_turn:
            summary["interaction_match"] = self.interaction_match
            summary["denominators"]["interaction_match"] = len(self._interactions())
            summary["by_turn"] = {name: _totals(group) for name, group in self._turns().items()}
        return summary | {
            "parsed": _share(example.parsed for example in examples),
            "executes": _share(example.executes for example in examples),
            "timeouts": sum(example.timed_out for example in examples),
            "empty_gold": sum(example.empty_gold for example in examples),
            "databases_without_file": self.without_file,
            "settings": {
                "execution_keeps_distinct": False,
                "strict_execution_keeps_distinct": True,
                "seconds": self.seconds,
            },
            "by_hardness": {level: _totals(group) for level, group in levels.items()},
            "components": {
                level: _components(group) for level, group in (levels | {"all": examples}).items()
            },
            "error_kinds": {kind.value: kinds[kind] for kind in ErrorKind},
            "bad_gold": [
                {
                    "index": example.index,
                    "place": example.place,
                    "database": example.database,
                    "reason": "; ".join(example.gold_errors),
                    "left_out_of": [name for name in MEASURES if getattr(example, name) is None],
                }
                for example in examples
                if example.gold_errors
            ],
            "examples": [example.to_json() for example in examples],
        }

    def _interactions(self) -> list[bool]:
        matched: dict[int, bool] = {}
        for example in self.examples:
            if example.exact_match is not None:
                matched[example.dialogue] = example.exact_match and matched.get(
                    example.dialogue, True
                )
        return list(matched.values())

    def _turns(self) -> dict[str, list[ScoredExample]]:
        turns = defaultdict(list)
        for example in self.examples:
            number = example.turn + 1
            turns[str(number) if number < _LAST_TURN else f"{_LAST_TURN}+"].append(example)
        return turns


def score(split: Split, predictions: Sequence[str], seconds: float = SECONDS) -> Scores:
    """Score one prediction for each turn, in order. `seconds` limits each run of a query."""
    check_count(split, predictions)
    # Turns that share a gold query are scored together, so it runs once and is then let go.
    alike: dict[tuple[Database, str], list[dict[str, Any]]] = defaultdict(list)
    numbered = enumerate(predictions)
    for number, dialogue in enumerate(split.dialogues):
        for position, turn in enumerate(dialogue.turns):
            if turn.gold is None:
                raise Text2SQLError(
                    f"{dialogue.place} has no gold query. Score a split that has its answers."
                )
            index, predicted = next(numbered)
            alike[dialogue.database, turn.gold].append(
                {"index": index, "dialogue": number, "turn": position, "place": dialogue.place}
                | {"question": turn.question, "predicted": predicted}
            )
    examples = []
    for (database, sql), turns in alike.items():
        gold = Gold(sql, database, seconds)
        verdicts = {text: judge(gold, text) for text in {turn["predicted"] for turn in turns}}
        examples += [
            ScoredExample(database=database.name, gold=sql, **t, **vars(verdicts[t["predicted"]]))
            for t in turns
        ]
    examples.sort(key=lambda example: example.index)
    without_file = sorted({database.name for database, _ in alike if is_schema_only(database)})
    return Scores(split.dataset, split.name, split.multi_turn, examples, without_file, seconds)


def _share(outcomes: Iterable[bool | None]) -> float | None:
    known = [outcome for outcome in outcomes if outcome is not None]
    return sum(known) / len(known) if known else None


def _totals(examples: list[ScoredExample]) -> dict[str, Any]:
    outcomes = {name: [getattr(example, name) for example in examples] for name in MEASURES}
    return {
        "count": len(examples),
        **{name: _share(found) for name, found in outcomes.items()},
        "denominators": {name: len(found) - found.count(None) for name, found in outcomes.items()},
    }


def _components(examples: list[ScoredExample]) -> dict[str, dict[str, float]]:
    compared = [example.components for example in examples if example.components]
    figures = {}
    for name in compared[0] if compared else ():
        predicted = [each[name].agrees for each in compared if each[name].predicted_size]
        gold = [each[name].agrees for each in compared if each[name].gold_size]
        accuracy, recall = _share(predicted) or 0.0, _share(gold) or 0.0
        figures[name] = {
            "accuracy": accuracy,
            "recall": recall,
            # The official F1 is 1 when both are 0, even if every attempt failed.
            "f1": 2 * accuracy * recall / (accuracy + recall) if accuracy or recall else 1.0,
            "accuracy_count": len(predicted),
            "recall_count": len(gold),
        }
    return figures
