"""What every decoder shares: its inputs, and the scoring of legal actions.

A decoder is only the network in between. It is called with all the steps at once in training, and
one step at a time in search, where each example has several hypotheses side by side.
"""

import torch
from torch import Tensor, nn

from text2sql.encoders import Encoding
from text2sql.encoders.alignment import FLOOR
from text2sql.encoders.attention import HIDDEN, mask_bias
from text2sql.encoders.layers import Dropout, take
from text2sql.errors import unknown_name
from text2sql.graph.batch import Steps
from text2sql.graph.graph import COLUMN_NODE, PADDING, TABLE_NODE, WORD_NODE
from text2sql.registry import Registry
from text2sql.sql import RULES, Mark
from text2sql.sql.grammar import GRAMMAR
from text2sql.sql.state import CLAUSES, MAX_QUERY_DEPTH

Memory = dict[str, Tensor]  # computed once; the first dimension is the example
History = list[Tensor]  # carried from step to step; the first dimension is the hypothesis

POINTERS = ("direct", "alignment")
FRONTIER_SIZES = (len(GRAMMAR), len(CLAUSES), len(RULES), MAX_QUERY_DEPTH + 1)
RULE_KIND = PADDING


class Decoder(nn.Module):
    def __init__(self, width: int, dropout: float = 0.1, pointer: str = "direct") -> None:
        super().__init__()
        if pointer not in POINTERS:
            raise unknown_name("pointer", pointer, POINTERS)
        self.uses_alignment = pointer == "alignment"
        self.rule_inputs = nn.Embedding(len(RULES), width)
        self.node_inputs = nn.Linear(width, width)
        self.frontier = nn.ModuleList(nn.Embedding(size, width) for size in FRONTIER_SIZES)
        self.rule_keys = nn.Embedding(len(RULES), width)
        for embedding in (self.rule_inputs, self.rule_keys, *self.frontier):
            nn.init.normal_(embedding.get_parameter("weight"), std=0.3)
        self.node_keys = nn.Linear(width, width)
        self.input_norm, self.output_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.query = nn.Linear(width, width)
        self.mark_scores = nn.Linear(width, (RULE_KIND + 1) * len(Mark))
        if self.uses_alignment:
            self.aligned_queries = nn.Linear(width, 2 * width)
        self.dropout = Dropout(dropout)

    def network(
        self, inputs: Tensor, steps: Steps, memory: Memory, history: History | None
    ) -> tuple[Tensor, History]:
        """`[hypotheses, t, width]` to the same shape. `history` is None at the first step."""
        raise NotImplementedError

    def remember(self, encoding: Encoding) -> Memory:
        nodes, kinds = encoding.nodes, encoding.batch.kinds

        def with_rules(rules: nn.Embedding, others: Tensor) -> Tensor:
            return torch.cat([rules.weight.expand(len(nodes), -1, -1), others], 1)

        memory = {
            "bias": mask_bias(encoding.batch.mask[:, None, None]),
            "inputs": with_rules(self.rule_inputs, self.node_inputs(nodes)),
            "keys": with_rules(self.rule_keys, self.node_keys(nodes)),
            "kinds": nn.functional.pad(kinds, (len(RULES), 0), value=RULE_KIND),
        }
        if self.uses_alignment and encoding.alignment is not None:
            memory["alignment"] = encoding.alignment
        return memory

    def forward(
        self, steps: Steps, memory: Memory, history: History | None = None
    ) -> tuple[Tensor, History]:
        """Log-probabilities of the actions, `[hypotheses, t, a]`."""
        examples = len(memory["keys"])
        inputs = take(memory["inputs"], steps.inputs.view(examples, -1))
        inputs = inputs.view(*steps.inputs.shape, -1)
        for field, embedding in enumerate(self.frontier):
            inputs = inputs + embedding(steps.frontiers[..., field])
        states, history = self.network(
            self.dropout(self.input_norm(inputs)), steps, memory, history
        )
        states = self.output_norm(states).view(examples, -1, states.size(-1))
        scores = self.score(states, steps.marks.view(*states.shape[:2], -1), memory)
        return scores.view(steps.marks.shape), history

    def score(self, states: Tensor, marks: Tensor, memory: Memory) -> Tensor:
        logits = self.query(states) @ memory["keys"].mT * states.size(-1) ** -0.5
        if self.uses_alignment:
            logits = self._point_through_alignment(states, logits.float(), memory)
        mark_ids = memory["kinds"][:, None] * len(Mark) + marks
        logits = logits.float() + self.mark_scores(states).gather(-1, mark_ids)
        return logits.masked_fill(marks == Mark.ILLEGAL, HIDDEN).log_softmax(-1)

    def _point_through_alignment(self, states: Tensor, logits: Tensor, memory: Memory) -> Tensor:
        """RAT-SQL's pointer: attend to any node, then follow its alignment to a schema item."""
        rules, pointed = logits.split([len(RULES), logits.size(-1) - len(RULES)], -1)
        keys, kinds = memory["keys"][:, len(RULES) :], memory["kinds"][:, None, len(RULES) :]
        queries = self.aligned_queries(states).chunk(2, -1)
        aligned = {}
        for kind, query in zip((TABLE_NODE, COLUMN_NODE), queries, strict=True):
            weights = (query @ keys.mT * states.size(-1) ** -0.5 + memory["bias"][:, 0]).softmax(-1)
            aligned[kind] = (weights @ memory["alignment"]).float().clamp(min=FLOOR).log()
        items = torch.where(kinds == TABLE_NODE, aligned[TABLE_NODE], aligned[COLUMN_NODE])
        return torch.cat([rules, torch.where(kinds == WORD_NODE, pointed, items)], -1)


BUILT_IN = ("transformer", "recurrent", "editing")
decoders: Registry[type[Decoder]] = Registry(
    "decoder", tuple(f"text2sql.decoders.{name}" for name in BUILT_IN)
)
