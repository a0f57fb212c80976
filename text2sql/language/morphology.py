"""Stop words, stems, inflections and abbreviations. All take folded words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from Stemmer import Stemmer

_STOP_WORDS = """
a about above after all also am an and any are as at be been before being below between both but
by can could did do does doing during each either every for from had has have having he her here
him his how i if in into is it its many me more most much my neither no nor not of on only or our
out over please s she should so some such than that the their them then there these they this
those through to too under until up us very was we were what when where which while who whom whose
why will with would you your
的 了 是 在 有 和 与 及 或 或者 以及 并 并且 且 而 但 都 也 还 又 就 被 把 从 到 对 为 于 以 按 由
中 里 上 下 个 些 这 那 其 它 他 她 我 你 们 我们 他们 她们 它们 这些 那些 这个 那个 哪 哪些
哪个 谁 几 什么 多少 所有 每 每个 各 请 请问 给 吗 呢 吧 啊 不 没 没有 最 过 着 地 得 之 所 分别
找出 列出 给出 查找 显示 返回 告诉
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())

_IRREGULAR_PLURALS = {
    "alumni": "alumnus",
    "analyses": "analysis",
    "buses": "bus",
    "children": "child",
    "criteria": "criterion",
    "diagnoses": "diagnosis",
    "feet": "foot",
    "geese": "goose",
    "halves": "half",
    "indices": "index",
    "knives": "knife",
    "matrices": "matrix",
    "men": "man",
    "mice": "mouse",
    "people": "person",
    "quizzes": "quiz",
    "shelves": "shelf",
    "teeth": "tooth",
    "theses": "thesis",
    "vertices": "vertex",
    "wives": "wife",
    "wolves": "wolf",
}
_IRREGULAR_ENDING = re.compile(f"(?:{'|'.join(_IRREGULAR_PLURALS)})$")


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    # A Stemmer has state and is cheap to make, so threads never share one.
    return str(Stemmer("english", 0).stemWord(_regular(word)))


@lru_cache(maxsize=16384)
def inflections(word: str) -> tuple[str, ...]:
    """Other forms that an English word may have: "cats" gives "cat", "complete" "completed"."""
    if len(word) < 3 or not (word.isascii() and word.isalpha()):
        return ()
    if word.endswith("s"):
        forms = [word[:-1], word[:-2], word[:-3] + "y", word + "es"]
    else:
        root = word.removesuffix("e")
        forms = [word + "s", word + "es", word[:-1] + "ies", root + "ed"]
    forms.append(_regular(word))
    return tuple(dict.fromkeys(f for f in forms if f != word and stem(f) == stem(word)))


def abbreviates(short: str, word: str) -> bool:
    """Whether `short` is a start ("desc"), a contraction ("dept") or the consonants ("qty")."""
    if not 3 <= len(short) <= len(word) - 2 or short[0] != word[0]:
        return False
    if word.startswith(short) or (len(short) > 3 and short == word[: len(short) - 1] + word[-1]):
        return True
    letters = iter(word)
    return not set(short[1:]) & set("aeiou") and all(letter in letters for letter in short)


def initials(words: Iterable[str]) -> str:
    return "".join(word[0] for word in words).upper()


def _regular(word: str) -> str:
    return _IRREGULAR_ENDING.sub(lambda ending: _IRREGULAR_PLURALS[ending[0]], word)
