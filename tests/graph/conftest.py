import pytest

from text2sql.database import Database
from text2sql.relations import relations


@pytest.fixture(scope="session")
def pets(pets_path):
    return Database.open(pets_path)


@pytest.fixture
def scratch_relations():
    """Forgets the families that a test registers."""
    before = set(relations)
    yield relations
    for name in set(relations) - before:
        del relations._parts[name]
