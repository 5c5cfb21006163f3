import random

import pytest
from sql_dumps import insert, table_dump, write_table

import kg
from kg.loaders.compression import unpack
from kg.loaders.inputs import find_inputs
from kg.loaders.sql import reader
from kg.loaders.sql.kernel.kinds import NUMBER, TEXT, TITLE
from kg.loaders.sql.rows import UnreadableRowError, read_rows

PAGES = [(number, 0, f"Page_{number}", 0, 1) for number in range(1, 41)]


def values(statements, *kinds):
    names = [f"c{place}" for place in range(len(kinds))]
    table = read_rows(
        statements, names, {name: kind for name, kind in zip(names, kinds, strict=True) if kind}
    )
    return [tuple(row[name] for name in names if name in row) for row in table.to_pylist()]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        (rb"'O\'Hara),(x\\'", b"O'Hara),(x\\"),
        (rb"'It''s'", b"It's"),
        (rb"'a\tb\n\0\Z\%'", b"a\tb\n\0\x1a%"),
        (rb"_binary 'a_b'", b"a_b"),
        (rb"0x4fc3A9", "Oé".encode()),
        (rb"NULL", b""),
        (rb"'NULL'", b"NULL"),
        (b"'two\nlines'", b"two\nlines"),
    ],
)
def test_literals(written, value):
    statement = b"INSERT INTO `t` (`a`, `b`, `c`) VALUES (5, %b, %b);\r\n" % (written, written)
    assert values(statement, NUMBER, None, TEXT) == [(5, value)]


def test_numbers_and_titles():
    statement = b"replace into t values (-2,'a_b'),(5000000000,''),('7','_'),(NULL,'x');"
    assert values(statement, NUMBER, TITLE) == [(-2, b"a b"), (5_000_000_000, b""), (7, b" "), (-1, b"x")]


@pytest.mark.parametrize("seed", range(20))
def test_what_is_dumped_is_read_back(seed):
    chance = random.Random(seed)
    pieces = [b"'", b"\\", b"),(", b"\n", b"NULL", b";", b"\xc3", b"\0", b"a", b" VALUES ", b'"', b"--"]

    def text():
        return b"".join(chance.choices(pieces, k=chance.randrange(6)))

    rows = [(text(), chance.randrange(-9, 1 << 40), text(), chance.random(), text()) for _ in range(200)]
    statements = insert("t", rows[:50]) + insert("t", rows[50:], b"\n")
    assert values(statements, TEXT, NUMBER, None, None, TEXT) == [(a, b, e) for a, b, _, _, e in rows]

    # Damage gives a fault within the text, or at most the rows that are left.
    for _ in range(50):
        damaged = statements[: chance.randrange(len(statements))] + text()
        try:
            outcome = len(values(damaged, TEXT, NUMBER, None, None, TEXT)) <= len(rows)
        except UnreadableRowError as error:
            outcome = 0 <= error.position < len(damaged)
        assert outcome


@pytest.mark.parametrize("between", [b"", b"\n"])
def test_rows_survive_any_cut_into_chunks(tmp_path, load, monkeypatch, between):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 97)
    assert load(write_table(tmp_path, "page", PAGES, between=between, per_insert=7)).info().articles == 40


@pytest.mark.parametrize("between", [b"", b"\n"])
def test_a_file_cut_off_anywhere_is_refused(tmp_path, between):
    whole = table_dump("page", PAGES[:4], between=between, per_insert=2)
    for end in range(whole.index(b"CREATE"), whole.index(b"ENABLE KEYS"), 3):
        path = tmp_path / "enwiki-page.sql"
        path.write_bytes(whole[:end])
        if whole.index(b"binary;") < end < whole.index(b"DISABLE KEYS") + len(b"DISABLE KEYS"):
            continue  # Nothing tells this from the dump of an empty table.
        with pytest.raises(kg.KgError, match="cut off"):
            kg.load(path, kb=tmp_path / "kb")
    assert not (tmp_path / "kb").exists()


