"""Which articles a class has: those that are stated, mapped or learned to be of it, or of any below it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.errors import KgError, suggestion
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.schema.graph import ARTICLE, HAS_TYPE, SUBCLASS_OF
from kg.schema.rdf import PREFIXES, compact, expand

if TYPE_CHECKING:
    from kg.stores.tables import Tables


def class_tree(kb: KnowledgeBase) -> Rows:
    """The `dbo:` classes that have articles, as rows of `class`, `parent` and `articles`, largest first."""
    return Rows.from_records(["class", "parent", "articles"], kb.get(_counted_classes))


def _counted_classes(kb: KnowledgeBase) -> list[tuple[str, str | None, int]]:
    from kg.stores.tables import connect

    classes = f"SELECT id, iri FROM resources WHERE starts_with(iri, '{PREFIXES['dbo']}')"
    with connect(kb.generation) as tables:
        found = tables.execute(f"""
            WITH counted AS (
                SELECT class AS id, count(DISTINCT id) AS articles
                FROM ({_memberships(tables, classes)}) SEMI JOIN ({_articles(kb.lang)}) USING (id)
                GROUP BY class
            ),
            used AS (FROM ({classes}) JOIN counted USING (id))
            SELECT class.iri, min(parent.iri), class.articles
            FROM used class
            LEFT JOIN {SUBCLASS_OF.table} ON source = class.id LEFT JOIN used parent ON parent.id = target
            GROUP BY class.iri, class.articles ORDER BY 3 DESC, 1
        """).fetchall()
    return [(compact(iri), parent and compact(parent), count) for iri, parent, count in found]


def members_of(tables: Tables, lang: str, name: str) -> str:
    """SQL for the `id` and `title` of a class's articles. It is named as `Person`, `dbo:Person` or by IRI."""
    classes = f"SELECT unnest({_classes_named(tables, name)}) AS id"
    return f"FROM ({_articles(lang)}) SEMI JOIN ({_memberships(tables, classes)}) USING (id)"


def _classes_named(tables: Tables, name: str) -> list[int]:
    name = name.strip().strip("<>").encode(errors="replace").decode()
    iri = expand(name) if ":" in name and name.partition(":")[0] in PREFIXES else name
    classes = tables.execute(f"""
        SELECT id, iri, regexp_extract(iri, '[^/#]*$'), coalesce(title, '') FROM resources
        WHERE id IN (SELECT target FROM ({_types(tables)}) UNION SELECT target FROM {SUBCLASS_OF.table})
    """).fetchall()
    if not classes:
        raise KgError("The knowledge base has no classes. Load DBpedia's mappings, or its types.")
    named = [id for id, own, *names in classes if own == iri or name.lower() in map(str.lower, names)]
    if not named:
        similar = suggestion(name, (end for _, _, end, _ in classes))
        raise KgError(f"The knowledge base has no class {name!r}. {similar}".strip())
    return named


def _memberships(tables: Tables, classes: str) -> str:
    """SQL for `class` and a member's `id`, for the classes whose `id` a query gives. Rows may repeat."""
    return f"""
        WITH RECURSIVE below(class, target) AS (
            SELECT id, id FROM ({classes})
            UNION SELECT class, source FROM {SUBCLASS_OF.table} JOIN below USING (target)
        )
        SELECT class, source AS id FROM ({_types(tables)}) JOIN below USING (target)
    """


def _types(tables: Tables) -> str:
    from kg.stores.mapped import MAPPED_TYPES, has_table

    mapped = f" UNION ALL SELECT subject, class FROM {MAPPED_TYPES}" if has_table(tables.generation) else ""
    return f"SELECT source, target FROM {HAS_TYPE.table}{mapped}"


def _articles(lang: str) -> str:
    from kg.stores.tables import quote, rows_of

    return f"SELECT id, title {rows_of(ARTICLE)} AND lang = {quote(lang)}"
