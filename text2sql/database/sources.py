"""Chooses the engine for a path or URL. Drivers are imported only when they are used."""

import re
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote

from text2sql.database.engine import Engine
from text2sql.database.sqlite_file import SQLiteFile
from text2sql.errors import Text2SQLError, unknown_name

# Loose on purpose: a mistyped URL taken for a path would show its password in the error.
_URL = re.compile(r"\s*([a-z][\w:]+)(?:\+\w+)?:/|.*\bpassword=", re.IGNORECASE)
# scheme: the module, which is also the name of the extra, and its class
_SERVERS = {
    "postgresql": ("postgres", "Postgres"),
    "postgres": ("postgres", "Postgres"),
    "mysql": ("mysql", "MySQL"),
    "mariadb": ("mysql", "MySQL"),
}


def engine_for(source: str | Path) -> Engine:
    text = str(source)
    url = _URL.match(text)
    if url is None:
        return SQLiteFile(Path(text).expanduser())
    scheme = (url[1] or "").lower()
    if scheme == "sqlite":
        return SQLiteFile(Path(unquote(text.partition(":")[2].removeprefix("///"))).expanduser())
    if not scheme:
        raise Text2SQLError("Give the server as a URL: scheme://user:password@host:port/database.")
    if scheme not in _SERVERS:
        raise unknown_name("kind of database", scheme.partition(":")[0], [*_SERVERS, "sqlite"])
    extra, name = _SERVERS[scheme]
    try:
        return getattr(import_module(f"text2sql.database.{extra}"), name)(text.strip())
    except ImportError:
        raise Text2SQLError(
            f"The driver for {scheme} URLs is missing. Run: pip install 'text2sql[{extra}]'"
        ) from None
