"""Which turn of a dialogue a word belongs to. A single question has none of these edges."""

from collections.abc import Iterator
from itertools import combinations, groupby

from text2sql.language.example import Example
from text2sql.relations.family import COLUMN, TABLE, WORD, Edge, Label, Node, relations

LABELS = (
    Label("next_turn", WORD, WORD, inverse="previous_turn"),
    Label("later_turn", WORD, WORD, inverse="earlier_turn"),
    Label("said_last_turn", WORD, TABLE | COLUMN),
    Label("said_earlier", WORD, TABLE | COLUMN),
)


@relations.register("turns", labels=LABELS)
def turns(example: Example) -> Iterator[Edge]:
    by_age = {age: list(words) for age, words in groupby(example.words, lambda word: word.age)}
    for older, newer in combinations(by_age, 2):
        yield by_age[older], by_age[newer], "next_turn" if older == newer + 1 else "later_turn"
    items: tuple[Node, ...] = (*example.schema.tables, *example.schema.columns)
    for age in by_age.keys() - {0}:
        yield by_age[age], items, "said_last_turn" if age == 1 else "said_earlier"
