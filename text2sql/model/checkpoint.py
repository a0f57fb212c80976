"""A checkpoint is a folder that stands alone, is written atomically and holds no pickle."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from safetensors import SafetensorError, safe_open
from torch import Tensor

from text2sql.decoders import decoders
from text2sql.encoders import encoders, losses
from text2sql.errors import Text2SQLError
from text2sql.model.base import Config, Model, build_model, models
from text2sql.model.pretrained import CONFIG_FILE, TOKENIZER_FILE, find_file, reaching
from text2sql.model.weights import adopt_weights, read_weights, save_weights, tensor_digest
from text2sql.relations import relations
from text2sql.sql import RULES

FORMAT = 1
MANIFEST = "checkpoint.json"
FINAL = "model"  # within a run's folder
BUNDLED = Path(__file__).parent.parent / "bundled"
# What describes one machine or one command, rather than the model.
LOCAL_KEYS = ("data_dir", "run_dir", "plugins", "extra_relations", "checkpoint", "output")


@dataclass(frozen=True)
class Manifest:
    format: int
    config: Config
    labels: list[str]
    rules: list[str]
    files: dict[str, int]  # their sizes, so that a cut copy is noticed
    # Of a compact checkpoint: the word embeddings and tokeniser that it takes from `lm.name`.
    borrowed: dict[str, str] | None = None


def portable(config: Config) -> Config:
    return {key: value for key, value in config.items() if key not in LOCAL_KEYS}


@contextmanager
def atomic_folder(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `folder` once the block has written it whole."""
    if folder.exists():
        raise Text2SQLError(f"{folder} already exists. Choose another folder.")
    scratch = folder.with_name(f".{folder.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        scratch.mkdir(parents=True)
        yield scratch
        for file in filter(Path.is_file, scratch.rglob("*")):
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        scratch.rename(folder)
    except (OSError, SafetensorError) as error:
        raise Text2SQLError(
            f"Cannot write {folder}: {error}. Free some space or choose another folder; "
            "earlier checkpoints are untouched."
        ) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_model(model: Model, folder: Path, compact: bool = False) -> None:
    """Fill an empty folder. Call it last: the manifest lists the files that are there."""
    weights = dict(model.state_dict())
    model.save_assets(folder / "lm")
    borrowed = _lend(model, weights, folder) if compact else None
    save_weights(weights, folder, compact)
    files = {f.relative_to(folder).as_posix(): f for f in sorted(folder.rglob("*")) if f.is_file()}
    # Git may change the line ends of JSON, but the tokeniser is a single line.
    exact = {n: f for n, f in files.items() if f.suffix != ".json" or f.name == TOKENIZER_FILE}
    sizes = {name: file.stat().st_size for name, file in exact.items()}
    manifest = Manifest(
        FORMAT, portable(model.config), model.label_names, [*RULES], sizes, borrowed
    )
    (folder / MANIFEST).write_text(json.dumps(asdict(manifest), indent=1), encoding="utf-8")


def save_checkpoint(model: Model, folder: Path, compact: bool = False) -> None:
    with atomic_folder(folder) as scratch:
        write_model(model, scratch, compact)


def find_checkpoint(path: str | Path | None) -> Path:
    """A checkpoint, the last one in a run's folder, or with no path, the bundled one."""
    folder = BUNDLED if path is None else Path(path).expanduser()
    for each in (folder, folder / FINAL, *sorted(folder.glob("step-*"), reverse=True)):
        if (each / MANIFEST).is_file():
            return each
    raise Text2SQLError(f"{folder} holds no checkpoint. Give the run_dir of a training run.")


def read_manifest(folder: Path) -> Manifest:
    with _reading(folder):
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format"] > FORMAT or stored["rules"] != list(RULES):
            raise Text2SQLError(
                f"The checkpoint {folder} is from a newer release (format {stored['format']}; "
                f"this one reads {FORMAT}). Upgrade text2sql."
            )
        manifest = Manifest(**stored)
        json.loads((folder / "lm" / CONFIG_FILE).read_bytes())
        for name, size in manifest.files.items():
            if (folder / name).stat().st_size != size:
                raise ValueError(f"{name} is not the {size:,} bytes that were written")
    return manifest


def load_checkpoint(path: str | Path | None, lm_folder: str | Path | None = None) -> Model:
    """`lm_folder` is a local copy of the language model, for a compact checkpoint."""
    folder = find_checkpoint(path)
    manifest = read_manifest(folder)
    with _reading(folder), TemporaryDirectory() as scratch:
        _check_parts(manifest.config, folder)
        assets = folder / "lm"
        weights = checkpoint_weights(folder, manifest, lm_folder)
        if manifest.borrowed:
            assets = shutil.copytree(assets, Path(scratch) / "lm", copy_function=shutil.copyfile)
            assets.chmod(0o700)
            shutil.copyfile(_borrow(manifest, lm_folder, TOKENIZER_FILE), assets / TOKENIZER_FILE)
        model = build_model(manifest.config, assets)
        if changed := set(model.label_names) ^ set(manifest.labels):
            raise Text2SQLError(
                f"The checkpoint {folder} was trained with other relation labels "
                f"({', '.join(sorted(changed))}). Restore the plugin, or fine-tune with init=."
            )
        if model.label_names == manifest.labels:
            model.load_state_dict(weights, assign=True)
        elif missing := adopt_weights(model, weights, manifest.labels):
            raise ValueError(f"it lacks {missing[0]}")
    return model.eval()


def checkpoint_weights(
    folder: Path, manifest: Manifest, lm_folder: str | Path | None = None
) -> dict[str, Tensor]:
    with _reading(folder):
        weights = read_weights(folder)
    if borrowed := manifest.borrowed:
        with safe_open(_borrow(manifest, lm_folder, "model.safetensors"), "pt") as file:
            names = [name for name in file.keys() if name.endswith(borrowed["tensor"])]  # noqa: SIM118
            table = file.get_tensor(names[0]).float() if names else None
        tokenizer = _borrow(manifest, lm_folder, TOKENIZER_FILE).read_bytes()
        found = table is not None and (tensor_digest(table), sha256(tokenizer).hexdigest())
        if table is None or found != (borrowed["tensor_sha256"], borrowed["tokenizer_sha256"]):
            name = manifest.config["lm"]["name"]
            raise Text2SQLError(
                f"{lm_folder or name} does not hold the embeddings and tokeniser that this model "
                f"was trained with. Give a folder with an unchanged copy of {name}."
            )
        weights[borrowed["weight"]] = table
    return weights


def _lend(model: Model, weights: dict[str, Tensor], folder: Path) -> dict[str, str] | None:
    """Take frozen word embeddings and the tokeniser out, and say how to know them again."""
    lm: Any = model.pretrained
    table = lm.get_input_embeddings().weight
    if table.requires_grad:
        return None
    weight, tensor = (
        next(name for name, each in owner.named_parameters() if each is table)
        for owner in (model, lm)
    )
    (folder / "lm" / TOKENIZER_FILE).unlink()
    tokenizer = _fetch(model.config["lm"]["name"], TOKENIZER_FILE).read_bytes()
    return {
        "weight": weight,
        "tensor": tensor,
        "tensor_sha256": tensor_digest(weights.pop(weight)),
        "tokenizer_sha256": sha256(tokenizer).hexdigest(),
    }


def _borrow(manifest: Manifest, lm_folder: str | Path | None, file: str) -> Path:
    source = lm_folder or os.environ.get("TEXT2SQL_LM_FOLDER") or manifest.config["lm"]["name"]
    return _fetch(str(source), file)


def _fetch(source: str, file: str) -> Path:
    with reaching(source):
        if found := find_file(source, file):
            return found
        raise OSError(f"it has no {file}.")


def _check_parts(config: Config, folder: Path) -> None:
    wanted: list[tuple[Any, str]] = [(models, config["model"])]
    if config["model"] == "graph":
        encoder = config["encoder"]
        wanted += [(encoders, encoder["name"]), (decoders, config["decoder"]["name"])]
        wanted += [(relations, name) for name in encoder["relations"]]
        wanted += [(losses, name) for name, weight in encoder["losses"].items() if weight]
    for registry, name in wanted:
        if name not in registry:
            raise Text2SQLError(
                f"The checkpoint {folder} needs the {registry.kind} '{name}', which a plugin "
                "provides. Install that plugin, or load its file with plugins=[FILE] or --plugin."
            )


@contextmanager
def _reading(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise Text2SQLError(
            f"The checkpoint {folder} is damaged: {str(error).splitlines()[0]}. Copy it again."
        ) from error
