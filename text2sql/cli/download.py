"""`text2sql download`."""

from argparse import ArgumentParser
from pathlib import Path

from text2sql import datasets
from text2sql.cli.jobs import add_overrides
from text2sql.configuration import compose


def download(arguments: list[str]) -> None:
    command = ArgumentParser(
        "text2sql download", description="Fetch a dataset into data_dir, or unpack its archive."
    )
    command.add_argument("dataset", help="such as spider; `text2sql list` shows them all")
    command.add_argument(
        "--from", dest="archive", type=Path, metavar="FILE", help="an archive that you already have"
    )
    add_overrides(command, "data_dir=DIR or plugins=[FILE]")
    options = command.parse_intermixed_args(arguments)
    data_dir = Path(compose(options.overrides, "download")["data_dir"])
    archive = options.archive and options.archive.expanduser()
    print(f"{options.dataset} is in {datasets.download(options.dataset, data_dir, archive)}")
