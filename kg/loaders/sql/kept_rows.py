"""The rows of each MediaWiki table that are worth keeping."""

from __future__ import annotations

from collections.abc import Callable

import pyarrow as pa
import pyarrow.compute as pc

from kg.loaders.sql.layouts import BY_ID, BY_TITLE, ITEMS
from kg.schema.site import Namespace

_PROPERTIES = ("disambiguation", "hiddencat", "wikibase_item")


def _all(rows: pa.Table) -> dict[str, pa.Table]:
    return {"": rows}


def _where(rows: pa.Table, holds: pa.ChunkedArray) -> pa.Table:
    return rows if pc.all(holds).as_py() else rows.filter(holds)


def _pages(rows: pa.Table) -> dict[str, pa.Table]:
    return _titled_where_nodes(
        _completed(rows, is_redirect=pa.scalar(0), revision=pa.scalar(None, pa.int64()))
    )


def _redirects(rows: pa.Table) -> dict[str, pa.Table]:
    return {"": _completed(rows, interwiki=pa.scalar(b""))}


def _completed(rows: pa.Table, **defaults: pa.Scalar) -> pa.Table:
    for name, default in defaults.items():
        if name not in rows.column_names:
            rows = rows.append_column(name, pa.repeat(default, len(rows)))
    return rows


def _titled_where_nodes(rows: pa.Table) -> dict[str, pa.Table]:
    """Other namespaces keep their ids, so that a dangling id can be told from theirs."""
    is_node = pc.is_in(rows["namespace"], pa.array([each.value for each in Namespace]))
    if pc.all(is_node).as_py():
        return {"": rows}
    titles = pc.if_else(is_node, rows["title"], pa.scalar(None, pa.binary()))
    return {"": rows.set_column(rows.column_names.index("title"), "title", titles)}


def _by_target(rows: pa.Table) -> dict[str, pa.Table]:
    """While a wiki changes layout, a row has its target's title, or id, or both."""
    if "title" not in rows.column_names:
        return {BY_ID: rows.select(["page_id", "target_id"])}
    has_title = pc.binary_length(rows["title"]).cast(pa.bool_())
    is_kept = has_title
    if "namespace" in rows.column_names:
        is_kept = pc.and_(has_title, pc.equal(rows["namespace"], Namespace.MAIN.value))
    kept = {BY_TITLE: _where(rows.select(["page_id", "title"]), is_kept)}
    if "target_id" in rows.column_names:
        kept[BY_ID] = rows.select(["page_id", "target_id"]).filter(pc.invert(has_title))
    return kept


def _links_of_articles(rows: pa.Table) -> dict[str, pa.Table]:
    if "from_namespace" in rows.column_names:
        is_article = pc.equal(rows["from_namespace"], Namespace.MAIN.value)
        rows = _where(rows.drop_columns("from_namespace"), is_article)
    return _by_target(rows)


def _known_properties(rows: pa.Table) -> dict[str, pa.Table]:
    return {"": rows.filter(pc.is_in(rows["name"], pa.array(_PROPERTIES, pa.binary())))}


KEEP: dict[str, Callable[[pa.Table], dict[str, pa.Table]]] = {
    "page": _pages,
    "redirect": _redirects,
    "pagelinks": _links_of_articles,
    "categorylinks": _by_target,
    "linktarget": _titled_where_nodes,
    "langlinks": _all,
    "page_props": _known_properties,
    ITEMS: _all,
}
"""By table, what gives the kept rows by the ending of their raw table's name."""
