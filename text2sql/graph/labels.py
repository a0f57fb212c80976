"""The labels of a list of relation families, numbered."""

from collections.abc import Sequence

import numpy as np

from text2sql.errors import Text2SQLError
from text2sql.relations import COLUMN, TABLE, WORD, relations

KINDS = (WORD, TABLE, COLUMN)
MAX_LABELS = 255  # of one family, so that a label fits a byte


class LabelSet:
    """A family numbers its labels from 1; 0 is no label. `names` numbers all of them alike."""

    def __init__(self, names: Sequence[str]) -> None:
        self.families = tuple(relations[name] for name in dict.fromkeys(names))
        for family in self.families:
            if len(family.labels) > MAX_LABELS:
                raise Text2SQLError(
                    f"The relation '{family.name}' has over {MAX_LABELS} labels. Split it in two."
                )
        pairs = [(family, label) for family in self.families for label in family.labels]
        self.names = ["", *(f"{family.name}.{label.name}" for family, label in pairs)]
        self.local = np.array([False, *(label.local for _, label in pairs)])
        self.link = np.array([False, *(family.link for family, _ in pairs)])
        self.sizes = np.array([len(family.labels) for family in self.families], np.int64)
        # [family, source kind, target kind]
        self.defaults = np.zeros((len(self.families), len(KINDS), len(KINDS)), np.uint8)
        for defaults, family in zip(self.defaults, self.families, strict=True):
            for number, label in enumerate(family.labels, start=1):
                if label.default:
                    sources = [kind in label.source for kind in KINDS]
                    defaults[np.ix_(sources, [kind in label.target for kind in KINDS])] = number

    def across_families(self, numbers: np.ndarray) -> np.ndarray:
        """Each family's own numbers, `[..., families]`, as indices into `names`."""
        return np.where(numbers > 0, numbers + np.cumsum(self.sizes) - self.sizes, 0)
