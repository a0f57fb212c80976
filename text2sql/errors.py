"""The errors that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class Text2SQLError(Exception):
    """Bad input or a missing resource. The message names the cause and the remedy."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> Text2SQLError:
    """The error for a mistyped name, with the nearest known one."""
    names = sorted(known)
    hint = "".join(f" Did you mean '{near}'?" for near in get_close_matches(name, names, n=1))
    listed = ", ".join(names[:30]) + (", ..." if len(names) > 30 else "")
    return Text2SQLError(f"Unknown {kind} '{name}'.{hint} Available: {listed}.")
