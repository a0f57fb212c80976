"""Plain words for identifiers, like the labels that benchmark schemas come with."""

import re
import unicodedata

from text2sql.database.folding import HAN

# Matches the shape of an identifier: U upper case, l other letters, s the letter s, 9 digits,
# H Chinese. The first choice keeps a plural acronym, such as "IDs", in one piece.
_WORD = re.compile(r"UU+s(?![ls])|U+(?![ls])|U?[ls]+|9+|H+")

_ABBREVIATIONS = {
    "acct": "account", "addr": "address", "amt": "amount", "avg": "average", "bal": "balance",
    "cnt": "count", "cust": "customer", "dept": "department", "desc": "description",
    "descr": "description", "dob": "date of birth", "dt": "date", "emp": "employee",
    "fname": "first name", "lname": "last name", "mgr": "manager", "msg": "message",
    "nbr": "number", "num": "number", "pct": "percent", "qty": "quantity", "txn": "transaction",
    "yr": "year",
}  # fmt: skip

# PostgreSQL lowers unquoted names, so "UnitPrice" arrives as "unitprice". A word is split only
# where all of its parts are known, which leaves "valid" and "update" whole.
_COMMON = """
    account address age album amount artist author balance billing birth book brand category city
    class client code company contact cost count country course created credit currency customer
    date day department description detail details discount due email employee end event first full
    group hire id invoice item items job key last level limit line lines list location manager
    member method middle month name number order parent payment phone postal price product project
    quantity rate region release salary sale sales ship shipping size start state status stock
    store student supplier tax team time title total track type unit updated user value vendor year
    zip
"""
_PARTS = "|".join(sorted([*_COMMON.split(), *_ABBREVIATIONS], key=len, reverse=True))
_RUN_TOGETHER = re.compile(f"({_PARTS})({_PARTS})({_PARTS})?")


def label_of(identifier: str) -> str:
    """'InvoiceLine', 'invoice_line' and 'INVOICELINE' all give 'invoice line'."""
    text = unicodedata.normalize("NFKC", identifier)
    text = text.replace("%", " percent ").replace("#", " number ")
    shape = "".join(map(_shape, text))
    words = [text[found.start() : found.end()].lower() for found in _WORD.finditer(shape)]
    if len(words) > 1 and words[0] in ("tbl", "vw"):
        del words[0]
    parts = [part for word in words for part in _split(word)]
    if len(parts) > 1 and parts[-1] == "no":
        parts[-1] = "number"
    return " ".join(_ABBREVIATIONS.get(part, part) for part in parts) or identifier


def _shape(character: str) -> str:
    if character.isupper():
        return "U"
    if character.isdigit():
        return "9"
    if HAN.match(character):
        return "H"
    if character == "s":
        return "s"
    return "l" if unicodedata.category(character)[0] in "LM" else " "


def _split(word: str) -> list[str]:
    found = _RUN_TOGETHER.fullmatch(word)
    return [part for part in found.groups() if part] if found else [word]
