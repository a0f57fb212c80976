"""What the training loop, the checkpoints and prediction ask of a model."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from torch import Tensor, nn

from text2sql.database import Database
from text2sql.datasets import Dialogue
from text2sql.graph.cache import Cache
from text2sql.registry import Registry
from text2sql.sql import Tree

Config = dict[str, Any]  # resolved: plain dictionaries, lists and scalars


class Candidate(NamedTuple):
    sql: str
    score: float  # log-probability
    tree: Tree | None = None
    doubts: tuple[str, ...] = ()  # what makes it unlikely to be meant


class Request(NamedTuple):
    questions: tuple[str, ...]  # the dialogue so far, oldest first
    database: Database
    previous: Candidate | None = None  # the model's own answer to the turn before
    synonyms: Any = None


class Model(nn.Module):
    def __init__(self, config: Config, assets: Path | None = None) -> None:
        """Start from pretrained weights, or with `assets`, empty and ready for a checkpoint's."""
        super().__init__()
        self.config = config

    @property
    def pretrained(self) -> nn.Module:
        """The part that learns at `train.lm_rate`."""
        raise NotImplementedError

    @property
    def label_names(self) -> list[str]:
        """The rows of each `LabelEmbedding`."""
        return []

    def save_assets(self, folder: Path) -> None:
        """Write what the constructor needs besides the config."""
        raise NotImplementedError

    def lesson(self, dialogue: Dialogue, turn: int, cache: Cache) -> Any:
        """One training example. Raises `InexpressibleError` if the turn cannot be one."""
        raise NotImplementedError

    def draw(self, lesson: Any, random: Random) -> Any:
        """The lesson as one step sees it; the result has a `size`, roughly in word pieces."""
        raise NotImplementedError

    def collate(self, draws: Sequence[Any]) -> Any:
        raise NotImplementedError

    def forward(self, batch: Any) -> dict[str, Tensor]:
        """The weighted parts of the loss, each summed over the examples."""
        raise NotImplementedError

    def propose(
        self, requests: Sequence[Request], beam: int, cache: Cache | None = None
    ) -> list[list[Candidate]]:
        """At least one candidate for each request, best first."""
        raise NotImplementedError


models: Registry[type[Model]] = Registry(
    "model", ("text2sql.model.graph_parser", "text2sql.model.reranker", "text2sql.model.t5")
)


def build_model(config: Config, assets: Path | None = None) -> Model:
    return models[config["model"]](config, assets)


def options_of(part: Config, *others: str) -> Config:
    """A config group's constructor options."""
    return {key: value for key, value in part.items() if key not in ("name", *others)}
