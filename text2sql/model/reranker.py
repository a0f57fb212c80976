"""R²SQL's reranker: a cross-encoder that judges whether a query answers the questions."""

import logging
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tokenizers import Encoding
from torch import Tensor, nn
from torch.nn import functional

from text2sql.errors import Text2SQLError
from text2sql.graph.builder import TURN_WINDOW
from text2sql.graph.cache import Cache
from text2sql.model.base import Candidate, Config, Model, Request, models
from text2sql.model.hardware import to_device
from text2sql.model.padding import mask_of, padded, similar_sizes, use_plain_attention
from text2sql.model.pretrained import load_lm, load_tokenizer, save_lm, set_dropout
from text2sql.model.wording import wording

log = logging.getLogger(__name__)

HEAD_WIDTH = 128
BATCH_PIECES = 8000  # padded, in one batch of predictions


class Contrast(NamedTuple):
    """The wordings of the right and the wrong candidates for one turn."""

    questions: tuple[str, ...]
    right: list[str]
    wrong: list[str]

    @property
    def size(self) -> int:
        """Roughly, in word pieces."""
        asked = sum(map(len, self.questions))
        return sum(asked + len(query) for query in self.right + self.wrong) // 4 + 1


class Pairs(NamedTuple):
    ids: Tensor  # [b, pieces]
    segments: Tensor
    mask: Tensor  # 0 at padding


@models.register("reranker")
class Reranker(Model):
    """Its lessons come from `training.contrasts`, which runs the parser. It never loads one."""

    def __init__(self, config: Config, assets: Path | None = None) -> None:
        super().__init__(config)
        options = config["lm"]
        self.lm = load_lm(options["name"], assets)
        if self.lm.config.is_encoder_decoder:
            raise Text2SQLError(f"'{options['name']}' is not an encoder. Choose another lm.")
        use_plain_attention(self.lm)
        set_dropout(self.lm, options["dropout"])
        self.lm.get_input_embeddings().requires_grad_(not options["freeze_embeddings"])
        self.tokenizer = load_tokenizer(assets or options["name"])
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        # RoBERTa's positions start at 2.
        self.window = getattr(self.lm.config, "max_position_embeddings", options["window"]) - 2
        self.head = nn.Sequential(
            nn.Linear(self.lm.config.hidden_size, HEAD_WIDTH), nn.Tanh(), nn.Linear(HEAD_WIDTH, 1)
        )

    @property
    def pretrained(self) -> nn.Module:
        return self.lm

    def save_assets(self, folder: Path) -> None:
        save_lm(self.lm, self.tokenizer, folder)

    def read(self, questions: Sequence[str], query: str) -> Encoding:
        return self.tokenizer.encode(" | ".join(questions[-TURN_WINDOW:]), query)

    def draw(self, lesson: Contrast, random: Random) -> Contrast:
        """One of each class. The wrong ones come likeliest first, and those are drawn most."""
        weights = [1 / rank for rank in range(1, len(lesson.wrong) + 1)]
        wrong = random.choices(lesson.wrong, weights)
        return Contrast(lesson.questions, [random.choice(lesson.right)], wrong)

    def collate(self, draws: Sequence[Contrast]) -> Pairs:
        """Right and wrong candidates alternate."""
        return self._pairs([self.read(d.questions, q) for d in draws for q in d.right + d.wrong])

    def forward(self, batch: Pairs) -> dict[str, Tensor]:
        right, wrong = self._logits(batch).view(-1, 2).unbind(1)
        return {"rerank": -(functional.logsigmoid(right) + functional.logsigmoid(-wrong)).sum() / 2}

    def propose(
        self, requests: Sequence[Request], beam: int, cache: Cache | None = None
    ) -> list[list[Candidate]]:
        raise Text2SQLError(
            "This checkpoint is a reranker, which writes no SQL. Give a parser's checkpoint, and "
            "this one as predict.reranker."
        )

    def rerank(
        self, requests: Sequence[Request], beams: Sequence[list[Candidate]], weight: float
    ) -> list[list[Candidate]]:
        """Each beam by log P_decoder + weight * log P_reranker, best first.

        The scores are then shifted so that a beam holds the probability that it held before.
        """
        queries = [[wording(c.tree) if c.tree else None for c in beam] for beam in beams]
        encodings: dict[tuple[int, str | None], Encoding] = {}
        for number, (request, texts) in enumerate(zip(requests, queries, strict=True)):
            read = {text: self.read(request.questions, text) for text in texts if text}
            if any(len(encoding) > self.window for encoding in read.values()):
                log.warning("A question and query exceed %d pieces: not reranked.", self.window)
            elif len(read) > 1:
                encodings |= {(number, text): encoding for text, encoding in read.items()}
        judged = dict(zip(encodings, self._judge(list(encodings.values())), strict=True))
        reranked = []
        for number, (beam, texts) in enumerate(zip(beams, queries, strict=True)):
            found = [judged.get((number, text)) for text in texts]
            # SQL outside the grammar has no wording, and gains on no other candidate.
            least = min((each for each in found if each is not None), default=0.0)
            before = np.array([candidate.score for candidate in beam])
            after = before + weight * np.array([least if each is None else each for each in found])
            after += np.logaddexp.reduce(before) - np.logaddexp.reduce(after)
            order = np.argsort(-after, kind="stable")
            reranked.append([beam[at]._replace(score=float(after[at])) for at in order])
        return reranked

    def _judge(self, encodings: Sequence[Encoding]) -> list[float]:
        """The log-probability that each query is right."""
        found: dict[int, float] = {}
        for group in similar_sizes([len(encoding) for encoding in encodings], BATCH_PIECES):
            pairs = to_device(self._pairs([encodings[i] for i in group]), self.lm.device)
            found.update(
                zip(group, functional.logsigmoid(self._logits(pairs)).tolist(), strict=True)
            )
        return [found[number] for number in range(len(encodings))]

    def _pairs(self, encodings: Sequence[Encoding]) -> Pairs:
        ids = [encoding.ids for encoding in encodings]
        segments = padded([encoding.type_ids for encoding in encodings])
        return Pairs(padded(ids, self.lm.config.pad_token_id or 0), segments, mask_of(ids))

    def _logits(self, pairs: Pairs) -> Tensor:
        has_segments = getattr(self.lm.config, "type_vocab_size", 0) > 1
        extra = {"token_type_ids": pairs.segments} if has_segments else {}
        states = self.lm(input_ids=pairs.ids, attention_mask=pairs.mask, **extra)[0]
        return self.head(states[:, 0])[:, 0].float()
