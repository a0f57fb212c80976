"""What every dataset reader returns. A single question is a dialogue of one turn."""

from dataclasses import dataclass

from text2sql.database import Database


@dataclass(frozen=True)
class Turn:
    question: str
    gold: str | None = None  # SQLite text; None where the file has no answers


@dataclass(frozen=True)
class Dialogue:
    database: Database
    turns: tuple[Turn, ...]
    place: str  # where it was read, for messages: "train_spider.json[3153]"


@dataclass(frozen=True)
class Split:
    dataset: str
    name: str
    dialogues: tuple[Dialogue, ...]
    multi_turn: bool = False  # prediction files then have a blank line between dialogues
