"""Plain words for identifiers."""

import re

_BOUNDARY = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def label_of(identifier: str) -> str:
    """'InvoiceLine' and 'invoice_line' both give 'invoice line'."""
    return " ".join(_BOUNDARY.sub(" ", identifier).lower().split()) or identifier
