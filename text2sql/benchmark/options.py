"""The benchmark's own arguments. All others are overrides for every run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from text2sql.errors import Text2SQLError, unknown_name
from text2sql.evaluation.gold import SECONDS
from text2sql.overrides import read_override, split_arguments

LISTS = ("encoders", "seeds", "test_on", "checkpoints", "records")
KEYS = (*LISTS, "variants", "baseline", "run_dir", "seconds")
NAME = re.compile(r"\w[\w.+-]*")  # of a row: it is also a folder's name
MAX_VARIANTS_BYTES = 100_000
_BEFORE_OVERRIDE = re.compile(r"\s+(?=\+*[\w.@/]+=|~\w)")


@dataclass
class Options:
    encoders: list[str] = field(default_factory=list)
    seeds: list[str] = field(default_factory=list)
    test_on: list[str] = field(default_factory=list)
    checkpoints: list[str] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    variants: dict[str, list[str]] = field(default_factory=dict)
    baseline: str | None = None
    run_dir: str | None = None
    seconds: float = SECONDS  # the limit for one query when scoring
    overrides: list[str] = field(default_factory=list)

    @property
    def trains(self) -> bool:
        return bool(self.encoders or (not self.checkpoints and (self.variants or not self.records)))


def parse_options(arguments: Sequence[str]) -> Options:
    options = Options()
    overrides, sweeps = split_arguments(arguments)
    if sweeps:
        raise Text2SQLError("benchmark needs no --multirun. List encoders, seeds and variants.")
    for argument in overrides:
        key, _, value = argument.partition("=")
        if key in LISTS:
            setattr(options, key, _items(key, value))
        elif key in ("baseline", "run_dir"):
            setattr(options, key, _unquoted(value))
        elif key == "seconds":
            if not re.fullmatch(r"[0-9]*\.?[0-9]+", value) or not float(value):
                raise Text2SQLError(f"seconds must be a number above 0, not '{value}'.")
            options.seconds = float(value)
        elif key == "variants":
            options.variants |= _read_variants(value)
        elif key.startswith("variants."):
            options.variants |= _variants({key.removeprefix("variants."): value}, argument)
        elif key not in ("encoder", "decoder", "seed") and get_close_matches(key, KEYS, cutoff=0.8):
            raise unknown_name("option", key, KEYS)
        else:
            options.overrides.append(argument)
    if bad := [seed for seed in options.seeds if not re.fullmatch(r"[0-9]{1,18}", seed)]:
        raise Text2SQLError(f"seeds must be whole numbers, as in 'seeds=[0,1]', not '{bad[0]}'.")
    if options.overrides and not (options.trains or options.checkpoints):
        raise Text2SQLError(
            f"{options.overrides[0]} has no run to apply to. Remove it, or add encoders=[...]."
        )
    if options.seeds and not options.trains:
        raise Text2SQLError("seeds has nothing to train. Remove it, or add encoders=[...].")
    if options.encoders and any(each.startswith("encoder=") for each in options.overrides):
        raise Text2SQLError("Give encoders=[...] or encoder=..., not both.")
    if options.test_on and not (options.trains or options.checkpoints):
        raise Text2SQLError("Records cannot be scored again. Remove test_on, or add checkpoints.")
    return options


def _items(key: str, value: str) -> list[str]:
    """`[a,b]`, `a,b` or `a`. Quote an item that holds a comma."""
    listed = value if value.startswith("[") and value.endswith("]") else f"[{value}]"
    if items := read_override(f"test_on={listed}").value:  # as text, whatever the key
        return list(dict.fromkeys(items))
    raise Text2SQLError(f"{key} is empty. Name at least one, or leave it out.")


def _unquoted(text: str) -> str:
    return read_override(f"run_dir={text}").value or ""


class _UniqueKeys(yaml.BaseLoader):
    """Reads every scalar as text, so that a variant may be called `no` or `1e-3`."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.YAMLError("two variants have the same name")
        return mapping


def _read_variants(value: str) -> dict[str, list[str]]:
    """A YAML mapping, given in place or as a file."""
    try:
        text = value.encode()
        if not value.startswith("{"):
            with Path(_unquoted(value)).expanduser().open("rb") as file:
                text = file.read(MAX_VARIANTS_BYTES + 1)
        if len(text) > MAX_VARIANTS_BYTES:
            raise yaml.YAMLError(f"it is over {MAX_VARIANTS_BYTES:,} bytes")
        return _variants(yaml.load(text, _UniqueKeys), value)
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise Text2SQLError(
            f"Cannot read the variants in {value}: {' '.join(str(error).split())}. Give a YAML "
            "file with lines such as `deep: encoder.layers=8`, or variants.deep=encoder.layers=8."
        ) from None


def _variants(mapping: Any, place: str) -> dict[str, list[str]]:
    remedy = "Write each as `deep: encoder.layers=8 width=384`, or with a list of overrides."
    if not isinstance(mapping, dict) or not mapping:
        raise Text2SQLError(f"{place} names no variants. {remedy}")
    variants = {}
    for name, value in mapping.items():
        if not NAME.fullmatch(name):
            raise Text2SQLError(f"{place}: rename '{name}' with letters, digits and _ . + - only.")
        overrides = _BEFORE_OVERRIDE.split(value.strip()) if isinstance(value, str) else value
        if not isinstance(overrides, list) or not all(isinstance(o, str) for o in overrides):
            raise Text2SQLError(f"{place}: the variant '{name}' is not overrides. {remedy}")
        variants[name] = [each for each in overrides if each not in ("", "null", "~")]
    return variants
