"""From node states to the actions of a SQL tree."""

from text2sql.decoders.base import Decoder, History, Memory, decoders

__all__ = ["Decoder", "History", "Memory", "decoders"]
