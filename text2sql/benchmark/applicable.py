"""Which of the overrides that are given for all encoders suit one of them."""

import logging
from collections.abc import Sequence
from functools import cache
from typing import Any

from text2sql.benchmark.records import flat
from text2sql.configuration import compose, config_folders, group_options

log = logging.getLogger(__name__)

PART_KEYS = ("encoder.", "decoder.", "lm.")
# Beside graph parsers, another kind of model keeps its own choice of these.
GRAPH_KEYS = ("lm", "lm.name", "decoder")


def applicable(
    common: list[str], variant: list[str], encoder: str, encoders: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Both lists, without what only other encoders have. A key that none has stays, and fails."""
    optional = [o for o in common + variant if o.startswith(PART_KEYS) or _key(o) in GRAPH_KEYS]
    base = [each for each in common + variant if each not in optional]
    groups = [each for each in optional if "." not in _key(each)]

    @cache
    def composed(name: str) -> dict[str, Any]:
        plain = flat(compose([*base, f"encoder={name}"]))
        if groups and plain["model"] == "graph":
            return flat(compose([*base, *groups, f"encoder={name}"]))
        return plain

    def suits(override: str) -> bool:
        key = _key(override)
        if key in GRAPH_KEYS:
            if override in variant or composed(encoder)["model"] == "graph":
                return True
            return all(composed(other)["model"] != "graph" for other in encoders)
        others = [*encoders, *group_options(config_folders())["encoder"]]
        return key in composed(encoder) or all(key not in composed(other) for other in others)

    if unsuited := [each for each in optional if not suits(each)]:
        log.info("%s runs without %s, meant for other encoders.", encoder, " ".join(unsuited))
    return [o for o in common if o not in unsuited], [o for o in variant if o not in unsuited]


def _key(override: str) -> str:
    return override.partition("=")[0]
