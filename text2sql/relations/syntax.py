"""First-order dependency arcs between the words of one question (S²SQL)."""

from collections.abc import Iterator

from text2sql.errors import Text2SQLError
from text2sql.language.example import Example
from text2sql.relations.family import WORD, Edge, Label, relations

LABELS = [
    Label("forward", WORD, WORD, inverse="backward", local=True),  # from head to dependent
    Label("none", WORD, WORD, inverse="none", default=True),
]


@relations.register("syntax", labels=LABELS, needs=("annotator",))
def syntax(example: Example) -> Iterator[Edge]:
    """A parser's token may cover several words, or part of one: its arcs go to all of them."""
    if example.annotator is None:
        raise Text2SQLError("The relation 'syntax' needs an annotator. Set annotator=spacy.")
    for question, words in example.turns():
        word_at = {offset: word for word in words for offset in range(word.start, word.end)}
        joined = set()
        for arc in example.annotator.arcs(question):
            heads, dependents = (
                dict.fromkeys(word_at[offset] for offset in range(*token) if offset in word_at)
                for token in arc
            )
            for head in heads:
                for dependent in dependents:
                    if head is not dependent and (dependent, head) not in joined:
                        joined.add((head, dependent))
                        yield head, dependent, "forward"
