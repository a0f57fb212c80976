"""Named parts, and the loading of plugins that add to them."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path
from traceback import extract_tb
from typing import Any

from text2sql.errors import Text2SQLError, unknown_name

ENTRY_POINT_GROUP = "text2sql.plugins"


class Registry[Part]:
    """The parts of one kind. Built-in modules and installed plugins load on first look-up."""

    def __init__(self, kind: str, builtins: tuple[str, ...] = ()) -> None:
        self.kind = kind
        self._builtins = builtins
        self._parts: dict[str, Part] = {}
        self._origins: dict[str, tuple[int, str]] = {}

    def add(self, name: str, part: Part) -> None:
        """The same source, loaded again as another module, keeps its first part."""
        module, source = origin = _origin()
        first_module, first_source = self._origins.setdefault(name, origin)
        if name in self._parts and (module == first_module or not source or source != first_source):
            raise Text2SQLError(f"The {self.kind} '{name}' is registered twice. Rename one.")
        self._parts.setdefault(name, part)

    def remove(self, name: str) -> None:
        """Free a name, to define it again in a notebook or a test."""
        del self._parts[name], self._origins[name]

    def registered_by(self, file: str | Path) -> list[str]:
        source = _source_digest(Path(file).expanduser())
        return [name for name, origin in self._origins.items() if origin[1] == source]

    def register[Registered](self, name: str) -> Callable[[Registered], Registered]:
        """A decorator that adds a class or function under `name`."""

        def decorate(part: Any) -> Any:
            self.add(name, part)
            return part

        return decorate

    def create(self, name: str, /, *arguments: Any, **options: Any) -> Any:
        """Call the part, refusing an option that it does not take."""
        factory: Any = self[name]
        accepted = inspect.signature(factory).parameters
        if not any(each.kind is each.VAR_KEYWORD for each in accepted.values()):
            for option in options.keys() - accepted.keys():
                raise unknown_name(f"option of the {self.kind} '{name}':", option, accepted)
        return factory(*arguments, **options)

    def __getitem__(self, name: str) -> Part:
        if name not in self:
            raise unknown_name(self.kind, name, self._parts)
        return self._parts[name]

    def __contains__(self, name: str) -> bool:
        return name in self._loaded()

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._loaded()))

    def _loaded(self) -> dict[str, Part]:
        for module in self._builtins:
            importlib.import_module(module)
        load_installed_plugins()
        return self._parts


def _origin() -> tuple[int, str]:
    """The module whose top level is running: its identity and the digest of its source."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    if frame is None:
        return 0, ""
    return id(frame.f_globals), _source_digest(Path(frame.f_code.co_filename))


def _source_digest(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest() if file.is_file() else ""


@cache
def load_installed_plugins() -> None:
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        with _loading(entry.value):
            entry.load()


def installed_plugin_files() -> Iterator[Path]:
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        with _loading(entry.value):
            spec = importlib.util.find_spec(entry.module)
        if spec and spec.origin:
            yield Path(spec.origin)


@contextmanager
def _loading(plugin: str | Path) -> Iterator[None]:
    try:
        yield
    except Text2SQLError:
        raise
    except Exception as error:
        frames = [f for f in extract_tb(error.__traceback__)[2:] if f.name == "<module>"]
        place = f" at {Path(frames[0].filename).name}, line {frames[0].lineno}" if frames else ""
        raise Text2SQLError(
            f"The plugin {plugin} fails{place}: {type(error).__name__}: {error}. Mend or remove it."
        ) from error


def load_plugin(path: str | Path) -> None:
    """Run a Python file, once, so that it registers its parts."""
    file = Path(path).expanduser().resolve()
    module_name = f"text2sql_plugin_{sha256(bytes(file)).hexdigest()[:12]}"
    if module_name in sys.modules:
        return
    spec = importlib.util.spec_from_file_location(module_name, file)
    if not file.is_file() or spec is None or spec.loader is None:
        raise Text2SQLError(f"The plugin {path} is not a Python file. Check the path.")
    module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
    try:
        with _loading(path):
            spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[module_name]
        raise
