"""The graph parser: a language model, an encoder and a decoder, built from a config."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

from text2sql.datasets import Dialogue
from text2sql.decoders import Decoder, decoders
from text2sql.decoders.search import MARGIN, Beam, beam_search
from text2sql.encoders import Encoder, Encoding, encoders, losses
from text2sql.encoders.alignment import Alignment
from text2sql.encoders.language_model import NodeEmbedder, StaticEmbedder
from text2sql.errors import Text2SQLError
from text2sql.graph.batch import Gold, GraphBatch, batch_gold, batch_graphs, kept_actions
from text2sql.graph.builder import GraphBuilder
from text2sql.graph.cache import Cache
from text2sql.graph.graph import Graph
from text2sql.graph.labels import LabelSet
from text2sql.graph.lessons import Lesson, make_lesson, previous_actions
from text2sql.graph.pieces import Layout
from text2sql.graph.sampling import Draw, Sampler
from text2sql.language.annotators import annotators
from text2sql.language.example import Example
from text2sql.model.base import Candidate, Config, Model, Request, models, options_of
from text2sql.model.hardware import to_device
from text2sql.model.padding import similar_sizes
from text2sql.model.pretrained import load_encoder, load_tokenizer, save_lm, set_dropout
from text2sql.sql import ActionSpace, Mark, Tree, print_sql, type_literals

BATCH_NODES = 2000  # padded nodes in one batch of predictions


@models.register("graph")
class GraphParser(Model):
    margin = MARGIN

    def __init__(self, config: Config, assets: Path | None = None) -> None:
        super().__init__(config)
        lm_config, encoder, width = config["lm"], config["encoder"], config["width"]
        labels = LabelSet(encoder["relations"])
        lm = load_encoder(lm_config["name"], assets)
        set_dropout(lm, lm_config["dropout"])
        lm.get_input_embeddings().requires_grad_(not lm_config["freeze_embeddings"])
        embeds = any("embedder" in family.needs for family in labels.families)
        if embeds and not lm_config["freeze_embeddings"]:
            raise Text2SQLError("Links by embedding need lm.freeze_embeddings=true.")
        self.tokenizer = load_tokenizer(assets or lm_config["name"])
        # RoBERTa's positions start at 2.
        positions = getattr(lm.config, "max_position_embeddings", lm_config["window"] + 2) - 2
        self.layout = Layout(self.tokenizer, min(lm_config["window"], positions))
        annotator = config["annotator"]
        self.builder = GraphBuilder(
            labels,
            annotators.create(annotator["name"], **options_of(annotator)),
            StaticEmbedder(self.tokenizer, lm.get_input_embeddings()),
            {"annotator": annotator, "embedder": lm_config["name"]},
        )
        self.sampler = Sampler(**config["train"]["sampling"])
        self.embedder = NodeEmbedder(lm, width, lm_config["dropout"], lm_config["drop_pieces"])
        self.encoder: Encoder = encoders.create(
            encoder["name"], labels, width, **options_of(encoder, "relations", "losses")
        )
        self.decoder: Decoder = decoders.create(
            config["decoder"]["name"], width, **options_of(config["decoder"])
        )
        self.loss_weights = {name: weight for name, weight in encoder["losses"].items() if weight}
        self.losses = nn.ModuleDict({name: losses[name](width) for name in self.loss_weights})
        aligns = any(part.uses_alignment for part in (self.decoder, *self.losses.values()))
        self.alignment = Alignment(labels, width) if aligns else None

    @property
    def pretrained(self) -> nn.Module:
        return self.embedder.lm

    @property
    def label_names(self) -> list[str]:
        return self.builder.label_set.names

    def save_assets(self, folder: Path) -> None:
        save_lm(self.embedder.lm, self.tokenizer, folder)

    def lesson(self, dialogue: Dialogue, turn: int, cache: Cache) -> Lesson:
        turns = dialogue.turns[: turn + 1]
        example = self.builder.example([each.question for each in turns], dialogue.database)
        previous = turns[-2].gold if turn else None
        return make_lesson(self.builder, example, turns[-1].gold or "", previous, cache)

    def draw(self, lesson: Lesson, random: Random) -> Draw:
        draw, schema = self.sampler.draw(lesson, random), lesson.graph.schema
        tables = [schema.tables[index] for index in draw.tables]
        columns = [schema.columns[index] for index in draw.columns]
        return draw._replace(size=self.layout.length(lesson.graph.questions, [*tables, *columns]))

    def collate(self, draws: Sequence[Draw]) -> tuple[GraphBatch, Gold]:
        graphs = [self.sampler.graph(draw) for draw in draws]
        lessons = [draw.lesson for draw in draws]
        previous = [lesson.previous for lesson in lessons]
        return self.batch(graphs, previous), batch_gold(lessons, graphs)

    def batch(self, graphs: Sequence[Graph], previous: Sequence[Sequence[int]]) -> GraphBatch:
        return batch_graphs(graphs, previous, self.layout, self.encoder.uses_line_graph)

    def encode(self, batch: GraphBatch) -> Encoding:
        nodes = self.encoder(self.embedder(batch), batch)
        return Encoding(batch, nodes, self.alignment(nodes, batch) if self.alignment else None)

    def forward(self, batch: tuple[GraphBatch, Gold]) -> dict[str, Tensor]:
        graphs, gold = batch
        encoding = self.encode(graphs)
        scores, _ = self.decoder(gold.steps, self.decoder.remember(encoding))
        likelihood = scores.gather(-1, gold.actions[..., None])[..., 0]
        if smoothing := self.config["train"]["label_smoothing"]:
            legal = gold.steps.marks != Mark.ILLEGAL
            uniform = (scores * legal).sum(-1) / legal.sum(-1).clamp(min=1)
            likelihood = torch.lerp(likelihood, uniform, smoothing)
        parts = {"actions": -(likelihood * gold.taught).sum()}
        for name, loss in self.losses.items():
            parts[name] = self.loss_weights[name] * loss(encoding, gold, self.encoder).sum()
        return parts

    def propose(
        self, requests: Sequence[Request], beam: int, cache: Cache | None = None
    ) -> list[list[Candidate]]:
        examples = [self.builder.example(r.questions, r.database, r.synonyms) for r in requests]
        previous = [request.previous.tree if request.previous else None for request in requests]
        graphs = [
            self.builder.build(
                example, cache, [node.target for node in tree.walk()] if tree else ()
            )
            for example, tree in zip(examples, previous, strict=True)
        ]
        found: dict[int, list[Candidate]] = {}
        for group in similar_sizes([len(graph) for graph in graphs], BATCH_NODES):
            earlier = [previous_actions(previous[i], examples[i]) for i in group]
            batch = self.batch([graphs[i] for i in group], earlier)
            encoding = self.encode(to_device(batch, next(self.parameters()).device))
            beams = [
                Beam(ActionSpace(examples[i]), kept_actions(graphs[i]), beam, self.margin)
                for i in group
            ]
            searched = beam_search(self.decoder, self.decoder.remember(encoding), beams)
            for i, trees in zip(group, searched, strict=True):
                found[i] = [_candidate(score, tree, examples[i]) for score, tree in trees]
        return [found[i] for i in range(len(requests))]


def _candidate(score: float, tree: Tree, example: Example) -> Candidate:
    type_literals(tree, example)
    return Candidate(print_sql(tree, example.schema, example.database.dialect), score, tree)
