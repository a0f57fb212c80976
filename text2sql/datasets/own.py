"""Users' own questions and databases, and the datasets that ship in the same layout."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from text2sql.database import Database
from text2sql.datasets.dataset import Dataset, datasets
from text2sql.datasets.dialogues import read_dialogues
from text2sql.datasets.records import read_text
from text2sql.datasets.scripts import build_database
from text2sql.datasets.split import Dialogue
from text2sql.errors import Text2SQLError, unknown_name

SHIPPED = Path(__file__).with_name("shipped")
QUESTION_SUFFIXES = (".json", ".jsonl")
DATABASE_SUFFIXES = (".sqlite", ".sqlite3", ".db", ".sql")


class OwnData(Dataset):
    """`<split>.json`, `<split>.jsonl` or a folder `<split>/` of such files, beside `database/`."""

    def files(self) -> dict[str, Path]:
        splits: dict[str, Path] = {}
        for path in _visible(self.folder):
            if path.name in ("database", "tables.json") or not _question_files(path):
                continue
            split = path.name if path.is_dir() else path.stem
            if splits.setdefault(split, path) != path:
                raise Text2SQLError(f"{splits[split]} and {path} are the same split. Rename one.")
        return splits

    def read(self, file: Path) -> Iterator[Dialogue]:
        folder = self.folder / "database"
        if not folder.is_dir():
            raise Text2SQLError(f"{folder} is missing. Put the SQLite files or scripts there.")
        found = _database_files(folder)

        def open_database(name: str) -> Database:
            if name not in found:
                raise unknown_name("database", name, found)
            # A script beside a SQLite file is taken to be its source.
            path, *others = [each for each in found[name] if not _is_script(each)] or found[name]
            if others:
                raise Text2SQLError(f"{path} and {others[0]} are the same database. Rename one.")
            if _is_script(path):
                path = build_database(name, read_text(path))
            return _shared_database(path.resolve(), path.stat().st_mtime_ns)

        for each in _question_files(file):
            yield from read_dialogues(each, open_database)


@cache
def _shared_database(file: Path, modified: int) -> Database:
    """One object for each file, until the file changes."""
    return Database.open(file)


def _database_files(folder: Path) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for entry in _visible(folder):
        inside = [each for each in _visible(entry) if each.stem == entry.name]
        for path in inside or [entry]:
            if path.suffix.lower() in DATABASE_SUFFIXES and path.is_file():
                found.setdefault(path.stem, []).append(path)
    return found


def _question_files(path: Path) -> list[Path]:
    paths = _visible(path) if path.is_dir() else [path]
    return [each for each in paths if each.suffix.lower() in QUESTION_SUFFIXES]


def _is_script(path: Path) -> bool:
    return path.suffix.lower() == ".sql"


def _visible(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"))


class Shipped(OwnData):
    """Lives in the package, so it needs no data folder."""

    def __init__(self, folder: Path) -> None:
        super().__init__(SHIPPED / folder.name)


datasets.add("demo", Shipped)
datasets.add("everyday", Shipped)
datasets.add("reworded", Shipped)
