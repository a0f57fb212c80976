"""Questions as people hand them in: typed, or in a file."""

import re
from pathlib import Path

from text2sql.errors import Text2SQLError
from text2sql.language.words import check_question

MAX_FILE_BYTES = 20_000_000
NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # what other encodings leave when read as UTF-8


def require_question(question: str) -> None:
    if not isinstance(question, str) or NOT_TEXT.search(question):
        raise Text2SQLError("The question is not UTF-8 text. Type or save it as UTF-8.")
    check_question(question)


def read_questions(path: Path) -> dict[int, str]:
    """One question a line, by line number. Bad bytes spoil only the line that holds them."""
    try:
        with path.expanduser().open(encoding="utf-8-sig", errors="surrogateescape") as file:
            text = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Text2SQLError(f"Cannot read the questions in {path}: {error.strerror}.") from None
    if len(text) > MAX_FILE_BYTES:
        raise Text2SQLError(f"{path} is over {MAX_FILE_BYTES:,} bytes. Split it.")
    lines = enumerate(map(str.strip, text.split("\n")), start=1)
    if not (questions := {number: line for number, line in lines if line}):
        raise Text2SQLError(f"{path} holds no questions. Write one on each line.")
    return questions
