"""Idle SQLite connections, shared by all databases so that few files stay open."""

import os
import sqlite3
import threading
from collections.abc import Hashable

MAX_IDLE = 48


class Pool:
    def __init__(self) -> None:
        self._idle: list[tuple[Hashable, sqlite3.Connection]] = []
        self._inherited: list[object] = []
        self._lock = threading.Lock()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start_afresh)

    def take(self, key: Hashable) -> sqlite3.Connection | None:
        with self._lock:
            for position in reversed(range(len(self._idle))):
                if self._idle[position][0] == key:
                    return self._idle.pop(position)[1]
        return None

    def put(self, key: Hashable, connection: sqlite3.Connection) -> None:
        with self._lock:
            self._idle.append((key, connection))
            if len(self._idle) > MAX_IDLE:
                self._idle.pop(0)[1].close()

    def _start_afresh(self) -> None:
        # SQLite forbids a child process to use its parent's connections, or even to close them.
        self._inherited.append(self._idle)
        self._idle, self._lock = [], threading.Lock()


pool = Pool()
