"""The articles that a user chooses by a class, a template, a community or a query's result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from kg.api.classes import members_of
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.schema.graph import COMMUNITY, USES_TEMPLATE
from kg.schema.site import Namespace

if TYPE_CHECKING:
    from kg.stores.neighbours import Ids


def of_class(kb: KnowledgeBase, name: str) -> Ids:
    """Those of a class or of any below it. It is named as `Person`, `dbo:Person` or by its IRI."""
    import numpy as np

    from kg.stores.tables import connect

    with connect(kb.generation) as tables:
        members = tables.execute(f"SELECT id FROM ({members_of(tables, kb.lang, name)}) ORDER BY id")
        return np.asarray(members.fetchnumpy()["id"], np.int32)


def using_template(kb: KnowledgeBase, name: str) -> Ids:
    from kg.stores.tables import connect

    template = kb.catalog.require(name, Namespace.TEMPLATE)
    with connect(kb.generation) as tables:
        query = f"SELECT source FROM {USES_TEMPLATE.table} WHERE target = {template}"
        return _articles_among(kb, tables.execute(query).fetchnumpy()["source"])


def in_community(kb: KnowledgeBase, number: int) -> Ids:
    from kg.stores.analytics.properties import read_values

    communities = read_values(kb.generation, COMMUNITY, kb.lang)
    if not 1 <= number <= (count := communities.max(initial=0)):
        raise KgError(f"The {kb.lang} wiki has {count:,} communities, and none with the number {number}.")
    return kb.catalog.index.articles(kb.lang)[communities == number]


def named_by(kb: KnowledgeBase, result: Rows) -> Ids:
    """Those in a result's first column, which has nodes, IRIs or titles."""
    from kg.rows.texts import as_column

    values = (each.get("iri") if isinstance(each, dict) else each for each in result[result.columns[0]])
    articles = _articles_among(
        kb, kb.catalog.find(as_column([each for each in values if isinstance(each, str)]))
    )
    if not len(articles):
        raise KgError(
            f"The query's {len(result):,} rows name no article of the {kb.lang} wiki. "
            "Its first column must have nodes, IRIs or titles."
        )
    return articles


def _articles_among(kb: KnowledgeBase, nodes: Any) -> Ids:
    import numpy as np

    return np.intersect1d(kb.catalog.index.articles(kb.lang), nodes).astype(np.int32)
