"""Dumps of MediaWiki's SQL tables."""

from kg.loaders.format import Format
from kg.loaders.sql.findings import findings
from kg.loaders.sql.header import is_sql_dump
from kg.loaders.sql.reader import SqlReader

SQL = Format("sql", "an SQL dump of a MediaWiki table", (".sql",), is_sql_dump, SqlReader, findings)
