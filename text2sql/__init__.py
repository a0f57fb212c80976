"""Graph-encoder Text-to-SQL parsers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from text2sql.errors import Text2SQLError

if TYPE_CHECKING:
    from text2sql.answer import Answer
    from text2sql.parser import Parser

__all__ = ["Answer", "Parser", "Text2SQLError"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that commands without a model never wait for torch."""
    if name not in __all__:
        raise AttributeError(f"module 'text2sql' has no attribute '{name}'")
    return getattr(import_module(f"text2sql.{name.lower()}"), name)
