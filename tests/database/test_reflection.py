import pytest

from text2sql.database import Database


def keys(schema, inferred=False):
    def end(columns):
        return f"{columns[0].table.name}.{'+'.join(column.name for column in columns)}"

    return {
        f"{end(key.columns)} > {end(key.references)}"
        for key in schema.keys
        if key.inferred == inferred
    }


def types(schema, table):
    return [column.type for column in schema.columns_of[schema.table(table)]]


def test_declared_keys(pets):
    schema = Database.open(pets).schema
    assert keys(schema) == {
        "pet.owner_id > owner.id",
        "pet.sitter_id > owner.id",
        "car.driver_id > owner.id",
    }
    assert not keys(schema, inferred=True)


def test_composite_keys_and_views(create):
    source = create(
        "CREATE TABLE room (building VARCHAR(9), nr INT, seats INT, PRIMARY KEY (building, nr))",
        "CREATE TABLE talk (id INT PRIMARY KEY, b VARCHAR(9), r INT,"
        " FOREIGN KEY (b, r) REFERENCES room (building, nr))",
        "INSERT INTO room VALUES ('North', 1, 20)",
        "CREATE VIEW totals AS SELECT building, sum(seats) AS seats FROM room GROUP BY building",
    )
    database = Database.open(source)
    schema = database.schema
    assert [column.name for column in schema.columns if column.primary] == ["building", "nr", "id"]
    assert keys(schema) == {"talk.b+r > room.building+nr"}
    assert types(schema, "totals") == ["text", "number"]
    found = database.cells.equal(["north"])["north"]
    assert {cell.column.table.name for cell in found} == {"room", "totals"}


def test_declared_types(create, host):
    binary = "BYTEA" if host and host.scheme == "postgresql" else "BLOB"
    declared = f"SMALLINT, DECIMAL(8,2), DOUBLE PRECISION, CHAR(3), TEXT, DATE, BOOLEAN, {binary}"
    columns = ", ".join(f"c{i} {kind}" for i, kind in enumerate(declared.split(", ")))
    schema = Database.open(create(f"CREATE TABLE t ({columns})")).schema
    assert types(schema, "t") == [*["number"] * 3, "text", "text", "time", "boolean", "others"]


def test_odd_names_are_quoted_when_cells_are_read(host, make_sqlite):
    names = ["From", "Home Town", "%_Change_2007", "18_49_share", "a.b", 'say "x"', "{0}", "城市"]
    columns = ", ".join(f"`{name}` TEXT" for name in names)
    values = ", ".join(f"'value {n}'" for n in range(len(names)))
    path = make_sqlite(f"CREATE TABLE `Order` ({columns}); INSERT INTO `Order` VALUES ({values})")
    found = Database.open(host.copy(path) if host else path).cells.containing("value")
    assert [cell.column.name for cell in found] == names


def test_sqlite_internals_and_broken_parts_are_left_out(make_sqlite, caplog):
    path = make_sqlite("""
        CREATE TABLE sqlited (a INT, b INT, twice INT AS (a * 2), PRIMARY KEY (b, a));
        CREATE TABLE child (id INTEGER PRIMARY KEY AUTOINCREMENT, x, y, z REFERENCES gone,
            FOREIGN KEY (x, y) REFERENCES SQLITED);
        CREATE VIRTUAL TABLE notes USING fts5(body);
        INSERT INTO notes VALUES ('hello');
        CREATE VIEW broken AS SELECT * FROM gone;
        ANALYZE;
    """)
    database = Database.open(path)
    assert [table.name for table in database.schema.tables] == ["child", "notes", "sqlited"]
    assert types(database.schema, "sqlited") == ["number"] * 3
    assert keys(database.schema) == {"child.x+y > sqlited.b+a"}
    assert "hello" in database.cells.equal(["hello"])
    assert "'broken'" in caplog.text


@pytest.mark.parametrize(
    ("parent", "child", "expected"),
    [
        ("customers (id INT PRIMARY KEY)", "customer_id INT", "customer_id > customers.id"),
        ("customers (id INT)", "billingCustomerID INT", "billingCustomerID > customers.id"),
        ("categories (id INT PRIMARY KEY)", "categoryid INT", "categoryid > categories.id"),
        ("shop_box (id INT PRIMARY KEY)", "box_id INT", "box_id > shop_box.id"),
        ("people (person_id INT)", "person_id INT", "person_id > people.person_id"),
        ("item (sku TEXT PRIMARY KEY)", "sku TEXT", "sku > item.sku"),
        ("country (code TEXT PRIMARY KEY)", "country_code TEXT", "country_code > country.code"),
        ("客户 (编号 INT PRIMARY KEY)", "客户编号 INT", "客户编号 > 客户.编号"),
        ("other (x INT)", "id INT PRIMARY KEY, parent_id INT", "parent_id > t.id"),
        ("customers (id INT PRIMARY KEY)", "customer_id TEXT", None),
        ("customers (id INT PRIMARY KEY)", "id INT PRIMARY KEY, customer_count INT", None),
        ("tag (name TEXT PRIMARY KEY)", "name TEXT", None),
        ("订单 (编号 INT PRIMARY KEY)", "编号 INT PRIMARY KEY", None),
        ("订单 (编号 INT PRIMARY KEY)", "编号 INT", None),
        ("a_box (id INT); CREATE TABLE b_box (id INT)", "box_id INT", None),
    ],
)
def test_inferred_keys(make_sqlite, parent, child, expected):
    schema = Database.open(make_sqlite(f"CREATE TABLE {parent}; CREATE TABLE t ({child})")).schema
    assert keys(schema, inferred=True) == ({f"t.{expected}"} if expected else set())
