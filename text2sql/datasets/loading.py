"""Loads a split of any dataset."""

from dataclasses import replace
from pathlib import Path

from text2sql.datasets.dataset import Dataset, NotDownloaded, datasets
from text2sql.datasets.own import OwnData
from text2sql.datasets.split import Dialogue, Split
from text2sql.errors import Text2SQLError, unknown_name

# Spider training databases of usual size, with rows, and with no near-twin among the rest. The
# datasets share databases and questions, so all of them must hold out the same ones.
HELD_OUT_DATABASES = frozenset(
    {
        "apartment_rentals",
        "city_record",
        "csu_1",
        "device",
        "epinions_1",
        "farm",
        "icfp_1",
        "machine_repair",
        "medicine_enzyme_interaction",
        "program_share",
        "scientist_1",
        "storm_record",
        "wine_1",
        "wrestler",
    }
)
PARTS_OF_TRAIN = ("fit", "held_out")


def load_split(dataset: str, split: str, data_dir: Path) -> Split:
    """Read one split of a registered dataset, or of the folder at that path.

    `held_out` is `train` on `HELD_OUT_DATABASES`, so it may be empty; `fit` is the rest.
    """
    reader = _reader(dataset, data_dir)
    files = reader.files()
    if split in files:
        dialogues = _read(reader, files[split])
        return Split(dataset, split, dialogues, any(len(each.turns) > 1 for each in dialogues))
    if split not in PARTS_OF_TRAIN:
        parts = PARTS_OF_TRAIN if "train" in files else ()
        raise unknown_name(f"{dataset} split", split, {*files, *parts})
    train = load_split(dataset, "train", data_dir)
    part = tuple(
        dialogue
        for dialogue in train.dialogues
        if (dialogue.database.name in HELD_OUT_DATABASES) == (split == "held_out")
    )
    return replace(train, name=split, dialogues=part)


def dataset_and_split(entry: str, default_split: str) -> tuple[str, str]:
    """Of `NAME` or `NAME:SPLIT`. A name may be a path with colons of its own."""
    dataset, _, split = entry.rpartition(":")
    return (dataset, split) if dataset and split.isidentifier() else (entry, default_split)


def splits_present(dataset: str, data_dir: Path) -> list[str]:
    """The splits whose files exist, without `fit` and `held_out`."""
    return [split for split, file in _reader(dataset, data_dir).files().items() if file.exists()]


def _reader(dataset: str, data_dir: Path) -> Dataset:
    data_dir = Path(data_dir).expanduser()
    if dataset in datasets:
        return datasets[dataset](data_dir / dataset)
    folders = [each for each in (Path(dataset).expanduser(), data_dir / dataset) if each.is_dir()]
    if not folders:
        raise unknown_name("dataset or folder", dataset, datasets)
    for reader in map(OwnData, folders):
        if reader.files():
            return reader
    raise Text2SQLError(f"{folders[0]} holds no questions. Add a dev.json or dev.jsonl.")


def _read(reader: Dataset, file: Path) -> tuple[Dialogue, ...]:
    try:
        if not file.exists():
            raise Text2SQLError(f"{file} is missing.")
        if dialogues := tuple(reader.read(file)):
            return dialogues
        raise Text2SQLError(f"{file} holds no questions.")
    except Text2SQLError as error:
        if reader.addresses and not isinstance(error, NotDownloaded):
            raise NotDownloaded(str(error), reader.folder) from None
        raise
