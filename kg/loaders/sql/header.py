"""The start of an SQL dump, which says what table of what wiki it is."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

from kg.errors import InputError
from kg.loaders.format import UnnamedWikiError, UnusedInputError
from kg.loaders.sql.layouts import ITEMS, LAYOUTS
from kg.schema.site import Site, identify, identify_file

_COMMENT = rb"--[^\n]*+|#[^\n]*+|/\*(?s:.*?)\*/"
_STRING = rb"'(?:[^'\\]++|\\.)*+'"
_TABLE = rb"(?:/\*\S*\*/)?(?:`?\w+`?\.)?`?(\w+)`?\s*+"
# Comments, and statements that set the scene, up to the first that names a table's columns or gives rows.
_PREAMBLE = re.compile(
    rb"(?i)(?:\xef\xbb\xbf)?(?:[\s;]++|%s|(?:SET|USE|DROP|LOCK|BEGIN|START|CREATE DATABASE)\b[^;]*+;)*+"
    % _COMMENT
)
_STATEMENT = re.compile(rb"(?i)CREATE TABLE|INSERT INTO")
_BANNER = re.compile(rb"(?m)^-- (?:MySQL|MariaDB) dump")
_CREATE = re.compile(
    rb"(?i)CREATE TABLE\s++(?:IF NOT EXISTS )?%s\(((?:%s|%s|[^;'])*+);" % (_TABLE, _COMMENT, _STRING)
)
_INSERT = re.compile(
    rb"(?i)%s|\b(?:INSERT|REPLACE)\s[\w\s]*?INTO\s++%s(?:\(([^)]*+)\))?" % (_COMMENT, _TABLE)
)
_REMARKS = re.compile(rb"%s|%s" % (_COMMENT, _STRING))
_BRACKETED = re.compile(rb"\([^()]*+\)")
_NO_COLUMN = {"PRIMARY", "UNIQUE", "KEY", "INDEX", "CONSTRAINT", "FULLTEXT", "FOREIGN", "CHECK"}
_DATABASE = re.compile(rb"(?m)^-- Host:.*\bDatabase: (\w+)")


@dataclass(frozen=True)
class Header:
    table: str
    name: str
    """The table as the file calls it."""
    declared: list[str]
    columns: list[str]
    """In the order in which the rows have them."""
    site: Site | None
    length: int
    has_rows: bool

    @property
    def has_only_target_ids(self) -> bool:
        names = {LAYOUTS[self.table].columns.get(column) for column in self.columns}
        return "target_id" in names and "title" not in names

    def check_insert(self, path: Path, opening: bytes) -> None:
        """Rows of another table or order would be misread, if they had as many columns."""
        name, listed = _first_insert(opening) or ("", [])
        if (name, listed or self.declared) != (self.name, self.columns):
            raise mixed_tables(path)


def mixed_tables(path: Path) -> InputError:
    return InputError(
        f"{path} holds more than one table, or rows of differing columns. Dump one table to a file."
    )


def is_sql_dump(path: Path, head: bytes) -> bool:
    start = _end_of_preamble(head)
    return bool(_STATEMENT.match(head, start) or _BANNER.search(head, 0, start))


def read_header(path: Path, head: bytes, lang: str | None) -> Header:
    start = _end_of_preamble(head)
    create = _CREATE.match(head, start)
    opening = head[: create.end() if create else start]
    name, listed = _first_insert(head[len(opening) :]) or ("", [])
    has_rows, declared = bool(name), []
    if create:
        name, declared = create[1].decode(), _column_names(create[2])
    if not (columns := listed or declared):
        raise InputError(
            f"{path} has no whole CREATE TABLE statement to name its columns: it is cut off, or was dumped "
            "without one. Download or dump it again."
        )
    table = _table_named(name, columns, path)
    missing = min(([name for name in need if name not in columns] for need in LAYOUTS[table].needs), key=len)
    if missing:
        raise InputError(
            f"The {table} table in {path} has no column {' or '.join(missing)}, so kg does not know its "
            "layout. Load a dump of the whole table, or upgrade kg."
        )
    site = None if table == ITEMS else _site(path, opening, lang)
    return Header(table, name, declared, columns, site, len(opening), has_rows)


def _end_of_preamble(head: bytes) -> int:
    return next(_PREAMBLE.finditer(head)).end()


def _first_insert(statements: bytes) -> tuple[str, list[str]] | None:
    """Its table, and the columns that it lists."""
    found = next((match for match in _INSERT.finditer(statements) if match[1]), None)
    return (found[1].decode(), _column_names(found[2] or b"")) if found else None


def _column_names(definitions: bytes) -> list[str]:
    # Twice, for a key on the start of a column: (`a`,`b`(10))
    bare = _BRACKETED.sub(b"", _BRACKETED.sub(b"", _REMARKS.sub(b"", definitions)))
    words = [
        each.split()[0] for each in bare.decode(errors="replace").partition(")")[0].split(",") if each.strip()
    ]
    return [word.strip("`") for word in words if word.upper() not in _NO_COLUMN]


def _table_named(name: str, columns: list[str], path: Path) -> str:
    for table, layout in LAYOUTS.items():
        # A wiki of one's own may put a prefix before the names of its tables.
        if name == table or (name.endswith(table) and layout.needs[0][0] in columns):
            return table
    raise UnusedInputError(
        f"{path} holds the table {name}, which kg does not use. It reads {', '.join(LAYOUTS)}."
    )


def _site(path: Path, opening: bytes, lang: str | None) -> Site:
    from kg.loaders.wikitext.prefixes import usual_namespaces

    database = _DATABASE.search(opening)
    try:
        site = (identify(database[1].decode()) if database else None) or identify_file(path.name, lang)
    except InputError as error:
        raise UnnamedWikiError(error) from None
    return replace(
        site,
        base=site.usual_base,
        case_sensitive=site.dbname.endswith("wiktionary"),
        namespaces=usual_namespaces(site),
    )
