"""What a dataset declares, and the registry of datasets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

from text2sql.datasets.split import Dialogue
from text2sql.registry import Registry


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


datasets: Registry[type[Dataset]] = Registry("dataset", ("text2sql.datasets.spider",))
