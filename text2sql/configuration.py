"""Composes a config from overrides. Hydra goes no further in than this."""

from collections.abc import Sequence
from typing import Any, cast

import hydra
from omegaconf import OmegaConf

from text2sql.storage import default_data_dir

CONFIG_MODULE = "text2sql.conf"


def compose(overrides: Sequence[str] = (), name: str = "config") -> dict[str, Any]:
    """The resolved config, as plain dictionaries."""
    with hydra.initialize_config_module(CONFIG_MODULE, version_base="1.3"):
        composed = hydra.compose(name, list(overrides))
    config = cast(dict[str, Any], OmegaConf.to_container(composed, resolve=True))
    config["data_dir"] = config["data_dir"] or str(default_data_dir())
    return config
