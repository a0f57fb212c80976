"""What the commands that take overrides share: help, composing, sweeps and outputs."""

import json
import os
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any

from text2sql.configuration import CONFIG_FOLDER, compose, config_folders, group_options
from text2sql.errors import Text2SQLError
from text2sql.overrides import split_arguments
from text2sql.storage import write_text

Config = dict[str, Any]
Job = Callable[[Config], None]


def run_job(job: Job, name: str, usage: str, arguments: Sequence[str]) -> None:
    """Run `job` on `conf/<name>.yaml` with these overrides: once, or for each job of a sweep."""
    if "--help" in arguments or "-h" in arguments:
        print(f"usage: {usage.strip()}\n\n{describe(name)}")
        return
    overrides, multirun = split_arguments(arguments)
    if multirun:
        from text2sql.cli.sweeps import run_sweep

        run_sweep(job, name, overrides)
    else:
        job(compose(overrides, name))


def add_overrides(command: ArgumentParser, example: str) -> None:
    command.add_argument("overrides", nargs="*", default=[], metavar="key=value", help=example)


def describe(name: str) -> str:
    """A config's groups and keys, with the comments of its files."""
    options = group_options(config_folders())
    header, _, keys = (CONFIG_FOLDER / f"{name}.yaml").read_text("utf-8").partition("\n\n")
    defaults = [line.strip(" -").split(": ") for line in header.splitlines() if "- " in line]
    sections = [f"Keys (set one with key=value):\n{_indented(keys)}"]
    for group, *choice in defaults:
        if group in options:
            text = f"{group}={choice[0]}, of: {', '.join(options[group])}"
            if (file := CONFIG_FOLDER / group / f"{choice[0]}.yaml").is_file():
                text += f". Its keys ({group}.key=value):\n{_indented(file.read_text('utf-8'))}"
            sections.append(text)
    return "\n\n".join([*sections, "With --multirun, key=a,b runs once for each value."])


def _indented(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.splitlines() if line)


def new_run_dir() -> str:
    return f"runs/{datetime.now():%Y-%m-%d_%H-%M-%S}_{token_hex(2)}"


def required(config: Config, key: str, example: str) -> str:
    if not config[key]:
        raise Text2SQLError(f"{key} is missing. Add, for example: {key}={example}")
    return str(config[key])


def output_file(path: str) -> Path:
    """Checked before the work is done, so that none is lost."""
    file = Path(path).expanduser()
    if file.is_dir():
        raise Text2SQLError(f"{file} is a folder. Give output= a file's name.")
    folder = next(parent for parent in file.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise Text2SQLError(f"Cannot write {file}: {folder} is not a writable folder.")
    return file


def write_json(file: Path, content: Any) -> None:
    write_text(file, json.dumps(content, indent=1, ensure_ascii=False) + "\n")
