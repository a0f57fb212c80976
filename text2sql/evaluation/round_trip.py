"""How much of a split's gold survives SQL → actions → SQL, and why the rest does not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from text2sql.database import QueryError
from text2sql.datasets.split import Split
from text2sql.evaluation.gold import SECONDS, BadGold, Gold, is_schema_only
from text2sql.language.example import Example
from text2sql.sql import ActionSpace, InexpressibleError, locate_literals, print_sql, read_sql


@dataclass
class Trip:
    """One gold query's way through the grammar."""

    printed: str | None = None
    reached: Sequence[bool] = ()  # for each literal, whether the decoder can produce it
    failure: str | None = None
    is_bad_gold: bool = False
    is_official: bool = True  # the official scorer's syntax reads the gold


@dataclass
class Checked:
    """Bad gold cannot survive, so it counts against `round_trip` too."""

    count: int = 0
    without_gold: int = 0
    rows_not_compared: int = 0  # the database has only a schema
    outside_official_syntax: int = 0  # compared by strict match instead
    literals: int = 0
    reached_literals: int = 0
    failures: list[dict[str, Any]] = field(default_factory=list)
    bad_gold: list[dict[str, Any]] = field(default_factory=list)

    @property
    def round_trip(self) -> float | None:
        return 1 - (len(self.failures) + len(self.bad_gold)) / self.count if self.count else None

    @property
    def literal_reach(self) -> float | None:
        return self.reached_literals / self.literals if self.literals else None

    def to_json(self) -> dict[str, Any]:
        return {"round_trip": self.round_trip, "literal_reach": self.literal_reach, **vars(self)}


def check_split(
    split: Split,
    window: int,
    seconds: float = SECONDS,
    advance: Callable[[int], object] = lambda _: None,
) -> Checked:
    """`window` is the number of a dialogue's last turns that a model reads."""
    checked = Checked()
    for dialogue in split.dialogues:
        database, questions = dialogue.database, [turn.question for turn in dialogue.turns]
        for number, turn in enumerate(dialogue.turns, start=1):
            advance(1)
            if turn.gold is None:
                checked.without_gold += 1
                continue
            example = Example(tuple(questions[max(0, number - window) : number]), database)
            trip = round_trip(Gold(turn.gold, database, seconds), example)
            checked.count += 1
            checked.rows_not_compared += is_schema_only(database)
            checked.outside_official_syntax += not trip.is_official
            checked.literals += len(trip.reached)
            checked.reached_literals += sum(trip.reached)
            if trip.failure:
                (checked.bad_gold if trip.is_bad_gold else checked.failures).append(
                    {"place": dialogue.place, "turn": number, "database": database.name}
                    | {"reason": trip.failure, "question": turn.question}
                    | {"gold": turn.gold, "printed": trip.printed}
                )
    return checked


def round_trip(gold: Gold, example: Example) -> Trip:
    trip = Trip()
    has_rows = not is_schema_only(gold.database)
    try:
        if has_rows:
            gold.rows(keep_distinct=True)
        printed, trip.reached = through_actions(gold.sql, example)
        trip.printed = printed
        try:
            matches = gold.exact_match(printed)
        except BadGold:
            trip.is_official = False
            matches = gold.strict_match(printed)
        if not matches:
            trip.failure = "comes back as a query that does not match it"
        elif has_rows and not gold.same_rows(printed, keep_distinct=True):
            trip.failure = "comes back as a query with other rows"
    except BadGold as error:
        trip.failure, trip.is_bad_gold = error.reason, True
    except InexpressibleError as error:
        trip.failure = f"is outside the grammar ({error})"
    except QueryError as error:
        trip.failure = f"comes back as a query that does not run ({str(error).rstrip('.')})"
    return trip


def through_actions(sql: str, example: Example) -> tuple[str, list[bool]]:
    """The query that the gold actions write, with the gold literals, and which are reached."""
    tree = read_sql(sql, example.schema)
    reached = locate_literals(tree, example)
    space = ActionSpace(example)
    *_, (last_step, last_action) = space.follow(tree)
    rebuilt = space.advance(last_step, last_action).state.tree()
    for node, original in zip(rebuilt.walk(), tree.walk(), strict=True):
        node.literal = original.literal
    return print_sql(rebuilt, example.schema), reached
