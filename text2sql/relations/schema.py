"""The structure of the database: what belongs to what, and what refers to what."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.relations.family import COLUMN, TABLE, Edge, Label, relations

LABELS = (
    Label("same_column", COLUMN, COLUMN, inverse="same_column"),
    Label("references", COLUMN, COLUMN, inverse="referenced_by", local=True),
    Label("sibling", COLUMN, COLUMN, inverse="sibling"),
    Label("other_column", COLUMN, COLUMN, inverse="other_column", default=True),
    Label("primary_key_of", COLUMN, TABLE, inverse="has_primary_key", local=True),
    Label("column_of", COLUMN, TABLE, inverse="has_column", local=True),
    Label("key_into", COLUMN, TABLE, inverse="keyed_by"),
    Label("unrelated", COLUMN, TABLE, default=True),
    Label("same_table", TABLE, TABLE, inverse="same_table"),
    Label("child_of", TABLE, TABLE, inverse="parent_of"),
    Label("mutual_keys", TABLE, TABLE, inverse="mutual_keys"),
    Label("other_table", TABLE, TABLE, inverse="other_table", default=True),
)


@relations.register("schema", labels=LABELS, schema_only=True)
def schema(example: Example) -> Iterator[Edge]:
    for table, columns in example.schema.columns_of.items():
        yield table, table, "same_table"
        yield columns, columns, "sibling"
        for column in columns:
            yield column, column, "same_column"
            yield column, table, "primary_key_of" if column.primary else "column_of"
    keys = example.schema.keys
    joined = {(key.columns[0].table, key.references[0].table) for key in keys}
    for key in keys:
        child, parent = key.columns[0].table, key.references[0].table
        yield child, parent, "mutual_keys" if (parent, child) in joined else "child_of"
        for column, reference in zip(key.columns, key.references, strict=True):
            yield column, reference, "references"
            yield column, parent, "key_into"
