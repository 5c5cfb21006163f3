"""The MediaWiki tables that we read, in all their layouts, and the raw rows that each becomes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from kg.loaders.sql.kernel.state import NUMBER, TEXT, TITLE
from kg.schema.site import Namespace

BY_TITLE, BY_ID = "_by_title", "_by_id"
"""The endings of the two raw tables of a link table: its rows that name their target, and the others."""

ITEMS = "wb_items_per_site"
"""Wikidata's table, which belongs to no language."""

_PROPERTIES = ("disambiguation", "hiddencat", "wikibase_item")
_TITLE_COLUMNS = {"title"}
_TEXT_COLUMNS = {"interwiki", "target_lang", "name", "value", "site"}


@dataclass(frozen=True)
class Layout:
    columns: dict[str, str]
    """Our name for each column that we read, by MediaWiki's."""
    needs: Sequence[Sequence[str]]
    """A dump must have all the columns of one of these."""
    keep: Callable[[pa.Table], dict[str, pa.Table]]
    """The rows worth keeping, by the ending of their raw table's name."""

    @property
    def kinds(self) -> dict[str, int]:
        return {
            column: TITLE if name in _TITLE_COLUMNS else TEXT if name in _TEXT_COLUMNS else NUMBER
            for column, name in self.columns.items()
        }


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


def _layout(
    keep: Callable[[pa.Table], dict[str, pa.Table]], optional: dict[str, str] | None = None, **needed: str
) -> Layout:
    return Layout(needed | (optional or {}), [list(needed)], keep)


LAYOUTS = {
    "page": _layout(
        _pages,
        {"page_is_redirect": "is_redirect", "page_latest": "revision"},
        page_id="page_id",
        page_namespace="namespace",
        page_title="title",
    ),
    "redirect": _layout(
        _redirects,
        {"rd_interwiki": "interwiki"},
        rd_from="page_id",
        rd_namespace="namespace",
        rd_title="title",
    ),
    "pagelinks": Layout(
        {
            "pl_from": "page_id",
            "pl_from_namespace": "from_namespace",
            "pl_namespace": "namespace",
            "pl_title": "title",
            "pl_target_id": "target_id",
        },
        [["pl_from", "pl_target_id"], ["pl_from", "pl_namespace", "pl_title"]],
        _links_of_articles,
    ),
    "categorylinks": Layout(
        {"cl_from": "page_id", "cl_to": "title", "cl_target_id": "target_id"},
        [["cl_from", "cl_target_id"], ["cl_from", "cl_to"]],
        _by_target,
    ),
    "linktarget": _layout(_titled_where_nodes, lt_id="target_id", lt_namespace="namespace", lt_title="title"),
    "langlinks": _layout(_all, ll_from="page_id", ll_lang="target_lang", ll_title="title"),
    "page_props": _layout(_known_properties, pp_page="page_id", pp_propname="name", pp_value="value"),
    ITEMS: _layout(_all, ips_item_id="item", ips_site_id="site", ips_site_page="title"),
}


def raw_name(table: str, ending: str = "") -> str:
    return f"sql_{table}{ending}"
