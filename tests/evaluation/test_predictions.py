import pytest

from text2sql.errors import Text2SQLError
from text2sql.evaluation import read_predictions, write_predictions

A, B, C = "SELECT 1", "SELECT '罗\u2028马'", "SELECT 3"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "predicted.sql"


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}\n\n{C}",
        f"\ufeff{A}\r\n{B}\r\n\r\n{C}\r\n\r\n",
        f"\n {A}\tpets\n{B} \n \n\n{C}\n",
    ],
)
def test_files_as_people_save_them(path, split_of, text):
    path.write_bytes(text.encode())
    assert read_predictions(path, split_of(A, B, C)) == [A, B, C]
    assert read_predictions(path, split_of([A, B], [C])) == [A, B, C]


def test_written_format(path, split_of):
    write_predictions(path, split_of([A, B], [], [C]), [A, B, C])
    assert path.read_text(encoding="utf-8") == f"{A}\n{B}\n\n{C}\n\n"


def test_each_prediction_keeps_to_its_line(path, split_of, caplog):
    split = split_of(A, B, C)
    write_predictions(path, split, ["", "SELECT a -- why\n\tFROM t ORDER\nBY a", "SELECT 'a\nb'"])
    assert read_predictions(path, split) == ["SELECT", "SELECT a FROM t ORDER BY a", "SELECT 'a b'"]
    assert caplog.messages == ["Prediction 2: a quoted tab or line break became a space."]


@pytest.mark.parametrize(
    ("golds", "text", "message"),
    [
        ([A, B, C], f"{A}\n\n{C}\n", "Line 2 is empty"),
        ([A, B], f"{A}\n{B}\n{C}\n", "has 3 queries, but toy dev has 2"),
        ([A], "", "has 0 queries"),
        ([[A], [B, C]], f"{A}\n\n{B}\n\n{C}\n", r"line 3: .* dev.json\[1\] has 2 turns"),
        ([[A], [B]], f"{A}\n", "has 1 dialogues, but toy dev has 2"),
    ],
)
def test_a_wrong_shape_names_the_place(path, split_of, golds, text, message):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(Text2SQLError, match=f"predicted.sql.*{message}"):
        read_predictions(path, split_of(*golds))


def test_unreadable_files(path, split_of):
    with pytest.raises(Text2SQLError, match="Cannot read"):
        read_predictions(path, split_of(A))
    path.write_text(A, encoding="utf-16")
    with pytest.raises(Text2SQLError, match="not UTF-8"):
        read_predictions(path, split_of(A))
