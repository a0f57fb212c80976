import subprocess
import sys

import pytest

from text2sql.database import fold, label_of
from text2sql.database.folding import fold_joined

FOLDED = {
    "  Oslo ": "oslo",
    "München": "munchen",
    "Mu\u0308nchen": "munchen",
    "STRAßE": "strasse",
    "Tromsø – Łódź": "tromso lodz",
    "İstanbul": "istanbul",
    "O’Neil": "o neil",
    "O'Neil": "o neil",
    "new_york\t(NY)": "new york ny",
    "ＡＢＣ　１２．５": "abc 12.5",
    "臺灣，芒果 TV": "台湾芒果tv",
    "서울": "서울",
    "हिन्दी": "हिन्दी",
    "Acme™": "acme",
    "F-16": "f 16",
    "2018-12-28": "2018 12 28",
    "No.5": "no 5",
    "−3.50.": "-3.50",
    "a\0b": "a b",
    "half \ud83d": "half",
    "?!": "",
    "": "",
}


@pytest.mark.parametrize(("text", "folded"), FOLDED.items(), ids=ascii)
def test_fold(text, folded):
    assert fold(text) == folded
    assert fold(folded) == folded


def test_texts_fold_together_as_they_do_alone():
    assert fold_joined(list(FOLDED)).decode().split("\0") == list(FOLDED.values())


def test_different_numbers_stay_apart():
    numbers = ["15", "1.5", "1 5", ".15", "-15", "-1.5", "10²", "102", "1½", "11/2", "-$3", "$3"]
    assert len(set(map(fold, numbers))) == len(numbers)


@pytest.mark.parametrize(
    ("identifier", "label"),
    [
        ("InvoiceLine", "invoice line"),
        ("invoice_line", "invoice line"),
        ("INVOICELINE", "invoice line"),
        ("customerID", "customer id"),
        ("userIDs", "user ids"),
        ("HTTPStatus", "http status"),
        ("isActive", "is active"),
        ("Address2", "address 2"),
        ("tblOrderDetails", "order details"),
        ("cust_acct_no", "customer account number"),
        ("unitprice", "unit price"),
        ("valid", "valid"),
        ("rating_(millions)", "rating millions"),
        ("%_Change_2007", "percent change 2007"),
        ("StraßeÄnderung", "straße änderung"),
        ("客户ID", "客户 id"),
        ("?", "?"),
    ],
)
def test_label_of(identifier, label):
    assert label_of(identifier) == label


def test_sqlite_needs_no_heavy_import(pets_path):
    script = (
        "import sys; from text2sql.database import Database;"
        "assert Database.open(sys.argv[1]).cells.equal(['Róme']);"
        "assert not {'sqlalchemy', 'opencc', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, pets_path], check=True)
