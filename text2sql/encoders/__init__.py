"""From word pieces to one state for each node of the graph."""

from text2sql.encoders.base import Encoder, encoders
from text2sql.encoders.losses import AuxiliaryLoss, Encoding, losses

__all__ = ["AuxiliaryLoss", "Encoder", "Encoding", "encoders", "losses"]