@pytest.mark.parametrize(
    "row", [b"(3,0,'C',0)", b"(3,0,'C',0,1,1)", b"(x,0,'C',0,1)", b"3,0,'C',0,1)", b"\0\0"]
)
def test_a_damaged_row_is_named_by_its_line(tmp_path, load, monkeypatch, row):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 300)
    statements = insert("page", PAGES, b"\n").replace(b"(33,0,'Page_33',0,1)", row)
    path = write_table(tmp_path, "page", statements)
    line = path.read_bytes().split(b"\n").index(row + b",") + 1
    with pytest.raises(kg.KgError, match=f"line {line}: .* not a row of the 5 columns"):
        load(path)


def test_an_endless_line_is_refused(tmp_path, load, monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 100)
    monkeypatch.setattr(reader, "MAX_LINE_BYTES", 500)
    with pytest.raises(kg.KgError, match="has a line of over"):
        load(write_table(tmp_path, "page", PAGES))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (table_dump("page", PAGES) + table_dump("redirect", []), "more than one table"),
        (insert("page", PAGES), "no whole CREATE TABLE"),
        (table_dump("pagelinks", [], "pl_from pl_other"), "no column pl_target_id"),
        (table_dump("imagelinks", [], "il_from il_to"), "imagelinks, which kg does not use"),
        (table_dump("page", PAGES, database="my_db"), "--lang"),
    ],
    ids=["two tables", "no columns", "new layout", "other table", "no language"],
)
def test_what_cannot_be_read_says_why(tmp_path, load, content, message):
    (tmp_path / "dump.sql").write_bytes(content)
    with pytest.raises(kg.KgError, match=message):
        load(tmp_path / "dump.sql")


CREATE = "CREATE TABLE page (page_id int, page_namespace int, page_title varbinary(255));\n"
INSERT = "INSERT INTO page VALUES (1,0,'A'),(2,0,'B');\n"
REORDERED = "INSERT INTO `page` (`page_namespace`, `page_id`, `page_title`) VALUES (0,1,'A'),(0,2,'B');\n"
SPELLINGS = {
    "columns in another order": CREATE + REORDERED,
    "columns named only by the rows": REORDERED,
    "one line": f"DROP TABLE page; {CREATE.strip()} LOCK TABLES page WRITE; {INSERT.strip()} UNLOCK TABLES;",
    "rows after a comment": f"{CREATE}/*!40101 SET NAMES utf8 */; {INSERT}",
    "indented": f"\n    {CREATE}    {INSERT}",
    "a value to a line": CREATE + INSERT.replace(",", ",\n\t").replace("(", "(\n"),
    "comments": f"# Ours\nBEGIN;\n{CREATE}/* INSERT INTO\nother */\n{INSERT}COMMIT; -- done\n",
    "remarks on columns": CREATE.replace("int,", "int COMMENT 'it\\'s; a, b', -- the page's, too\n") + INSERT,
    "a key": CREATE.replace("));", "), UNIQUE(page_title)) ENGINE=InnoDB, CHARSET=binary;") + INSERT,
    "MediaWiki's own schema": CREATE.replace("page (", "/*_*/page (") + INSERT,
    "null": CREATE + INSERT.replace(";", ",(3,0,null);"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_other_spellings_of_a_table(tmp_path, spelling):
    path = tmp_path / "table"
    path.write_text(SPELLINGS[spelling])
    [found] = find_inputs([path], "en")
    with unpack(path) as stream:
        [part] = [found.reader.scan(chunk, "") for chunk in found.reader.chunks(stream)]
    rows = part.tables["sql_page"].to_pylist()
    assert [(row["page_id"], row["title"]) for row in rows if row["title"]] == [(1, "A"), (2, "B")]


@pytest.mark.parametrize("other", [REORDERED, (CREATE + INSERT).replace("page", "redirect")])
def test_rows_of_another_table_or_order_are_not_misread(tmp_path, load, other):
    (tmp_path / "table").write_text(CREATE + INSERT + other)
    with pytest.raises(kg.KgError, match="more than one table, or rows of differing columns"):
        load(tmp_path / "table", lang="en")
