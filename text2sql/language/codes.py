"""Short forms among a column's few categories: 'F', 'Y', 'CS', 'AsstProf'."""

from collections.abc import Iterator, Sequence

from text2sql.database import label_of
from text2sql.language.cell_matches import KIND_COLUMN, PLACE_COLUMN
from text2sql.language.contents import Contents
from text2sql.language.morphology import abbreviates, initials
from text2sql.language.words import Span, Token

TRUTH_WORDS = {"yes": True, "true": True, "是": True, "no": False, "false": False, "否": False}
_MAX_WORDS = 4


def code_for(contents: Contents, words: Sequence[Token]) -> str | int | bool | None:
    """The category that these words stand for without spelling it."""
    code = _code_of_word(contents, words[0]) if len(words) == 1 else None
    return _shortened(contents, words) if code is None else code


def coded_spans(contents: Contents, tokens: Sequence[Token]) -> Iterator[Span]:
    for at, token in enumerate(tokens):
        if _code_of_word(contents, token) is not None:
            yield at, at


def shortened_spans(contents: Contents, tokens: Sequence[Token]) -> Iterator[Span]:
    for first, opening in enumerate(tokens) if contents.categories else ():
        for last, token in enumerate(tokens[first : first + _MAX_WORDS], first):
            if opening.stop or not token.folded:
                break
            if not token.stop and _shortened(contents, tokens[first : last + 1]):
                yield first, last


def _code_of_word(contents: Contents, word: Token) -> str | int | bool | None:
    if word.folded in TRUTH_WORDS:
        return contents.truth(TRUTH_WORDS[word.folded])
    # "AB" and "A+" are codes of their own, which the column happens to lack.
    if word.stop or len(word.plain) < 3 or not word.plain.isalpha():
        return None
    return contents.letter_codes.get(word.folded[0])


def _shortened(contents: Contents, words: Sequence[Token]) -> str | None:
    content = [word.folded for word in words if not word.stop]
    if not content:
        return None
    typed = words[0].plain
    if len(words) == 1 and len(typed) > 1 and typed.isupper():  # "LA" for 'Los Angeles'
        cells = contents.by_initials.get(typed, [])
        return cells[0] if len(cells) == 1 else None
    cells = [
        cell
        for cell in contents.by_initials.get(initials(content), ())
        if _is_short_for(cell.strip(), content, contents)
    ]
    return cells[0] if len(cells) == 1 else None


def _is_short_for(cell: str, words: Sequence[str], contents: Contents) -> bool:
    if len(words) == 1:  # 'PROF', but never 'ANN' for "Annabel"
        coded = cell.isupper() and contents.named(KIND_COLUMN)
        return coded and abbreviates(cell.lower(), words[0])
    if cell == initials(words):  # the codes of places are no initials: 'IL', 'SA'
        return not contents.named(PLACE_COLUMN)
    parts = label_of(cell).split()
    # 'AsstProf' and 'Comp. Sci.' look abbreviated; 'Chris Lee' does not.
    if len(parts) != len(words) or (" " in cell and "." not in cell):
        return False
    pairs = zip(parts, words, strict=True)
    return all(part == word or abbreviates(part, word) for part, word in pairs)
