"""Runs the kernel on batches of pages."""

from __future__ import annotations

import re
import secrets

import pyarrow as pa

from kg.loaders.native.program import Program
from kg.loaders.wikitext import kernel
from kg.loaders.wikitext.buffers import Buffers
from kg.loaders.wikitext.dialect import Dialect
from kg.loaders.wikitext.prefixes import namespace_numbers
from kg.loaders.wikitext.record_batch import to_record_batch
from kg.loaders.wikitext.tables import build_tables
from kg.schema.site import Namespace, Site
from kg.schema.titles import normalize

_PROGRAM = Program(kernel, kernel.UNITS, "the wikitext scanner")
_GROWTH = 4
_DAY = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


class Scanner:
    """Scans the pages of one wiki. Any number of threads may use it at once."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._namespaces = namespace_numbers(site)
        self._tables = build_tables(Dialect(site))

    def scan(
        self, titles: pa.Array, wikitext: pa.Array, declared_redirects: pa.Array, now: pa.Array | None = None
    ) -> pa.RecordBatch:
        """One row of `kg.schema.wikitext.SCANNED` for each page.

        A page that its dump declares a redirect is one whatever word stands before its link.
        `now` has the timestamp that each page takes for the present, in ages and in `{{CURRENTYEAR}}`.
        """
        days, room = _days(pa.nulls(len(titles)) if now is None else now), 1
        while True:
            buffers = Buffers(self._tables, titles, wikitext, declared_redirects, days, room)
            # Unknown to a page's author, so that no page can crowd one slot of a hash table.
            buffers.scan.hash_seed = secrets.randbits(31)
            _PROGRAM(buffers.scan)
            if not buffers.overflowed():
                return to_record_batch(buffers.results())
            room *= _GROWTH

    def split_title(self, full_title: str) -> tuple[int, str]:
        """The namespace and the normalised title of a page's full name."""
        prefix, colon, name = full_title.partition(":")
        namespace = self._namespaces.get(normalize(prefix, self._site).lower()) if colon else None
        if namespace is None:
            return Namespace.MAIN.value, normalize(full_title, self._site)
        return namespace, normalize(name, self._site)


def _days(timestamps: pa.Array) -> list[int]:
    """As in 20240131, or 0."""
    matches = (_DAY.match(each or "") for each in timestamps.to_pylist())
    return [int("".join(match.groups())) if match else 0 for match in matches]
