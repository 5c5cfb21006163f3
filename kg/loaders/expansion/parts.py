"""Expands the pages of one raw part, and scans them again. Any process that sees the folder can."""

from __future__ import annotations

from collections import Counter
from datetime import datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from kg.loaders.expansion.context import ExpandedPage
from kg.loaders.expansion.library import Library
from kg.loaders.expansion.lua.host import PageName
from kg.loaders.expansion.rewriting import Rewriter
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site
from kg.stores.folder import DOCUMENTS, WIKITEXT, Generation
from kg.stores.manifest import Expansion, Source
from kg.stores.raw import PartFiles, Written, read_part
from kg.stores.wikitext import KeptWikitext

# They say what the page's own wikitext does.
_AS_WRITTEN = ("is_redirect", "redirect_namespace", "redirect_title", "templates")
_BY_EITHER = ("is_disambiguation", "is_hidden")
# Among a part's tallies. The others count the failed calls of each template.
_ALL_CALLS = ""
_MOST_TEMPLATES_NAMED = 500


class PartExpander:
    """It keeps the results of calls from one part to the next, and serves one thread."""

    def __init__(self, dumps: Generation, site: Site, now: datetime, library: Path) -> None:
        """`dumps` has the wiki's sources, without their expansions."""
        self._generation, self._now = dumps, now.isoformat()
        self._rewriter = Rewriter(site, now, Library(dumps, library))
        self._scanner = Scanner(site)

    def expand(self, part: str, destination: PartFiles) -> Written:
        documents, tallies = read_part(self._generation, part, DOCUMENTS), Counter[str]()
        pages = documents.select(["namespace", "title", "page_id", "timestamp", "is_redirect"]).to_pylist()
        texts: list[bytes | None] = []
        written = KeptWikitext(read_part(self._generation, part, WIKITEXT), documents["text"])
        for page, text in zip(pages, written, strict=True):
            if "{{" not in text or page["is_redirect"]:
                texts.append(None)
                continue
            name = PageName(page["namespace"], page["title"])
            rewritten = self._rewriter.rewrite(ExpandedPage(name, page["page_id"], page["timestamp"]), text)
            tallies.update({_ALL_CALLS: rewritten.calls, **rewritten.failures})
            texts.append(rewritten.wikitext.encode(errors="replace") if rewritten.calls else None)
        expanded = self._scanned_again(documents, pa.array(texts, pa.binary()).view(pa.string()))
        return destination.write(int(part.rpartition("/")[2]), {DOCUMENTS: expanded}, tallies)

    def _scanned_again(self, documents: pa.Table, texts: pa.Array) -> pa.Table:
        """The rows that have no text here stay as they are."""
        is_wanted = texts.is_valid()
        rows = documents.filter(is_wanted)
        scanned = self._scanner.scan(
            rows["title"].combine_chunks(),
            texts.filter(is_wanted),
            rows["is_redirect"].combine_chunks(),
            pa.repeat(self._now, len(rows)),
        )
        for name, column in zip(scanned.schema.names, scanned.columns, strict=True):
            if name not in _AS_WRITTEN:
                index = rows.column_names.index(name)
                column = pc.or_(column, rows[name]) if name in _BY_EITHER else column
                rows = rows.set_column(index, rows.field(index), column.cast(rows.field(index).type))
        both = pa.concat_tables([rows, documents.filter(pc.invert(is_wanted))])
        return both.sort_by("row")


def describe_expansion(written: Source) -> Expansion:
    """From the tallies of all its parts."""
    failures = Counter(written.tallies)
    calls = failures.pop(_ALL_CALLS, 0)
    return Expansion(written.id, calls, failures.total(), dict(failures.most_common(_MOST_TEMPLATES_NAMED)))
