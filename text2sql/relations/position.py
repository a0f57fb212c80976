"""How far apart two words of one question stand."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.relations.family import WORD, Edge, Label, relations

LABELS = (
    Label("same", WORD, WORD, inverse="same"),
    Label("next", WORD, WORD, inverse="previous", local=True),
    Label("two_ahead", WORD, WORD, inverse="two_back"),
    Label("far", WORD, WORD, inverse="far", default=True),
)


@relations.register("position", labels=LABELS)
def position(example: Example) -> Iterator[Edge]:
    words = example.words
    for offset, label in enumerate(("same", "next", "two_ahead")):
        for word, other in zip(words, words[offset:], strict=False):
            if word.age == other.age:
                yield word, other, label
