"""Words that spell the name of a table or column, or a user's synonym for it."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.language.names import Match, name_index
from text2sql.relations.family import COLUMN, TABLE, WORD, Edge, Label, relations

LABELS = [
    *(Label(match.value, WORD, TABLE | COLUMN, local=True) for match in Match),
    Label("none", WORD, TABLE | COLUMN, local=True, default=True),
]


@relations.register("name_link", labels=LABELS, link=True)
def name_link(example: Example) -> Iterator[Edge]:
    index = name_index(example.schema, example.synonyms)
    for question, words in example.turns():
        for at, item, match in index.matches(question):
            yield words[at], item, match.value
