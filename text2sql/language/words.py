"""One tokenisation for every encoder. Offsets always refer to the text as typed."""

import re
from dataclasses import dataclass

from text2sql.errors import Text2SQLError

MAX_QUESTION_LENGTH = 2000


@dataclass(frozen=True, eq=False, slots=True)
class Word:
    index: int  # in `example.words`
    age: int  # 0 in the last question, 1 in the one before
    text: str
    start: int  # `start:end` are offsets in the word's own question
    end: int


def check_question(text: str) -> None:
    if not text.strip():
        raise Text2SQLError("The question is empty. Type a question about the database.")
    if len(text) > MAX_QUESTION_LENGTH:
        raise Text2SQLError(
            f"The question has {len(text):,} characters; the limit is {MAX_QUESTION_LENGTH:,}. "
            "Shorten it."
        )


def tokenize(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in re.finditer(r"\d+(?:[.,]\d+)*|\w+|\S", text)]


def has_han(text: str) -> bool:
    return re.search("[\u3400-\u9fff]", text) is not None


def plain_script(text: str) -> str:
    return text
