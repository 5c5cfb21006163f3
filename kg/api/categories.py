"""The category hierarchy, by title."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kg.algorithms.category_roots import default_roots
from kg.algorithms.hierarchy import Barred, Level, breadth_first, members
from kg.errors import KgError
from kg.rows import Rows
from kg.schema.graph import IN_CATEGORY, SUBCATEGORY_OF
from kg.schema.site import Namespace
from kg.stores.catalog import Catalog
from kg.stores.neighbours import Graph, Neighbours, distinct

Patterns = str | Iterable[str]


class Categories:
    """Each method leaves out hidden categories unless `hidden` is set, and never enters those in `exclude`.

    An entry of `exclude` is a name, or a pattern with `*` such as `"*stubs"`.
    """

    def __init__(self, graph: Graph, catalog: Catalog) -> None:
        self._graph = graph
        self._catalog = catalog

    def tree(
        self,
        root: str | None = None,
        *,
        depth: int | None = None,
        exclude: Patterns = (),
        hidden: bool = False,
    ) -> Rows:
        """Each category under `root` at its shortest `depth`, with all its `parents` at the depth above.

        The default root is `Main topic classifications`, else the wiki's top categories.
        """
        barred = self._barred(exclude, hidden)
        roots = (
            default_roots(self._graph, self._catalog, barred)
            if root is None
            else self._catalog.require_all([root], Namespace.CATEGORY)
        )
        levels = breadth_first(self._graph, roots, barred, _checked(depth))
        categories = np.concatenate([level.categories for level in levels])
        articles = self._graph.degrees(IN_CATEGORY, categories, incoming=True)
        return Rows(self._columns(levels, "parents") | {"articles": pa.array(articles)})

    def members(self, category: str, *, depth: int = 0, exclude: Patterns = (), hidden: bool = False) -> Rows:
        """The articles in a category and in those up to `depth` below, each with its `path`."""
        catalog = self._catalog
        start = catalog.require_all([category], Namespace.CATEGORY)
        levels = breadth_first(self._graph, start, self._barred(exclude, hidden), _checked(depth))
        found = members(self._graph, levels, len(catalog.index))
        articles = np.concatenate([each.articles for each in found])
        depths = np.repeat(np.arange(len(found)), [len(each.articles) for each in found])
        paths = Neighbours(depths + 1, np.concatenate([each.paths.ravel() for each in found]))
        return Rows(
            {
                "title": catalog.titles(articles),
                "category": catalog.titles(np.concatenate([each.paths[:, -1] for each in found])),
                "depth": pa.array(depths),
                "path": catalog.title_lists(paths),
            }
            | catalog.wikidata_column(articles)
        )

    def of(self, title: str, *, depth: int = 0, exclude: Patterns = (), hidden: bool = False) -> Rows:
        """The categories of an article or of a `Category:`, and those up to `depth` above them.

        `via` lists the categories one step nearer the page from which each was reached.
        """
        namespace = self._catalog.namespace_of(title)
        page = self._catalog.require_all([title], namespace)
        barred = Barred(page, self._barred(exclude, hidden))
        own = self._graph.neighbours(
            SUBCATEGORY_OF if namespace is Namespace.CATEGORY else IN_CATEGORY, page
        ).ids
        levels = breadth_first(self._graph, own[~barred[own]], barred, _checked(depth), upward=True)
        parents = self._graph.neighbours(
            SUBCATEGORY_OF, np.concatenate([level.categories for level in levels])
        )
        shown = Neighbours.from_keys(parents.keys()[~barred[parents.ids]], len(parents.sizes))
        return Rows(self._columns(levels, "via") | {"parents": self._catalog.title_lists(shown)})

    def _columns(self, levels: list[Level], reached_from: str) -> dict[str, pa.Array]:
        return {
            "category": self._catalog.titles(np.concatenate([level.categories for level in levels])),
            "depth": pa.array(np.repeat(np.arange(len(levels)), [len(level.categories) for level in levels])),
            reached_from: pa.concat_arrays(
                [self._catalog.title_lists(level.reached_from) for level in levels]
            ),
        }

    def _barred(self, exclude: Patterns, hidden: bool) -> Barred:
        listed = [np.empty(0, np.int32)]
        for entry in [exclude] if isinstance(exclude, str) else exclude:
            if "*" in entry:
                categories = self._catalog.ids(Namespace.CATEGORY)
                is_prefixed = self._catalog.namespace_of(entry) is Namespace.CATEGORY
                pattern = entry.removeprefix(":").partition(":")[2].strip() if is_prefixed else entry
                listed.append(categories[_matching(self._catalog.titles(categories), pattern)])
            else:
                listed.append(self._catalog.require_all([entry], Namespace.CATEGORY))
        return Barred(distinct(np.concatenate(listed)), None if hidden else self._catalog.index.hidden)


def _matching(titles: pa.Array, pattern: str) -> NDArray[np.bool_]:
    like = pattern.replace("_", " ").replace("\\", "\\\\").replace("%", "\\%").replace("*", "%")
    return pc.match_like(titles, like, ignore_case=True).to_numpy(zero_copy_only=False)


def _checked(depth: int | None) -> int | None:
    if depth is not None and depth < 0:
        raise KgError(f"The depth must be 0 or more, not {depth}.")
    return depth
