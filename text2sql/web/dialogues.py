"""What the server remembers of its answers, so that a follow-up sends an id and never SQL."""

from collections import OrderedDict
from dataclasses import replace
from secrets import token_urlsafe
from threading import Lock

from text2sql.answer import Answer
from text2sql.graph.builder import TURN_WINDOW

MAX_ANSWERS = 10_000


class Dialogues:
    """Each id stands for an answer and the few before it, without their rows."""

    def __init__(self, capacity: int = MAX_ANSWERS) -> None:
        self._capacity = capacity
        self._turns: OrderedDict[str, tuple[Answer, ...]] = OrderedDict()
        self._lock = Lock()

    def add(self, history: tuple[Answer, ...], answer: Answer) -> str:
        key = token_urlsafe(16)
        with self._lock:
            self._turns[key] = (*history, replace(answer, rows=[], candidates=[]))[-TURN_WINDOW:]
            if len(self._turns) > self._capacity:
                self._turns.popitem(last=False)
        return key

    def get(self, key: str) -> tuple[Answer, ...] | None:
        """The turns up to this answer, oldest first."""
        with self._lock:
            return self._turns.get(key)
