"""Unpacks archives that cannot be trusted."""

import lzma
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Generator
from contextlib import closing
from pathlib import Path, PureWindowsPath
from typing import IO

from text2sql.errors import Text2SQLError

MAX_BYTES = 20 << 30
MAX_FILES = 100_000
# zipfile raises RuntimeError for a password or an unknown compression method.
DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, RuntimeError)


def unpack(archive: Path, folder: Path) -> None:
    """Write the files of a zip or tar archive under `folder`: plain files only, never links."""
    total = 0
    try:
        with closing(_members(archive)) as members:
            for count, (name, size, content) in enumerate(members, start=1):
                total += size
                if total > MAX_BYTES or count > MAX_FILES:
                    raise Text2SQLError(
                        f"{archive.name} unpacks to over {MAX_BYTES >> 30} GB or {MAX_FILES:,}"
                        " files. Check that it is the dataset's archive."
                    )
                _write(archive, name, content, folder)
    except DAMAGE as error:
        raise Text2SQLError(f"Cannot unpack {archive.name} ({error}). Fetch it again.") from None


def _write(archive: Path, name: str, content: IO[bytes], folder: Path) -> None:
    path = PureWindowsPath(name)  # knows both kinds of slash, and drive letters
    if path.anchor or ".." in path.parts:
        raise Text2SQLError(f"{archive.name} is unsafe: {name!r} lies outside its folder.")
    if "__MACOSX" in path.parts:
        return
    target = folder.joinpath(*path.parts)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as written:
        shutil.copyfileobj(content, written)


def _members(archive: Path) -> Generator[tuple[str, int, IO[bytes]]]:
    """Each file's name, size and content. Neither library reads past the stated size."""
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            for entry in zipped.infolist():
                if not entry.is_dir():
                    with zipped.open(entry) as content:
                        yield entry.filename, entry.file_size, content
        return
    if not tarfile.is_tarfile(archive):
        raise Text2SQLError(f"{archive.name} is not a whole zip or tar archive. Fetch it again.")
    with tarfile.open(archive) as tarred:
        for member in tarred:
            if member.isfile() and (stream := tarred.extractfile(member)):
                yield member.name, member.size, stream
            elif not member.isdir():
                raise Text2SQLError(f"{archive.name} is unsafe: {member.name!r} is not a file.")
