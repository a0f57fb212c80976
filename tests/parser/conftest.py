import pytest

from text2sql import Parser


@pytest.fixture(scope="package")
def parser():
    return Parser.load()
