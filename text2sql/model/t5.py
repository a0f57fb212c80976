"""The UnifiedSKG-style baseline: T5 reads flat text and writes SQL, with no graph or grammar."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import sqlglot
import torch
from sqlglot.errors import SqlglotError
from torch import Tensor, nn
from torch.nn import functional

from text2sql.database import Database
from text2sql.datasets import Dialogue
from text2sql.errors import Text2SQLError
from text2sql.graph.builder import GraphBuilder, example_digest
from text2sql.graph.cache import Cache, digest, source_digest
from text2sql.graph.labels import LabelSet
from text2sql.graph.lessons import Lesson, make_lesson
from text2sql.graph.narrowing import MAX_COLUMNS, narrow
from text2sql.graph.sampling import Sampler
from text2sql.model.base import Candidate, Config, Model, Request, models
from text2sql.model.flat_text import matched_cells, source_text, target_text
from text2sql.model.padding import mask_of, padded, similar_sizes, use_plain_attention
from text2sql.model.pretrained import (
    load_lm,
    load_tokenizer,
    quiet_transformers,
    save_lm,
    set_dropout,
)
from text2sql.model.t5_search import beam_search
from text2sql.model.t5_vocabulary import widen_vocabulary
from text2sql.sql import InexpressibleError, print_sql, read_sql
from text2sql.sql_tokens import parse_tokens

FAMILIES = ("t5", "mt5")
BATCH_PIECES = {"cpu": 6000, "cuda": 100_000}  # input pieces of all the hypotheses in one search
CPU_LOGITS = 2**21  # in one softmax; a larger block is mapped afresh at every step
IGNORED = -100  # a padded target
SHARED = "lm.shared.weight"
TIED = ("lm.encoder.embed_tokens.weight", "lm.decoder.embed_tokens.weight", "lm.lm_head.weight")


class FlatLesson(NamedTuple):
    items: Lesson  # the schema items that the query needs, for sampling
    cells: dict[int, list[str]]
    target: str


class Texts(NamedTuple):
    source: str
    target: str

    @property
    def size(self) -> int:
        """Roughly, in word pieces."""
        return (len(self.source) + len(self.target)) // 3


class TextBatch(NamedTuple):
    ids: Tensor  # [b, pieces]
    mask: Tensor  # 0 at padding
    written: Tensor  # [b, t]: the decoder's inputs
    targets: Tensor  # [b, t]


@models.register("t5")
class T5Parser(Model):
    def __init__(self, config: Config, assets: Path | None = None) -> None:
        super().__init__(config)
        name = config["lm"]["name"]
        with quiet_transformers(name) as transformers:
            kind = transformers.AutoConfig.from_pretrained(assets or name, trust_remote_code=False)
        if kind.model_type not in FAMILIES:
            raise Text2SQLError(f"encoder=t5 needs a T5, not '{name}'. Use lm=t5 or lm=mt5.")
        self.lm = load_lm(name, assets, "AutoModelForSeq2SeqLM")
        use_plain_attention(self.lm)
        set_dropout(self.lm, self.lm.config.dropout_rate)
        tokenizer = load_tokenizer(assets or name)
        self.tokenizer = tokenizer if assets else widen_vocabulary(tokenizer, self.lm)
        self.builder = GraphBuilder(LabelSet([]))
        self.sampler = Sampler(**config["train"]["sampling"])
        self.register_state_dict_post_hook(_drop_tied)
        self.register_load_state_dict_pre_hook(_restore_tied)

    @property
    def pretrained(self) -> nn.Module:
        return self.lm

    def save_assets(self, folder: Path) -> None:
        save_lm(self.lm, self.tokenizer, folder)

    def lesson(self, dialogue: Dialogue, turn: int, cache: Cache) -> FlatLesson:
        turns = dialogue.turns[: turn + 1]
        example = self.builder.example([each.question for each in turns], dialogue.database)
        gold, previous = turns[-1].gold or "", turns[-2].gold if turn else None
        items = make_lesson(self.builder, example, gold, previous, cache)
        key = digest(example_digest(example), source_digest(matched_cells))
        packed = cache.packed(key, lambda: json.dumps([*matched_cells(example).items()]).encode())
        cells = dict(json.loads(zlib.decompress(packed)))
        return FlatLesson(items, cells, target_text(gold, example.schema))

    def draw(self, lesson: FlatLesson, random: Random) -> Texts:
        graph, drawn = lesson.items.graph, self.sampler.draw(lesson.items, random)
        tables = [graph.schema.tables[index] for index in drawn.tables]
        columns = [graph.schema.columns[index] for index in drawn.columns]
        return Texts(source_text(graph.questions, tables, columns, lesson.cells), lesson.target)

    def collate(self, draws: Sequence[Texts]) -> TextBatch:
        sources = [self.tokenizer.encode(draw.source).ids for draw in draws]
        targets = [self.tokenizer.encode(draw.target).ids for draw in draws]
        written = [[self.lm.config.decoder_start_token_id, *ids[:-1]] for ids in targets]
        return TextBatch(
            padded(sources), mask_of(sources), padded(written), padded(targets, IGNORED)
        )

    def forward(self, batch: TextBatch) -> dict[str, Tensor]:
        logits = self.lm(
            input_ids=batch.ids,
            attention_mask=batch.mask,
            decoder_input_ids=batch.written,
            use_cache=False,
        ).logits.flatten(0, 1)
        rows = max(1, CPU_LOGITS // logits.size(1)) if logits.is_cpu else len(logits)
        parts = zip(logits.split(rows), batch.targets.flatten().split(rows), strict=True)
        smoothing = self.config["train"]["label_smoothing"]
        losses = [
            functional.cross_entropy(
                part.float(), gold, ignore_index=IGNORED, reduction="sum", label_smoothing=smoothing
            )
            for part, gold in parts
        ]
        return {"pieces": torch.stack(losses).sum()}

    def source(self, request: Request) -> str:
        """A very large schema is narrowed to its likeliest part. Nothing else is left out."""
        example = self.builder.example(request.questions, request.database, request.synonyms)
        schema, tree = example.schema, request.previous.tree if request.previous else None
        keep = [node.target for node in tree.walk()] if tree else []
        is_large = len(schema.columns) > MAX_COLUMNS
        tables, columns = narrow(example, keep) if is_large else (schema.tables, schema.columns)
        return source_text(example.questions, tables, columns, matched_cells(example))

    def propose(
        self, requests: Sequence[Request], beam: int, cache: Cache | None = None
    ) -> list[list[Candidate]]:
        sources = [self.tokenizer.encode(self.source(request)).ids for request in requests]
        limit = BATCH_PIECES[self.lm.device.type] // beam
        found: dict[int, list[Candidate]] = {}
        for group in similar_sizes([len(source) for source in sources], limit):
            rows, longest = [sources[i] for i in group], self.config["decoder"]["max_pieces"]
            for i, written in zip(group, beam_search(self.lm, rows, beam, longest), strict=True):
                found[i] = [
                    candidate_of(self.tokenizer.decode(ids), score, requests[i].database)
                    for score, ids in written
                ]
        return [found[i] for i in range(len(requests))]


def candidate_of(sql: str, score: float, database: Database) -> Candidate:
    """T5 writes SQLite. Its text may be anything, and then the database will refuse it."""
    sql = sql.strip() or "select"  # a blank line would end a dialogue in a prediction file
    try:
        tree = read_sql(sql, database.schema)
    except InexpressibleError:
        tree = None
    if database.dialect != "sqlite" and tree:
        sql = print_sql(tree, database.schema, database.dialect)
    elif database.dialect != "sqlite":
        with suppress(SqlglotError):
            statements = parse_tokens(sqlglot.tokenize(sql, "sqlite"), sql)
            sql = "; ".join(each.sql(database.dialect) for each in statements if each)
    return Candidate(sql, score, tree)


def _drop_tied(model: nn.Module, weights: dict[str, Tensor], *_: Any) -> None:
    """A checkpoint holds the embeddings once."""
    for name in TIED:
        if model.get_parameter(name) is model.get_parameter(SHARED):
            del weights[name]


def _restore_tied(_: nn.Module, weights: dict[str, Tensor], *__: Any) -> None:
    if SHARED in weights:
        shared = weights[SHARED] = nn.Parameter(weights[SHARED])  # one object, so `assign` ties it
        for name in TIED:
            weights.setdefault(name, shared)
