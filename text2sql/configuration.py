"""Composes a config from overrides. Hydra goes no further in than this."""

import inspect
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import hydra
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from text2sql.errors import Text2SQLError, unknown_name
from text2sql.overrides import Override, read_override
from text2sql.registry import Registry, installed_plugin_files, load_plugin
from text2sql.settings import apply, check_keys, check_types
from text2sql.storage import default_data_dir

CONFIG_MODULE = "text2sql.conf"
CONFIG_FOLDER = Path(str(files(CONFIG_MODULE)))
# Groups whose options are registered parts: the module that holds each registry.
PART_GROUPS = {
    "annotator": "text2sql.language.annotators",
    "decoder": "text2sql.decoders",
    "encoder": "text2sql.encoders",
}
# Groups that also take any name or folder: the option that gives the other keys.
OPEN_GROUPS = {"data": "spider", "lm": "minilm"}


def compose(overrides: Sequence[str] = (), name: str = "config") -> dict[str, Any]:
    """The resolved config, as plain dictionaries, with its plugins loaded.

    Overrides are read as typed: a path needs no quotes.
    """
    typed = [read_override(each) for each in overrides]
    plugins = [
        file
        for each in typed
        if each.key in ("plugins", "extra_relations")
        for file in each.value or ()
        if each.key == "plugins" or _is_file(file)
    ]
    for file in plugins:
        load_plugin(file)
    with TemporaryDirectory() as generated, explained():
        folders = config_folders(plugins)
        groups = group_options(folders)
        _copy_without_marks(folders[1:], Path(generated))
        chosen = [each for each in typed if each.key in groups and not isinstance(each.value, dict)]
        values = [each for each in typed if each not in chosen]
        choices: dict[str, str | None] = {}
        for each in {each.key: each for each in chosen}.values():
            choices[each.key], implied = _choose(each, groups[each.key], Path(generated))
            values = implied + values
        composed, plain = _compose(name, choices, [Path(generated), *folders[1:]])
        check_keys(_plain(composed), _plain(plain))
        if "lm" in choices:  # what is typed beats the name that an experiment gives
            composed.lm.name = plain.lm.name
        defaults = _plain(composed) | _plain(plain)
        for override in values:
            apply(composed, override, defaults, groups)
        config = _plain(composed, resolve=True)
    check_types(config, defaults)
    for file in config.get("plugins", ()):
        load_plugin(file)
    if config.get("extra_relations"):
        names = [name for each in config["extra_relations"] for name in _relation_names(each)]
        config["extra_relations"] = list(dict.fromkeys(names))
        config["encoder"]["relations"] = list(dict.fromkeys(config["encoder"]["relations"] + names))
        config["plugins"] = list(dict.fromkeys(config["plugins"] + plugins))
    if "data_dir" in config:
        config["data_dir"] = config["data_dir"] or str(default_data_dir())
    return config


def config_folders(plugins: Sequence[str] = ()) -> list[Path]:
    """The built-in configs, then any `conf/` beside a plugin file or an installed plugin."""
    modules = [*(Path(file).expanduser().resolve() for file in plugins), *installed_plugin_files()]
    beside = (module.parent / "conf" for module in modules)
    return list(dict.fromkeys([CONFIG_FOLDER, *filter(Path.is_dir, beside)]))


