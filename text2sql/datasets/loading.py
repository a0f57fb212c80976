"""Loads a split of any dataset."""

from dataclasses import replace
from pathlib import Path

from text2sql.datasets.dataset import Dataset, datasets
from text2sql.datasets.split import Split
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
    """Read one split. `held_out` is `train` on `HELD_OUT_DATABASES`, and `fit` is the rest."""
    reader = _reader(dataset, data_dir)
    files = reader.files()
    if split not in files and split in PARTS_OF_TRAIN and "train" in files:
        train = load_split(dataset, "train", data_dir)
        part = tuple(
            dialogue
            for dialogue in train.dialogues
            if (dialogue.database.name in HELD_OUT_DATABASES) == (split == "held_out")
        )
        return replace(train, name=split, dialogues=part)
    if split not in files:
        raise unknown_name(f"{dataset} split", split, files)
    try:
        if not files[split].exists():
            raise Text2SQLError(f"{files[split]} is missing.")
        dialogues = tuple(reader.read(files[split]))
    except Text2SQLError as error:
        raise Text2SQLError(f"{error} Run `text2sql download {dataset}`.") from None
    return Split(dataset, split, dialogues, any(len(each.turns) > 1 for each in dialogues))


def splits_present(dataset: str, data_dir: Path) -> list[str]:
    """The splits whose files exist, without `fit` and `held_out`."""
    return [split for split, file in _reader(dataset, data_dir).files().items() if file.exists()]


def _reader(dataset: str, data_dir: Path) -> Dataset:
    return datasets[dataset](Path(data_dir) / dataset)
