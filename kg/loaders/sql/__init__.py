"""Dumps of MediaWiki's SQL tables."""

from pathlib import Path

from kg.loaders.format import Format, Reader
from kg.loaders.sql.findings import findings
from kg.loaders.sql.header import is_sql_dump


def _reader(path: Path, head: bytes, lang: str | None) -> Reader:
    from kg.loaders.sql.reader import SqlReader

    return SqlReader(path, head, lang)


SQL = Format("sql", "an SQL dump of a MediaWiki table", (".sql",), is_sql_dump, _reader, findings)
