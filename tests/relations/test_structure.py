"""The structural families, against matrices spelled out in full."""

from text2sql.database import Database
from text2sql.graph.builder import GraphBuilder
from text2sql.graph.labels import LabelSet

SCHEMA = """
CREATE TABLE owner (id INTEGER PRIMARY KEY, boss INTEGER REFERENCES owner (id));
CREATE TABLE pet (id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES owner (id));
CREATE TABLE room (floor INTEGER, door INTEGER, PRIMARY KEY (floor, door));
"""


def matrix(family, database, *questions):
    """Node names, and the label of each pair; "-" where there is none."""
    builder = GraphBuilder(LabelSet([family]))
    graph = builder.build(builder.example(questions, database))
    names = ["-", *(label.name for label in builder.label_set.families[0].labels)]
    return graph.names, [[names[number] for number in row] for row in graph.labels[0]]


def spelled(text, **short):
    return [[short.get(word, word) for word in line.split()] for line in text.strip().splitlines()]


def test_schema(make_sqlite):
    names, found = matrix("schema", Database.open(make_sqlite(SCHEMA)), "hello")
    columns = ["owner.id", "owner.boss", "pet.id", "pet.owner_id", "room.floor", "room.door"]
    assert names == ["hello", "owner", "pet", "room", *columns]
    assert found == spelled(
        """
        -  -      -      -     -      -      -     -      -     -
        -  T      parent t     haspk  has    u'    keyed  u'    u'
        -  child  T      t     u'     u'     haspk has    u'    u'
        -  t      t      T     u'     u'     u'    u'     haspk haspk
        -  pk     u      u     C      refd   c     refd   c     c
        -  of     u      u     refs   C      c     c      c     c
        -  u      pk     u     c      c      C     sib    c     c
        -  key    of     u     refs   c      sib   C      c     c
        -  u      u      pk    c      c      c     c      C     sib
        -  u      u      pk    c      c      c     c      sib   C
        """.replace("u'", "unrelated_inverse"),
        T="same_table",
        t="other_table",
        parent="parent_of",
        child="child_of",
        C="same_column",
        c="other_column",
        sib="sibling",
        refs="references",
        refd="referenced_by",
        pk="primary_key_of",
        haspk="has_primary_key",
        of="column_of",
        has="has_column",
        key="key_into",
        keyed="keyed_by",
        u="unrelated",
    )


def test_tables_that_refer_to_each_other(make_sqlite):
    script = """
    CREATE TABLE team (id INTEGER PRIMARY KEY, captain INTEGER REFERENCES player (id));
    CREATE TABLE player (id INTEGER PRIMARY KEY, team INTEGER REFERENCES team (id));
    """
    _, found = matrix("schema", Database.open(make_sqlite(script)), "hello")
    assert found[1][2] == found[2][1] == "mutual_keys"


def test_position_stays_within_one_question(pets_path):
    _, found = matrix("position", Database.open(pets_path), "cats", "how old are they")
    assert [row[:6] for row in found[:6]] == spelled(
        """
        same  far       far       far        far        -
        far   same      next      two_ahead  far        -
        far   previous  same      next       two_ahead  -
        far   two_back  previous  same       next       -
        far   far       two_back  previous   same       -
        -     -         -         -          -          -
        """
    )


def test_turns(pets_path):
    pets = Database.open(pets_path)
    _, found = matrix("turns", pets, "cats", "dogs", "birds")
    assert [row[:4] for row in found[:4]] == spelled(
        """
        -                     next_turn               later_turn  said_earlier
        previous_turn         -                       next_turn   said_last_turn
        earlier_turn          previous_turn           -           -
        said_earlier_inverse  said_last_turn_inverse  -           -
        """
    )
    assert {label for row in matrix("turns", pets, "all cats")[1] for label in row} == {"-"}
