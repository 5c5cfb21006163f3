"""Where the category hierarchy starts, unless a user says."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.hierarchy import Mask, top_categories
from kg.schema.site import Namespace
from kg.stores.catalog import UNKNOWN, Catalog
from kg.stores.neighbours import Graph, Ids

_USUAL_ROOT = "Main topic classifications"


def default_roots(graph: Graph, catalog: Catalog, barred: Mask) -> Ids:
    """`Main topic classifications`, else the wiki's top categories that are not `barred`."""
    usual = catalog.find(pa.array([_USUAL_ROOT]), Namespace.CATEGORY)
    if usual[0] != UNKNOWN:
        return usual
    categories = catalog.ids(Namespace.CATEGORY)
    tops = top_categories(graph, categories[~catalog.index.hidden[categories] | ~barred[categories]])
    return tops[~barred[tops]]
