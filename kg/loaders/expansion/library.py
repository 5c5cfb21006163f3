"""The pages of one wiki by title, from a mapped file that all processes share."""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from pathlib import Path
from typing import Any

import pyarrow as pa

from kg.loaders.expansion.lua.host import PageName
from kg.schema.site import Namespace
from kg.stores.folder import DEFINITIONS, DOCUMENTS, OTHER_TITLES, WIKITEXT, Generation
from kg.stores.raw import read_part
from kg.stores.tables import connect
from kg.stores.wikitext import KeptWikitext

_ROWS_A_BATCH = 1 << 13
_TITLES_KEPT = 1 << 16
_ARTICLES_KEPT = 64
# Modules mostly read the page that they are in.
_PARTS_KEPT = 4


def write_library(dumps: Generation, path: Path, threads: int) -> str:
    """Write the newest version of each page of one wiki's dumps. Returns the time of the newest of all."""
    with connect(dumps, threads) as tables:
        definitions = tables.raw(DEFINITIONS)
        tables.write(f"""
            CREATE TABLE newest AS
            SELECT namespace || ':' || title AS key, redirect_namespace, redirect_title, part, row, timestamp
            FROM (
                SELECT namespace, title, revision, timestamp, redirect_namespace, redirect_title, part, row
                FROM {tables.raw(DOCUMENTS)}
                UNION ALL BY NAME
                SELECT * EXCLUDE (wikitext) FROM {definitions} WHERE namespace <> {Namespace.TEMPLATE}
                {f"UNION ALL BY NAME FROM {others}" if (others := tables.raw(OTHER_TITLES)) else ""}
            )
            QUALIFY row_number() OVER (
                PARTITION BY key ORDER BY timestamp DESC, revision DESC NULLS LAST, part DESC, row DESC
            ) = 1
        """)
        tables.write(f"""
            CREATE TABLE library AS
            SELECT key, redirect_namespace, redirect_title, part, row, wikitext
            FROM newest LEFT JOIN (SELECT part, row, wikitext FROM {definitions}) USING (part, row)
            ORDER BY key
        """)
        batches = tables.stream("FROM library", _ROWS_A_BATCH)
        with path.open("wb") as file, pa.ipc.new_file(file, batches.schema) as writer:
            for batch in batches:
                writer.write_batch(batch)
        return tables.execute("SELECT max(timestamp) FROM newest").fetchall()[0][0]


class Library:
    """The `WikiPages` of an expander. Articles are seldom transcluded, and stay in the raw parts."""

    def __init__(self, generation: Generation, path: Path) -> None:
        self._generation = generation
        self._batches = pa.ipc.open_file(pa.memory_map(str(path))).read_all().to_batches()
        self._keys = [batch["key"] for batch in self._batches]
        self._last_keys = [keys[-1].as_py() for keys in self._keys]
        self._find = lru_cache(_TITLES_KEPT)(self._search)
        self._wikitext_of = lru_cache(_ARTICLES_KEPT)(self._read_wikitext)
        self._kept_in = lru_cache(_PARTS_KEPT)(self._read_kept)

    def exists(self, page: PageName) -> bool:
        return self._find(page.namespace, page.text) is not None

    def source(self, page: PageName) -> str | None:
        if page.namespace not in (Namespace.MAIN, Namespace.CATEGORY):
            return self._field(page, "wikitext")
        part = self._field(page, "part")
        return self._wikitext_of(part, self._field(page, "row")) if part else None

    def redirect_target(self, page: PageName) -> PageName | None:
        title = self._field(page, "redirect_title")
        return PageName(self._field(page, "redirect_namespace"), title) if title else None

    def _field(self, page: PageName, name: str) -> Any:
        place = self._find(page.namespace, page.text)
        return self._batches[place[0]][name][place[1]].as_py() if place else None

    def _search(self, namespace: int, title: str) -> tuple[int, int] | None:
        key = f"{namespace:d}:{title}"
        if (batch := bisect_left(self._last_keys, key)) == len(self._keys):
            return None
        row = bisect_left(self._keys[batch], key, key=lambda each: each.as_py())
        return (batch, row) if self._keys[batch][row].as_py() == key else None

    def _read_wikitext(self, part: str, row: int) -> str | None:
        if WIKITEXT not in self._generation.source_of(part).parts:
            return None
        return self._kept_in(part)[row]

    def _read_kept(self, part: str) -> KeptWikitext:
        texts = read_part(self._generation, part, DOCUMENTS, ["text"])["text"]
        return KeptWikitext(read_part(self._generation, part, WIKITEXT), texts)