def group_options(folders: Sequence[Path]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {"experiment": []}
    for folder in folders:
        for file in sorted(folder.glob("*/*.yaml")):
            groups.setdefault(file.parent.name, []).append(file.stem)
    return {group: sorted(set(options)) for group, options in groups.items()}


def registry_of(group: str) -> Registry[Any]:
    return cast(Registry[Any], getattr(import_module(PART_GROUPS[group]), f"{group}s"))


def _copy_without_marks(folders: Sequence[Path], generated: Path) -> None:
    """Hydra overlooks a `# @package` line that follows a byte order mark."""
    for file in (file for folder in folders for file in folder.glob("*/*.yaml")):
        if (content := file.read_bytes()).startswith(BOM_UTF8):
            (group := generated / file.parent.name).mkdir(exist_ok=True)
            (group / file.name).write_bytes(content.removeprefix(BOM_UTF8))


def _choose(
    override: Override, options: list[str], generated: Path
) -> tuple[str | None, list[Override]]:
    """A group's option, and the values that it implies."""
    group, option = override.key, str(override.value)
    if override.prefix == "~" or override.value is None:
        if group in (*PART_GROUPS, *OPEN_GROUPS, "train"):
            raise Text2SQLError(f"{group} cannot be left out. Choose from: {', '.join(options)}.")
        return None, []
    if option in options:
        return option, []
    if group in OPEN_GROUPS:
        # A bare word may be a model on the hub (bert-base-chinese), unless it is nearly an option.
        is_typo = group == "lm" and "/" not in option and get_close_matches(option, options, 1, 0.8)
        if not option or (is_typo and not Path(option).is_dir()):
            raise unknown_name(group, option, options)
        name = str(Path(option).expanduser()) if option.startswith("~") else option
        return OPEN_GROUPS[group], [Override("", f"{group}.name", name)]
    if group not in PART_GROUPS:
        raise unknown_name(group, option, options)
    if option not in (registry := registry_of(group)):
        raise unknown_name(group, option, {*options, *registry})
    (generated / group).mkdir(exist_ok=True)
    OmegaConf.save(_default_config(group, option), generated / group / f"{option}.yaml")
    return option, []


def _default_config(group: str, name: str) -> dict[str, Any]:
    """For a part with no YAML of its own: its constructor's defaults."""
    config: dict[str, Any] = {"name": name}
    if group == "encoder":
        rat = _plain(OmegaConf.load(CONFIG_FOLDER / "encoder" / "rat.yaml"))
        config |= {key: rat[key] for key in ("relations", "losses")}
    for each in inspect.signature(registry_of(group)[name]).parameters.values():
        if isinstance(each.default, bool | int | float | str | list | tuple | None):
            config[each.name] = each.default
    return config


def _compose(
    name: str, choices: dict[str, str | None], folders: list[Path]
) -> tuple[DictConfig, DictConfig]:
    """The chosen groups, with and without what an experiment sets in them."""
    search = str(Override("", "hydra.searchpath", [f"file://{each}" for each in folders]))

    def choosing(choices: dict[str, str | None]) -> tuple[DictConfig, dict[str, str | None]]:
        overrides = [str(Override("", group, option)) for group, option in choices.items()]
        config = hydra.compose(name, [search, *overrides], return_hydra_config=True)
        OmegaConf.set_struct(config, False)
        made = _plain(config.pop("hydra").runtime.choices)
        return config, {key: made[key] for key in made if not key.startswith("hydra/")}

    with hydra.initialize_config_module(CONFIG_MODULE, version_base="1.3"):
        config, made = choosing({group: option for group, option in choices.items() if option})
        if not made.pop("experiment", None):
            return config, config
        return config, choosing({group: option for group, option in made.items() if option})[0]


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException, YAMLError, OSError, ValueError) as error:
        cause = " ".join(str(error).partition("\n\n")[0].split())
        if cause.startswith("Could not override"):
            group = cause.split()[3].rstrip(".")
            raise Text2SQLError(f"This command has no {group} to set. See its --help.") from error
        raise Text2SQLError(f"Cannot compose the config: {cause}") from error


def _plain(config: Any, resolve: bool = False) -> dict[str, Any]:
    plain = OmegaConf.to_container(config, resolve=resolve, throw_on_missing=resolve)
    return cast(dict[str, Any], plain)


def _is_file(entry: str) -> bool:
    return entry.endswith(".py")


def _relation_names(entry: str) -> list[str]:
    from text2sql.relations import relations

    if not _is_file(entry):
        return [relations[entry].name]
    load_plugin(entry)
    if names := relations.registered_by(entry):
        return names
    raise Text2SQLError(f"{entry} registers no relation. Add @relations.register(...) to it.")
