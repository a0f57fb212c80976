"""Sets values in a config, refusing a key that nothing reads or a value of another type."""

import json
import math
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from omegaconf import DictConfig, OmegaConf

from text2sql.errors import Text2SQLError, unknown_name
from text2sql.overrides import TEXT_KEYS, TEXT_LIST_KEYS, Override

PARTS = ("annotator", "decoder", "encoder")  # their constructors check the keys that are added
OPEN_MAPPINGS = ("encoder.losses",)
# A key's type is that of its default, but for these.
TYPES: dict[str, type] = {
    "encoder.decay_rate": float,
    "train.epochs": float,
    "train.max_pieces": int,
    "train.max_steps": int,
    "train.minutes": float,
    "train.save_minutes": float,
    **dict.fromkeys(TEXT_KEYS - {"data", "lm"}, str),
}
NULLABLE = ("train.sampling.distractors",)  # besides those whose default is null
POSITIVE = ("width", "heads", "hidden", "beam", "window", "batch_size", "max_pieces", "seconds")
SHARES = ("dropout", "drop_pieces", "drop_previous", "warmup", "keep_columns", "label_smoothing")
DESCRIPTIONS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list, such as [a,b]",
    dict: "a mapping, such as {a:1}",
}


def apply(
    config: DictConfig, override: Override, defaults: dict[str, Any], groups: Iterable[str]
) -> None:
    prefix, key, value = override
    if key.startswith(("hydra.", "hydra/")):
        raise Text2SQLError(f"{key} applies only to --multirun. A run's folder is its run_dir.")
    known = dict(_walk(OmegaConf.to_container(config)))
    if isinstance(value, dict) and value and isinstance(known.get(key), dict):
        for name, each in value.items():
            apply(config, Override(prefix, f"{key}.{name}", each), defaults, groups)
        return
    parent, _, last = key.rpartition(".")
    open_keys = [*OPEN_MAPPINGS, *(name for name, default in _walk(defaults) if default == {})]
    is_open = parent in known and (parent in open_keys or (parent in PARTS and prefix))
    if key not in known and not is_open:
        raise _unknown_key(key, {*known, *groups})
    if prefix != "~":
        OmegaConf.update(config, key, value, merge=False)
    elif is_open and last not in ("name", "relations", "losses"):
        OmegaConf.select(config, parent).pop(last, None)
    else:
        raise Text2SQLError(f"{key} cannot be removed. Give it another value.")


def check_keys(config: dict[str, Any], defaults: dict[str, Any]) -> None:
    """An experiment may add a section of its own, but not a key to a built-in one."""
    if "experiment" in config:
        raise Text2SQLError(
            "The experiment's keys would be ignored. Start its file with: # @package _global_"
        )
    known = dict(_walk(defaults))
    for key, _ in _walk(config):
        if key.startswith(("data.", "lm.", "predict.", "train.")) and key not in known:
            raise _unknown_key(key, known)


def check_types(config: dict[str, Any], defaults: dict[str, Any]) -> None:
    known = dict(_walk(defaults))
    for key, value in _walk(config):
        default = 0.0 if key.rpartition(".")[0] in OPEN_MAPPINGS else known.get(key)
        kind = TYPES.get(key, type(default))
        is_unset = value is None and (default is None or key in NULLABLE)
        if is_unset or kind not in DESCRIPTIONS or str(default).startswith("${"):
            continue
        if wanted := _unmet(key, kind, value):
            shown = json.dumps(value, ensure_ascii=False, default=str)
            raise Text2SQLError(f"{key} must be {wanted}, not {shown}.")


def _unmet(key: str, kind: type, value: Any) -> str | None:
    if type(value) is not kind and (type(value), kind) != (int, float):
        return DESCRIPTIONS[kind]
    if key in TEXT_LIST_KEYS and not all(isinstance(item, str) for item in value):
        return "a list of names or paths"
    if kind in (int, float):
        name = key.rpartition(".")[2]
        if name in POSITIVE and not value > 0:
            return "above 0"
        if name in SHARES and not 0 <= value <= 1:
            return "between 0 and 1"
        if key.startswith(("train.", "encoder.losses.")) and not 0 <= value < math.inf:
            return "0 or more"
    return None


def flat(config: dict[str, Any]) -> dict[str, Any]:
    """Each setting, by its dotted key."""
    return {key: value for key, value in _walk(config) if not isinstance(value, dict)}


def _walk(config: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        yield f"{prefix}{key}", value
        if isinstance(value, dict):
            yield from _walk(value, f"{prefix}{key}.")


def _unknown_key(key: str, known: Iterable[str]) -> Text2SQLError:
    parent, _, last = key.rpartition(".")
    keys = sorted(known)
    siblings = [each for each in keys if each.rpartition(".")[0] == parent]
    by_name = {each.rpartition(".")[2]: each for each in (*keys, *siblings)}
    near = [by_name[name] for name in get_close_matches(last, by_name, n=1)]
    if near and near[0] not in siblings:
        return Text2SQLError(f"Unknown key '{key}'. Did you mean '{near[0]}'?")
    if near or not siblings:
        return unknown_name("key", key, siblings or keys)
    return Text2SQLError(f"Unknown key '{key}'. Available: {', '.join(siblings)}.")
