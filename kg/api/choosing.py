"""The articles that a user chooses by a class, a template, a community or a query's result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from kg.errors import KgError, suggestion
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.schema.graph import COMMUNITY, HAS_TYPE, SUBCLASS_OF, USES_TEMPLATE
from kg.schema.rdf import PREFIXES, expand
from kg.schema.site import Namespace

if TYPE_CHECKING:
    from kg.stores.neighbours import Ids


def of_class(kb: KnowledgeBase, name: str) -> Ids:
    """Those of a class or of any below it. It is named as `Person`, `dbo:Person` or by its IRI."""
    from kg.stores.mapped import MAPPED_TYPES, has_table
    from kg.stores.tables import connect

    name = name.strip().strip("<>").encode(errors="replace").decode()
    iri = expand(name) if ":" in name and name.partition(":")[0] in PREFIXES else name
    types = f"SELECT source, target FROM {HAS_TYPE.table}"
    if has_table(kb.generation):
        types += f" UNION ALL SELECT subject, class FROM {MAPPED_TYPES}"
    with connect(kb.generation) as tables:
        query = f"""
            SELECT id, iri, regexp_extract(iri, '[^/#]*$'), coalesce(title, '') FROM resources
            WHERE id IN (SELECT target FROM ({types}) UNION SELECT target FROM {SUBCLASS_OF.table})
        """
        classes = tables.execute(query).fetchall()
        if not classes:
            raise KgError("The knowledge base has no classes. Load DBpedia's mappings, or its types.")
        named = [id for id, own, *names in classes if own == iri or name.lower() in map(str.lower, names)]
        if not named:
            similar = suggestion(name, (end for _, _, end, _ in classes))
            raise KgError(f"The knowledge base has no class {name!r}. {similar}".strip())
        query = f"""
            WITH RECURSIVE below(id) AS (
                SELECT unnest(?) UNION SELECT source FROM {SUBCLASS_OF.table} JOIN below ON target = id
            )
            SELECT source FROM ({types}) WHERE target IN (FROM below)
        """
        return _articles_among(kb, tables.execute(query, [named]).fetchnumpy()["source"])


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
