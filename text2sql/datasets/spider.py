"""Spider and the sets built on its databases, in their official layouts."""

import json
import logging
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import ClassVar

from text2sql.database import Database
from text2sql.datasets.dataset import Dataset, NotDownloaded, datasets
from text2sql.datasets.dialogues import read_dialogues
from text2sql.datasets.records import read_records
from text2sql.datasets.split import Dialogue
from text2sql.datasets.tables import schema_of
from text2sql.errors import unknown_name

GOOGLE_DRIVE = "https://drive.google.com/uc?id={}"
SPIDER_SYN = "https://raw.githubusercontent.com/ygan/Spider-Syn/main/Spider-Syn"

log = logging.getLogger(__name__)


class SpiderLayout(Dataset):
    """Question files beside `tables.json` and `database/<db_id>/<db_id>.sqlite`."""

    names: ClassVar[dict[str, str]]  # of each split's file

    def files(self) -> dict[str, Path]:
        return {split: self.folder / name for split, name in self.names.items()}

    def read(self, file: Path) -> Iterator[Dialogue]:
        prefix = "test_" if file.stem == "test" else ""
        tables = self._own_or_spiders(f"{prefix}tables.json")
        folder = self._own_or_spiders(f"{prefix}database").resolve()
        entries = {entry.require(str, "db_id"): entry for entry in read_records(tables)}

        def open_database(name: str) -> Database:
            if name not in entries:
                raise unknown_name("database", name, entries)
            entry = entries[name]
            try:
                content = json.dumps(entry.fields, sort_keys=True)
                return _shared_database(folder / name / f"{name}.sqlite", content)
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                raise entry.error(f"not a schema in Spider's format ({error!r}).") from None

        return read_dialogues(file, open_database)

    def _own_or_spiders(self, name: str) -> Path:
        spiders = self.folder.with_name("spider") / name
        for path in (self.folder / name, spiders):
            if path.exists():
                return path
        raise NotDownloaded(f"{spiders} is missing.", spiders.parent)


@cache
def _shared_database(file: Path, entry: str) -> Database:
    """One object for each file and schema, so that datasets share its index of cells."""
    if file.is_file():
        return Database.open(file, schema_of(json.loads(entry), file))
    log.warning("%s is missing: its questions get no value links, and cannot be run.", file)
    return Database.schema_only(schema_of(json.loads(entry), None))


@datasets.register("spider")
class Spider(SpiderLayout):
    addresses = (GOOGLE_DRIVE.format("1403EGqzIDoHMdQF4c9Bkyl7dZLZ5Wt6J"),)
    names: ClassVar = {
        "train": "train_spider.json",
        "others": "train_others.json",
        "dev": "dev.json",
        "test": "test.json",
    }


@datasets.register("spider_syn")
class SpiderSyn(SpiderLayout):
    addresses = (f"{SPIDER_SYN}/train_spider.json", f"{SPIDER_SYN}/dev.json")
    names: ClassVar = {"train": "train_spider.json", "dev": "dev.json"}


@datasets.register("spider_realistic")
class SpiderRealistic(SpiderLayout):
    addresses = ("https://zenodo.org/records/5205322/files/spider-realistic.json?download=1",)
    names: ClassVar = {"dev": "spider-realistic.json"}


@datasets.register("cspider")
class CSpider(SpiderLayout):
    addresses = ("https://drive.google.com/drive/folders/1TxCUq1ydPuBdDdHF3MkHT-8zixluQuLa",)
    names: ClassVar = {"train": "train.json", "dev": "dev.json"}


@datasets.register("sparc")
class SParC(SpiderLayout):
    addresses = (GOOGLE_DRIVE.format("1Uu7NMHTR1tdQw1t7bAuM7OPU4LElVKfg"),)
    names: ClassVar = {"train": "train.json", "dev": "dev.json"}


@datasets.register("cosql")
class CoSQL(SpiderLayout):
    addresses = (GOOGLE_DRIVE.format("1Y3ydpFiQQ3FC0bzdfy3groV95O_f1nXF"),)
    names: ClassVar = {
        "train": "sql_state_tracking/cosql_train.json",
        "dev": "sql_state_tracking/cosql_dev.json",
    }
