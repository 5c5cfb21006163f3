"""Counts the names of pages."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Places
from kg.indexes.dictionary.entries import COLUMNS, QUALIFIER, Flag
from kg.schema.graph import ARTICLE
from kg.stores.arrays import write_strings

if TYPE_CHECKING:
    from kg.stores.tables import Tables

_ROWS_AT_ONCE = 1 << 16
# The other columns are counts.
_MERGES: dict[str, np.ufunc] = {"page": np.maximum, "flags": np.bitwise_or}
_NO_DOCUMENTS = """
    SELECT *, '' AS text, []::STRUCT(target TEXT, anchor TEXT, start INT)[] AS links FROM pages WHERE false
"""

PARALLELS = """
    SELECT DISTINCT one.id AS page, other.id AS other, other.lang, other.title,
           other.label <> 'Resource' AS is_page
    FROM (SELECT source, target FROM same_as UNION ALL SELECT target, source FROM same_as) link
    JOIN (FROM pages WHERE label IN ('Article', 'RedLink')) one ON one.id = link.source
    JOIN (FROM nodes WHERE label IN ('Article', 'RedLink', 'Resource')) other ON other.id = link.target
    WHERE other.lang <> one.lang AND other.title IS NOT NULL
"""
"""Each page with its counterparts in other languages, whichever of the two has the language link."""


def write_entries(tables: Tables, web_links: Path, folder: Path) -> None:
    """Write `text` and the `COLUMNS` of all wikis' entries, in the order of their pages."""
    import pyarrow.parquet as pq

    ordered = folder / "findings.parquet"
    _write_findings(tables, web_links, ordered)
    with pq.ParquetFile(ordered) as file, ExitStack() as stack:
        columns = {name: stack.enter_context((folder / name).open("wb")) for name in COLUMNS}

        def texts() -> Iterator[pa.Array]:
            for rows, firsts in _by_entry(file.iter_batches(_ROWS_AT_ONCE)):
                for name, kind in COLUMNS.items():
                    values = rows[name].fill_null(0).to_numpy().astype(kind)
                    columns[name].write(_MERGES.get(name, np.add).reduceat(values, firsts, dtype=kind).data)
                yield rows["text"].take(firsts)

        write_strings(folder / "text", texts())
    ordered.unlink()


def _by_entry(batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[pa.RecordBatch, Places]]:
    """Batches that part no entry's findings, with the place of each entry's first."""
    rest: list[pa.RecordBatch] = []
    for batch in batches:
        rows = pa.concat_batches([*rest, batch])
        differs = pc.or_(*(pc.not_equal(rows[name][1:], rows[name][:-1]) for name in ("page", "text")))
        firsts = np.append(0, np.flatnonzero(differs.to_numpy(zero_copy_only=False)) + 1)
        yield rows[: firsts[-1]], firsts[:-1]
        rest = [rows[firsts[-1] :]]
    yield from ((rows, np.zeros(1, np.int64)) for rows in rest)


def _write_findings(tables: Tables, web_links: Path, path: Path) -> None:
    """Sorted, but not summed: most entries have one row, and to group them would take longer than to sort."""
    from kg.stores.tables import read_parquet

    documents = tables.with_documents(ARTICLE, ["text", "links"]) or _NO_DOCUMENTS
    tables.write("""
        CREATE TABLE titles AS
        SELECT lang, title, coalesce(redirect.target, id) AS page, label = 'Redirect' AS is_redirect
        FROM pages LEFT JOIN redirects_to redirect ON redirect.source = id
        WHERE label IN ('Article', 'RedLink') OR redirect.target IS NOT NULL
    """)
    written = f"""
        SELECT lang, link.target AS title, link.anchor AS text, count(*)::UINTEGER AS links
        FROM (SELECT lang, unnest(links) AS link FROM ({documents})) GROUP BY ALL
    """
    with tables.stage("written", written):
        tables.write("""
            CREATE TABLE anchors AS SELECT page, text, links, if(is_redirect, title, NULL) AS redirect
            FROM written JOIN titles USING (lang, title)
        """)
    tables.write(f"""
        CREATE TABLE listed AS
        SELECT id, lang, name, link.target, link.start, len(split(text[:link.start], chr(10))) AS line
        FROM (
            SELECT id, lang, title AS name, text, unnest(links) AS link
            FROM ({documents}) WHERE disambiguation
        )
    """)
    findings = [
        "SELECT page, text, links AS wiki FROM anchors",
        "SELECT page, redirect AS text, links AS redirected FROM anchors WHERE redirect IS NOT NULL",
        f"SELECT page, title AS text, if(is_redirect, {Flag.REDIRECT}, {Flag.TITLE}) AS flags FROM titles",
        f"""SELECT page, {_short("title")} AS text, {Flag.SHORT_TITLE} AS flags
            FROM titles WHERE NOT is_redirect AND title LIKE '%)' AND {_short("title")} <> title""",
        _disambiguation_entries(),
        _other_languages(tables),
        f"FROM {read_parquet([web_links])}",
    ]
    rows = " UNION ALL BY NAME ".join(findings)
    tables.copy(f"SELECT text, {', '.join(COLUMNS)} FROM ({rows}) WHERE text <> '' ORDER BY page, text", path)
    tables.execute("DROP TABLE titles; DROP TABLE anchors; DROP TABLE listed")


def _short(title: str) -> str:
    return f"regexp_replace({title}, '{QUALIFIER}', '')"


def _disambiguation_entries() -> str:
    """The first link of each line is an entry, and any others describe it. Without text, all links are."""
    return f"""
        SELECT page, {_short("name")} AS text, {Flag.DISAMBIGUATION} AS flags FROM (
            SELECT name, page FROM (
                SELECT lang, name, arg_min(target, start) AS title
                FROM listed WHERE start IS NOT NULL GROUP BY lang, name, line
            ) JOIN titles USING (lang, title)
            UNION ALL
            SELECT title, target FROM links_to
            JOIN (FROM pages WHERE disambiguation AND id NOT IN (SELECT id FROM listed)) ON id = source
        )
    """


def _other_languages(tables: Tables) -> str:
    if len(tables.generation.manifest.sites) < 2:
        return "SELECT NULL::UINTEGER AS languages WHERE false"
    return f"""
        SELECT parallel.page, text, links AS languages
        FROM anchors JOIN (FROM ({PARALLELS}) WHERE is_page) parallel ON parallel.other = anchors.page
    """
