"""What a dataset declares, and the registry of datasets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

from text2sql.datasets.split import Dialogue
from text2sql.errors import Text2SQLError
from text2sql.registry import Registry


class NotDownloaded(Text2SQLError):
    """A file of a dataset that `text2sql download` can fetch is missing or damaged."""

    def __init__(self, cause: str, folder: Path) -> None:
        first = f"Mend it, or move {folder} away and run" if folder.exists() else "Run"
        super().__init__(f"{cause} {first} `text2sql download {folder.name}`.")


class Dataset(ABC):
    """A reader for one folder. A registered dataset is given `<data_dir>/<its name>`."""

    addresses: tuple[str, ...] = ()  # archives or single files, for `text2sql download`

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @abstractmethod
    def files(self) -> dict[str, Path]:
        """Where each split lives, whether or not it is there."""

    @abstractmethod
    def read(self, file: Path) -> Iterable[Dialogue]:
        """The dialogues of one of `files()`, in order."""


datasets: Registry[type[Dataset]] = Registry(
    "dataset", ("text2sql.datasets.spider", "text2sql.datasets.own")
)
