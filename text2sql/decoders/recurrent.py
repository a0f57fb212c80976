"""The papers' recurrent decoders. Each step also reads the state of its parent in the tree."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from text2sql.decoders.base import Decoder, History, Memory, decoders
from text2sql.decoders.repeated import repeated
from text2sql.encoders import Encoding
from text2sql.encoders.layers import CrossAttention, take
from text2sql.errors import Text2SQLError
from text2sql.graph.batch import Steps

CELLS_PER_MASTER = 8

StateAndCell = tuple[Tensor, Tensor]
# Takes the input's gates, the parent's state, and the last state and cell.
Advance = Callable[[Tensor, Tensor, Tensor, Tensor], StateAndCell]


class RecurrentDecoder(Decoder):
    def __init__(
        self, width: int, hidden: int, gates: int, heads: int, dropout: float, pointer: str
    ) -> None:
        super().__init__(width, dropout, pointer)
        self.hidden = hidden
        self.from_inputs = nn.Linear(width, gates)
        self.attention = CrossAttention(hidden, width, heads)
        self.output = nn.Linear(hidden + width, width)

    def remember(self, encoding: Encoding) -> Memory:
        return super().remember(encoding) | {"nodes": self.attention.remember(encoding.nodes)}

    def context(self, states: Tensor, memory: Memory) -> Tensor:
        return self.attention(states, memory["nodes"], memory["bias"])

    def first_state(self, memory: Memory, hypotheses: int) -> Tensor:
        return memory["bias"].new_zeros(hypotheses, self.hidden)

    def recurrence(self, first: Tensor, memory: Memory) -> Advance:
        """The steps from this state on. They share one draw of recurrent dropout."""
        raise NotImplementedError

    def network(
        self, inputs: Tensor, steps: Steps, memory: Memory, history: History | None
    ) -> tuple[Tensor, History]:
        if history is None:
            first = self.first_state(memory, len(inputs))
            history = [first[:, None], torch.zeros_like(first)]
        states, cell = history  # states[:, 0] stands in for the root's parent
        state = states[:, -1]
        advance = self.recurrence(state, memory)
        parents = steps.frontiers[..., -1:] + 1
        for gates, parent in zip(
            self.from_inputs(inputs).unbind(1), parents.unbind(1), strict=True
        ):
            state, cell = advance(gates, take(states, parent)[:, 0], state, cell)
            states = torch.cat([states, state[:, None]], 1)
        new = states[:, -inputs.size(1) :]
        joined = torch.cat([new, self.context(new, memory)], -1)
        return self.output(self.dropout(joined)).tanh(), [states, cell]


@decoders.register("lstm")
class LstmDecoder(RecurrentDecoder):
    """RAT-SQL's: an LSTM that is fed its parent's state and the context of its last state."""

    def __init__(
        self,
        width: int,
        hidden: int = 512,
        heads: int = 8,
        dropout: float = 0.1,
        pointer: str = "direct",
    ) -> None:
        super().__init__(width, hidden, 4 * hidden, heads, dropout, pointer)
        self.from_states = nn.Linear(2 * hidden + width, 4 * hidden, bias=False)

    def recurrence(self, first: Tensor, memory: Memory) -> Advance:
        noise, from_states = self.dropout(torch.ones_like(first)), repeated(self.from_states.weight)

        def advance(gates: Tensor, parent: Tensor, state: Tensor, cell: Tensor) -> StateAndCell:
            fed = torch.cat([state * noise, parent, self.context(state, memory)], -1)
            enter, forget, show, new = (gates + from_states(fed)).float().chunk(4, -1)
            cell = forget.sigmoid() * cell + enter.sigmoid() * new.tanh()
            return show.sigmoid() * cell.tanh(), cell

        return advance


@decoders.register("onlstm")
class OnLstmDecoder(RecurrentDecoder):
    """LGESQL's: an LSTM with ordered neurons (Shen et al., 2019) and DropConnect."""

    def __init__(
        self,
        width: int,
        hidden: int = 512,
        heads: int = 8,
        dropout: float = 0.1,
        pointer: str = "direct",
    ) -> None:
        if hidden % CELLS_PER_MASTER:
            raise Text2SQLError(f"decoder.hidden must be a multiple of {CELLS_PER_MASTER}.")
        self.masters = hidden // CELLS_PER_MASTER
        gates = 4 * hidden + 2 * self.masters
        super().__init__(width, hidden, gates, heads, dropout, pointer)
        self.from_state = nn.Linear(hidden, gates, bias=False)
        self.from_parent = nn.Linear(hidden, gates, bias=False)
        self.pooling = nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, 1, False))
        self.start = nn.Linear(width, hidden)

    def remember(self, encoding: Encoding) -> Memory:
        memory = super().remember(encoding)
        weights = (self.pooling(encoding.nodes).mT + memory["bias"][:, 0]).softmax(-1)
        return memory | {"first": self.start(weights @ encoding.nodes)[:, 0].float().tanh()}

    def first_state(self, memory: Memory, hypotheses: int) -> Tensor:
        return memory["first"].repeat_interleave(hypotheses // len(memory["first"]), 0)

    def recurrence(self, first: Tensor, memory: Memory) -> Advance:
        from_state = repeated(self.dropout(self.from_state.weight))
        from_parent = repeated(self.from_parent.weight)

        def advance(gates: Tensor, parent: Tensor, state: Tensor, cell: Tensor) -> StateAndCell:
            gates = (gates + from_state(state) + from_parent(parent)).float()
            masters, gates = gates.split([2 * self.masters, 4 * self.hidden], -1)
            ordered = masters.unflatten(-1, (2, -1)).softmax(-1).cumsum(-1)
            ordered = ordered.repeat_interleave(CELLS_PER_MASTER, -1)
            keep, write = ordered[:, 0], 1 - ordered[:, 1]
            both = keep * write
            enter, forget, show, new = gates.chunk(4, -1)
            kept = (forget.sigmoid() * both + keep - both) * cell
            cell = kept + (enter.sigmoid() * both + write - both) * new.tanh()
            return show.sigmoid() * cell.tanh(), cell

        return advance
