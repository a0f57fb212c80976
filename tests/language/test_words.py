import subprocess
import sys

import pytest

from text2sql.errors import Text2SQLError
from text2sql.language.example import Example
from text2sql.language.words import check_question, quoted_spans, tokenize, typed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kyle's and O'Neil's pets?", "Kyle 's and O'Neil 's pets ?"),
        ("from -5 to $1,200.50, 2000-2010", "from -5 to $ 1,200.50 , 2000 - 2010"),
        ("first_name in C++ or AB-", "first _ name in C++ or AB-"),
        ("Mu\u0308nchen\u200b", "Mu\u0308nchen"),
        ("住在罗马的主人有几位？", "住 在 罗马 的 主人 有 几位 ？"),
        ("前三名和两千三，10万人", "前 三 名 和 两千三 ， 10 万 人"),
        ("在芒果TV的“四川”", "在 芒果 TV 的 “ 四川 ”"),
        ("编号101，102", "编号 101 ， 102"),
    ],
)
def test_boundaries(text, words):
    assert [token.text for token in tokenize(text)] == words.split()


def test_scripts_and_widths_read_alike_and_keep_their_offsets():
    text = "價格超過１００的ＶＩＰ客戶"
    tokens = tokenize(text)
    assert [token[1:] for token in tokens] == [t[1:] for t in tokenize("价格超过100的VIP客户")]
    assert [text[token.start : token.end] for token in tokens] == [token.text for token in tokens]
    assert "".join(token.text for token in tokens) == text


def test_apostrophes_are_not_quotes():
    text = "Ann's 'O'Neil' and the owners' \"big cat\" or 《西游记》"
    assert [typed(text, *span) for span in quoted_spans(text)] == ["O'Neil", "big cat", "西游记"]


def test_words_of_a_dialogue(shop):
    words = Example(("Oldest people", "", "in Oslo"), shop).words
    assert [(word.index, word.age, word.start, word.stem, word.stop) for word in words] == [
        (0, 2, 0, "oldest", False),
        (1, 2, 7, "person", False),
        (2, 0, 0, "in", True),
        (3, 0, 3, "oslo", False),
    ]


@pytest.mark.parametrize(
    ("text", "message"), [("", "empty"), (" \n\u200b", "empty"), ("a" * 2001, "limit is 2,000")]
)
def test_unusable_questions_are_refused(text, message):
    check_question("a" * 2000)
    with pytest.raises(Text2SQLError, match=message):
        check_question(text)


def test_english_needs_no_heavy_library(pets_path):
    script = """
import sys
from text2sql.database import Database
from text2sql.language.example import Example
example = Example(("two owners in oslo",), Database.open(sys.argv[1]))
assert example.linked and example.literals.spans(None)
print({"spacy", "torch", "rjieba", "cn2an", "opencc", "babel"} & sys.modules.keys())
"""
    command = [sys.executable, "-c", script, pets_path]
    assert subprocess.check_output(command, text=True).strip() == "set()"
