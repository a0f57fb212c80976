from training.conftest import tiny

__all__ = ["tiny"]
