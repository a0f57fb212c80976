"""Chinese segmentation, with word boundaries around every number."""

import re
from collections.abc import Iterator

NUMERALS = "零〇一二两三四五六七八九十百千万亿"
NUMBER = re.compile(f"(?:百分之|负|零下)?[{NUMERALS}]+(?:点[{NUMERALS}]+)?")

_MEASURES = (
    "年级|星级|小时|分钟|公里|公斤|美元|英镑|欧元|月份|"
    "[个位名家种次条项门本首辆台件张所座间场部篇只架艘份笔类款届期轮节层级星岁年月日号天周季秒分元块米倍人大多]"
)
# The dictionary holds "前三名" and "两个" as words, but also "四川" and "一些", which stay whole.
_COUNTED = re.compile(f"([前后第近头共约有满达于]?)({NUMBER.pattern})((?:多?(?:{_MEASURES}))?)")
_NOT_COUNTS = frozenset(["百分", "十分", "千米", "零件", "三星", "百大"])
_AFTER_DIGITS = re.compile("[十百千]?[万亿]+|[百千](?![米克瓦卡分])|年[级代度份]?|月份?|[日号]")


def segment(run: str, after_digit: bool) -> list[str]:
    """Split a run of Simplified Han characters. The pieces add up to the run."""
    import rjieba

    unit = _AFTER_DIGITS.match(run) if after_digit else None
    words = [unit[0]] if unit else []
    # Without the HMM an unknown name falls into characters, so some span always covers it.
    for word in rjieba.cut(run[unit.end() if unit else 0 :], False):
        words.extend(_split_count(word) or _split_compound(word) or [word])
    return list(_join_numbers(words))


def _split_count(word: str) -> list[str]:
    counted = None if word in _NOT_COUNTS else _COUNTED.fullmatch(word)
    return [part for part in counted.groups() if part] if counted else []


def _split_compound(word: str) -> list[str]:
    """Split "平均年龄" so that "年龄" can link. Names of people and places stay whole."""
    import rjieba

    if len(word) >= 4 and rjieba.tag(word, False)[0][1][:2] not in ("ns", "nr"):
        for middle in range(2, len(word) - 1):
            halves = [word[:middle], word[middle:]]
            if all(len(rjieba.cut(half, False)) == 1 for half in halves):
                return halves
    return []


def _join_numbers(words: list[str]) -> Iterator[str]:
    """Make one word of "两千" "三", and of "三" "点" "五"."""
    first = 0
    while first < len(words):
        stop = first + 1
        for end in range(first + 2, len(words) + 1):
            joined = "".join(words[first:end])
            if NUMBER.fullmatch(joined):
                stop = end
            elif not NUMBER.fullmatch(joined + "一"):
                break
        yield "".join(words[first:stop])
        first = stop
