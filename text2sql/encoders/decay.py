"""R²SQL's memory decay: how much a word still counts, given how long ago it was said."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from text2sql.errors import unknown_name

# Each takes the ages and a rate.
SCHEDULES: dict[str, Callable[[Tensor, float], Tensor]] = {
    "linear": lambda age, rate: (1 - rate * age).clamp(min=0.1),
    "exponential": lambda age, rate: rate**age,
    "inverse_sigmoid": lambda age, rate: rate / (rate + (age / rate).exp()),
}
DEFAULT_RATES = {
    "utterance": {"linear": 0.1, "exponential": 0.8, "inverse_sigmoid": 5.0},
    "token": {"linear": 0.01, "exponential": 0.98, "inverse_sigmoid": 20.0},
}
FORMS = ("gate", *SCHEDULES)


class Decay(nn.Module):
    def __init__(self, width: int, form: str, level: str, rate: float | None = None) -> None:
        super().__init__()
        if form not in FORMS:
            raise unknown_name("decay", form, (*FORMS, "none"))
        if level not in DEFAULT_RATES:
            raise unknown_name("decay level", level, DEFAULT_RATES)
        self.form, self.level = form, level
        self.rate = DEFAULT_RATES[level].get(form, 0.0) if rate is None else rate
        if form == "gate":
            self.gate = nn.Sequential(nn.Linear(width, 128), nn.ReLU(), nn.Linear(128, 1))

    def forward(self, words: Tensor, ages: Tensor, is_word: Tensor) -> Tensor:
        """A weight for each node, `[b, n]`; 1 where the node is not a word."""
        if self.form == "gate":
            if self.level == "utterance":
                same_turn = (ages[:, :, None] == ages[:, None]) & is_word[:, None]
                words = (same_turn / same_turn.sum(-1, keepdim=True).clamp(min=1)) @ words
            weights = self.gate(words)[..., 0].sigmoid()
        else:
            if self.level == "token":
                # The words of the last question are all new; earlier ones age word by word.
                is_past = is_word & (ages > 0)
                ages = is_past.flip(1).cumsum(1).flip(1)
            weights = SCHEDULES[self.form](ages.float(), self.rate)
        return torch.where(is_word, weights.float(), 1.0)
