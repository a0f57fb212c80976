"""Puts a dataset's official files in the data folder."""

import logging
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from text2sql.datasets import archives
from text2sql.datasets.dataset import Dataset, datasets
from text2sql.datasets.records import read_records
from text2sql.errors import Text2SQLError

TIMEOUT_SECONDS = 60
DRIVE_FOLDER = "https://drive.google.com/drive/folders/"

log = logging.getLogger(__name__)


def download(name: str, data_dir: Path, archive: Path | None = None) -> Path:
    """Fetch a dataset, or unpack `archive`, into its folder, which appears whole or not at all."""
    folder = Path(data_dir).expanduser() / name
    dataset = datasets[name](folder)
    if dataset.folder != folder:
        raise Text2SQLError(f"'{name}' comes with the package, and needs no download.")
    if archive is None and not dataset.addresses:
        raise Text2SQLError(f"'{name}' has no download address. Give its archive with --from.")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise Text2SQLError(f"{folder} already holds data. Move it away to download again.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(".partial", f".{name}-", folder.parent) as scratch:
            unpacked = Path(scratch, "unpacked")
            unpacked.mkdir()
            files = [Path(archive).expanduser()] if archive else _fetch_all(dataset, Path(scratch))
            for file in files:
                _add(file, unpacked)
            _top_folder(dataset, unpacked).rename(folder)  # fails rather than replace any data
    except OSError as error:
        raise Text2SQLError(f"Cannot set up {folder}: {error}.") from None
    if absent := [split for split, file in dataset.files().items() if not file.exists()]:
        log.warning("This copy of %s lacks these splits: %s.", name, ", ".join(absent))
    return folder


def _fetch_all(dataset: Dataset, scratch: Path) -> Iterator[Path]:
    from gdown.exceptions import DownloadError

    for address in dataset.addresses:
        try:
            for name, source in _files_at(address, dataset).items():
                _fetch(source, scratch / name)
                yield scratch / name
        except (DownloadError, OSError) as error:
            cause = " ".join(str(error).split())[:200]
            raise Text2SQLError(
                f"Cannot download {address} ({cause}). Fetch it with a browser, then run"
                f" `text2sql download {dataset.folder.name} --from FILE`."
            ) from None


def _files_at(address: str, dataset: Dataset) -> dict[str, str]:
    """File names and their addresses. A Google Drive folder gives only the files that are read."""
    import gdown

    if not address.startswith(DRIVE_FOLDER):
        name = PurePosixPath(urlsplit(address).path).name
        return {name if "." in name else f"{dataset.folder.name}.zip": address}
    listing: list[Any] = gdown.download_folder(
        address, quiet=True, use_cookies=False, skip_download=True, timeout=TIMEOUT_SECONDS
    )
    deepest_first = sorted(listing, key=lambda file: -len(Path(file.path).parts))
    ids = {Path(file.path).name: file.id for file in deepest_first}
    wanted = {"tables.json", *(file.name for file in dataset.files().values())}
    names = sorted(wanted & ids.keys()) or [name for name in ids if name.endswith(".zip")]
    return {name: f"https://drive.google.com/uc?id={ids[name]}" for name in names}


def _fetch(address: str, file: Path) -> None:
    import gdown  # it answers Google Drive's question about large files
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import DownloadColumn, Progress

    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True)) as bar, file.open("wb") as output:
        task = bar.add_task(escape(file.name), total=None)

        def advance(done: int, total: int | None) -> None:
            if max(done, total or 0) > archives.MAX_BYTES:
                raise Text2SQLError(f"{address} is over {archives.MAX_BYTES >> 30} GB: refused.")
            bar.update(task, completed=done, total=total)

        gdown.download(
            address,
            output,
            quiet=True,
            use_cookies=False,
            progress=advance,
            timeout=TIMEOUT_SECONDS,
        )


def _add(file: Path, unpacked: Path) -> None:
    if not file.is_file():
        raise Text2SQLError(f"{file} is not a file. Give the path of the dataset's archive.")
    with file.open("rb") as opened:
        if opened.read(1024).lstrip().startswith(b"<"):
            raise Text2SQLError(
                f"{file.name} is a web page, not data: perhaps a sign-in or quota notice."
                " Fetch the file with a browser, and give it with --from."
            )
    if file.suffix in (".json", ".jsonl"):
        list(read_records(file))  # refuses a file that was cut short
        shutil.copyfile(file, unpacked / file.name)
    else:
        archives.unpack(file, unpacked)


def _top_folder(dataset: Dataset, unpacked: Path) -> Path:
    """The folder that holds the most splits: archives wrap them in one such as `spider_data/`."""
    expected = [file.relative_to(dataset.folder) for file in dataset.files().values()]

    def splits_in(folder: Path) -> int:
        return sum((folder / name).exists() for name in expected)

    folders = sorted(unpacked.glob("**/"), key=lambda folder: (len(folder.parts), folder))
    top = max(folders, key=splits_in)
    if not splits_in(top):
        names = ", ".join(map(str, expected))
        raise Text2SQLError(f"This is not {dataset.folder.name}: it holds none of {names}.")
    return top
