"""Lists what the last load changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from kg.api.building import MemoryOptions
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.options import option
from kg.rows import Rows
from kg.runtime.machine import within_memory
from kg.schema.graph import IN_CATEGORY, LINKS_TO, SUBCATEGORY_OF, Edge
from kg.schema.rdf import PREFIXES, term

if TYPE_CHECKING:
    import pyarrow as pa

Changed = Literal["pages", "links", "categories", "facts", "triples", "passages"]

_ALL = 1 << 60
# With all `wikiPage…` and our own terms, these say something of a page, and not of the thing that it is on.
_ABOUT_PAGES = ("rdfs:label", "rdfs:comment", "dbo:abstract", "foaf:isPrimaryTopicOf", "dct:subject")


class ChangeOptions(MemoryOptions):
    of: Changed = option(default="pages", help="What to list the changes of.")
    limit: int | None = option(default=None, min=1, metavar="N", help="How many rows. By default, all.")
    offset: int = option(default=0, min=0, is_in_command=False, help="How many rows to skip.")


def changes(kb: KnowledgeBase, options: ChangeOptions) -> Rows:
    """What the last load did to the articles, as rows of `change`, `title`, and the title that it `was`.

    Links, categories, facts, triples and passages are each `added` or `removed`.
    """
    if options.of == "pages":
        return Rows.from_arrow(kb.get(_pages)[options.offset :][: options.limit])
    from kg.stores.rdf.loaded_triples import TERM_MACROS
    from kg.stores.tables import connect

    with within_memory(options.memory):
        query = _query(kb, options.of)
        with connect(kb.generation) as tables:
            tables.execute(TERM_MACROS)
            limit, offset = (min(int(each), _ALL) for each in (options.limit or _ALL, options.offset))
            return Rows.from_arrow(tables.stream(f"{query} LIMIT {limit} OFFSET {offset}").read_all())


def _pages(kb: KnowledgeBase) -> pa.Table:
    import pyarrow as pa

    from kg.stores.documents import read_wiki_rows
    from kg.stores.folder import PAGE_CHANGES

    if kb.manifest.edition == 1:
        titles = kb.catalog.titles(kb.catalog.index.articles(kb.lang))
        count = len(titles)
        return pa.table(
            {"change": pa.repeat("added", count), "title": titles, "was": pa.nulls(count, pa.string())}
        )
    if not (path := kb.generation.tables / f"{PAGE_CHANGES}.parquet").exists():
        raise KgError(
            "The list of the last load's changes is not there: an earlier kg did not keep it, or it was "
            "damaged. `kg info` has their counts, and the next load keeps the list."
        )
    return read_wiki_rows(path, kb.lang)


def _query(kb: KnowledgeBase, of: Changed) -> str:
    from kg.stores.rdf.changed_triples import changed_triples
    from kg.stores.tables import quote

    if of == "triples":
        return f"SELECT change, subject, predicate, object FROM {changed_triples(kb.generation)}"
    lang = quote(kb.lang)
    if of == "passages":
        from kg.indexes.changed_passages import changed_passages

        return f"SELECT * EXCLUDE (lang) FROM {changed_passages(kb.generation)} WHERE lang = {lang}"

    def of_edges(*edges: Edge) -> str:
        return f"lang = {lang} AND predicate IN {[term(edge.predicate or '') for edge in edges]}"

    is_fact = f"""
        coalesce(lang = {lang}, true) AND predicate NOT IN {list(map(term, _ABOUT_PAGES))}
        AND predicate NOT LIKE '%/wikiPage%' AND NOT starts_with(coalesce(title, ''), 'Category:')
        AND NOT contains(concat(subject, predicate, object), '<{PREFIXES["kg"]}')
    """
    value = """coalesce(target, if(starts_with(object, '"'), literal_text(object), node_name(object)))"""
    columns, condition = {
        "links": (f"{value} AS target", of_edges(LINKS_TO)),
        "categories": (f"{value} AS category", of_edges(IN_CATEGORY, SUBCATEGORY_OF)),
        "facts": (f"node_name(predicate) AS property, {value} AS value", is_fact),
    }[of]
    return f"""
        SELECT change, coalesce(title, node_name(subject)) AS title, {columns}
        FROM {changed_triples(kb.generation)} WHERE {condition}
    """
