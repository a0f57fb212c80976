"""First-order dependency arcs between the words of one question (S²SQL)."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.relations.family import WORD, Edge, Label, relations

LABELS = [
    Label("forward", WORD, WORD, inverse="backward", local=True),
    Label("none", WORD, WORD, inverse="none", default=True),
]


@relations.register("syntax", labels=LABELS, needs=("annotator",))
def syntax(example: Example) -> Iterator[Edge]:
    assert example.annotator
    for age, question in enumerate(reversed(example.questions)):
        at = {(word.start, word.end): word for word in example.words if word.age == age}
        for head, dependent in example.annotator.arcs(question):
            if head in at and dependent in at:
                yield at[head], at[dependent], "forward"
