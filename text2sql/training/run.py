"""A run's folder: its config, its state while it trains, and what it leaves."""

import json
import shutil
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save_file

from text2sql.errors import Text2SQLError
from text2sql.model.base import Config, Model
from text2sql.model.checkpoint import (
    FINAL,
    atomic_folder,
    checkpoint_weights,
    portable,
    read_manifest,
    write_model,
)
from text2sql.settings import flat
from text2sql.storage import write_text
from text2sql.training.optimiser import Optimiser

RECORD = "training.json"
OPTIMISER_FILE = "optimiser.safetensors"
# These do not change what is learned, so a run may resume with others.
FREE_KEYS = ("test_on", "predict.", "device", "data.split", "train.workers", "train.save_minutes")


@dataclass
class Record:
    """How a run has gone. Each of its checkpoints holds one."""

    steps: int
    examples: int
    epochs: float
    parameters: int  # outside the frozen embeddings
    hardware: str
    precision: str
    data_digest: str
    skipped: list[str]
    step: int = 0
    train_seconds: float = 0.0
    peak_memory_mb: float = 0.0
    non_finite_steps: int = 0
    curve: list[dict[str, float]] = field(default_factory=list)  # `step`, losses, `held_out`


class Run:
    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).expanduser()
        self.final = self.folder / FINAL

    def claim(self, config: Config) -> None:
        """Start a new run here, or confirm that this is the same run. Nothing is overwritten."""
        file = self.folder / "config.json"
        if file.exists():
            old, new = _learned(json.loads(file.read_bytes())), _learned(portable(config))
            if changed := sorted(key for key in old | new if old.get(key) != new.get(key)):
                raise Text2SQLError(
                    f"{self.folder} holds another run: its {changed[0]} is {old.get(changed[0])}, "
                    f"not {new.get(changed[0])}. Choose a new run_dir, or repeat its overrides."
                )
        elif any(not path.name.startswith(".") for path in self.folder.iterdir()):
            raise Text2SQLError(f"{self.folder} is not empty. Choose a new run_dir.")
        else:
            write_text(file, json.dumps(portable(config), indent=1))

    def release(self) -> None:
        """Free the folder of a run that has saved nothing, for the corrected command."""
        if [path.name for path in self.folder.glob("[!.]*")] == ["config.json"]:
            (self.folder / "config.json").unlink(missing_ok=True)

    def checkpoints(self, kind: str) -> list[Path]:
        return sorted(self.folder.glob(f"{kind}-*"))

    def save(self, kind: str, model: Model, record: Record, optimiser: Optimiser | None) -> None:
        """Keep the newest `step` or `best` checkpoint. The older goes once the newer is whole."""
        older = self.checkpoints(kind)
        folder = self.final if kind == FINAL else self.folder / f"{kind}-{record.step:08}"
        if folder in older:
            return
        with atomic_folder(folder) as scratch:
            (scratch / RECORD).write_text(json.dumps(asdict(record), indent=1), encoding="utf-8")
            if optimiser:
                save_file(optimiser.state(), scratch / OPTIMISER_FILE)
            write_model(model, scratch)
        self._chart(record)
        self.discard(older)

    def _chart(self, record: Record) -> None:
        """The whole curve anew, so that a resumed run shows each step once."""
        from torch.utils.tensorboard import SummaryWriter

        folder = self.folder / "tensorboard"
        older = list(folder.glob("events.*"))
        with SummaryWriter(folder, purge_step=0) as writer:
            for point in record.curve:
                for name in point.keys() - {"step"}:
                    writer.add_scalar(name, point[name], point["step"])
        for file in older:
            file.unlink()

    def restore(self, folder: Path, model: Model, optimiser: Optimiser | None = None) -> None:
        model.load_state_dict(checkpoint_weights(folder, read_manifest(folder)))
        if optimiser:
            optimiser.restore(load_file(folder / OPTIMISER_FILE))

    def discard(self, checkpoints: list[Path]) -> None:
        for folder in checkpoints:
            # Renamed first, so that a half-deleted folder is never taken for a checkpoint.
            folder.rename(folder.with_name(f".{folder.name}.partial"))
        for folder in self.folder.glob(".*-*.partial"):
            shutil.rmtree(folder)


def read_record(checkpoint: Path) -> Record:
    return Record(**json.loads((checkpoint / RECORD).read_bytes()))


def _learned(config: Config) -> dict[str, Any]:
    return {key: value for key, value in flat(config).items() if not key.startswith(FREE_KEYS)}
