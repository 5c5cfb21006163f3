"""The start of an SQL dump, which says what table of what wiki it is."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

from kg.errors import InputError
from kg.loaders.format import UnusedInputError
from kg.loaders.sql.layouts import ITEMS, LAYOUTS
from kg.schema.site import Namespace, Site, identify, identify_file

_START = re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*+(?:--|/\*|(?:DROP|CREATE|LOCK) TABLE|SET |USE |INSERT INTO)")
_STATEMENT = re.compile(rb"(?im)^(?:\xef\xbb\xbf)?(?:CREATE TABLE|INSERT INTO|-- (?:MySQL|MariaDB) dump)")
_CREATE = re.compile(
    rb"(?im)^(?:\xef\xbb\xbf)?CREATE TABLE (?:IF NOT EXISTS )?`?(\w+)`?\s*+\(((?:[^;']++|'[^']*+')*+);"
)
_INSERT = re.compile(rb"(?i)\b(?:INSERT|REPLACE) ")
_BRACKETED = re.compile(r"'[^']*+'|\((?:[^()']++|'[^']*+')*+\)")
_NO_COLUMN = {"PRIMARY", "UNIQUE", "KEY", "INDEX", "CONSTRAINT", "FULLTEXT", "FOREIGN", "CHECK"}
_DATABASE = re.compile(rb"(?m)^-- Host:.*\bDatabase: (\w+)")


@dataclass(frozen=True)
class Header:
    table: str
    columns: list[str]
    site: Site | None
    length: int
    has_rows: bool

    @property
    def has_only_target_ids(self) -> bool:
        names = {LAYOUTS[self.table].columns.get(column) for column in self.columns}
        return "target_id" in names and "title" not in names


def is_sql_dump(path: Path, head: bytes) -> bool:
    return bool(_START.match(head) and _STATEMENT.search(head))


def read_header(path: Path, head: bytes, lang: str | None) -> Header:
    if not (create := _CREATE.search(head)):
        raise InputError(
            f"{path} has no whole CREATE TABLE statement to name its columns: it is cut off, or was dumped "
            "without one. Download or dump it again."
        )
    # Twice, for a key on the start of a column: (`a`,`b`(10))
    definitions = _BRACKETED.sub("", _BRACKETED.sub("", create[2].decode(errors="replace"))).split(",")
    words = [each.split()[0] for each in definitions if each.strip()]
    columns = [word.strip("`") for word in words if word.upper() not in _NO_COLUMN]
    table = _table_named(create[1].decode(), columns, path)
    missing = min(([name for name in need if name not in columns] for need in LAYOUTS[table].needs), key=len)
    if missing:
        raise InputError(
            f"The {table} table in {path} has no column {' or '.join(missing)}, so kg does not know its "
            "layout. Load a dump of the whole table, or upgrade kg."
        )
    opening = head[: create.end()]
    site = None if table == ITEMS else _site(path, opening, lang)
    return Header(table, columns, site, len(opening), bool(_INSERT.search(head, create.end())))


def _table_named(name: str, columns: list[str], path: Path) -> str:
    for table, layout in LAYOUTS.items():
        # A wiki of one's own may put a prefix before the names of its tables.
        if name == table or (name.endswith(table) and layout.needs[0][0] in columns):
            return table
    raise UnusedInputError(
        f"{path} holds the table {name}, which kg does not use. It reads {', '.join(LAYOUTS)}."
    )


def _site(path: Path, opening: bytes, lang: str | None) -> Site:
    from kg.loaders.wikitext.prefixes import namespace_names

    database = _DATABASE.search(opening)
    site = (identify(database[1].decode()) if database else None) or identify_file(path.name, lang)
    names = namespace_names(site)
    return replace(
        site,
        base=site.usual_base,
        case_sensitive=site.dbname.endswith("wiktionary"),
        namespaces={each.value: names[key] for each in Namespace if (key := each.name.capitalize()) in names},
    )
