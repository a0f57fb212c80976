"""EditSQL's idea (Zhang et al., 2019): write each action anew, or copy it from the last query."""

import torch
from torch import Tensor, nn

from text2sql.decoders.base import Memory, decoders
from text2sql.decoders.transformer import POSITIONS, TransformerDecoder
from text2sql.encoders import Encoding
from text2sql.encoders.attention import HIDDEN, mask_bias
from text2sql.encoders.layers import take
from text2sql.encoders.r2sql import BiLstm
from text2sql.sql import Mark

TINY = 1e-30


@decoders.register("editing")
class EditingDecoder(TransformerDecoder):
    def __init__(
        self,
        width: int,
        layers: int = 2,
        heads: int = 8,
        dropout: float = 0.1,
        pointer: str = "direct",
        drop_previous: float = 0.2,
    ) -> None:
        super().__init__(width, layers, heads, dropout, pointer)
        # Training shows the gold query and testing the predicted one, so it must not be trusted.
        self.drop_previous = drop_previous
        self.previous_reader = BiLstm(width, width)
        self.previous_norm = nn.LayerNorm(width)
        self.copy_query = nn.Linear(width, width)
        self.gate = nn.Linear(width, 1)

    def attended(self, encoding: Encoding, memory: Memory) -> tuple[Tensor, Tensor]:
        actions = encoding.batch.previous
        is_there = actions >= 0
        if self.training:
            is_there = is_there & (torch.rand_like(actions[:, :1].float()) >= self.drop_previous)
        actions = actions.clamp(min=0)
        places = torch.arange(actions.size(1), device=actions.device).clamp(max=POSITIONS - 1)
        inputs = self.dropout(take(memory["inputs"], actions)) + self.positions(places)
        states = inputs + self.previous_reader(inputs, is_there, actions.size(1))[0]
        states = self.previous_norm(states)
        memory |= {"previous": states, "previous_actions": actions, "previous_mask": is_there}
        bias = torch.cat([memory["bias"], mask_bias(is_there[:, None, None])], -1)
        return torch.cat([encoding.nodes, states], 1), bias

    def score(self, states: Tensor, marks: Tensor, memory: Memory) -> Tensor:
        """P = (1 − p)·P_generate + p·Σ P_copy over the places that hold the action."""
        generated = super().score(states, marks, memory)
        actions = memory["previous_actions"][:, None].expand(-1, states.size(1), -1)
        copyable = memory["previous_mask"][:, None] & (marks.gather(-1, actions) != Mark.ILLEGAL)
        logits = self.copy_query(states) @ memory["previous"].mT * states.size(-1) ** -0.5
        places = (logits + mask_bias(copyable)).softmax(-1) * copyable
        copied = torch.zeros_like(generated).scatter_add(-1, actions, places)
        gate = self.gate(states).float().masked_fill(~copyable.any(-1, keepdim=True), HIDDEN)
        log_sigmoid = nn.functional.logsigmoid
        mixed = torch.logaddexp(
            log_sigmoid(-gate) + generated, log_sigmoid(gate) + copied.clamp(min=TINY).log()
        )
        return mixed.masked_fill(marks == Mark.ILLEGAL, HIDDEN)
