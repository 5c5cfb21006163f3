"""The classes that mappings and DBpedia's files give to pages."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import HAS_TYPE
from kg.schema.rdf import PREFIXES
from kg.stores.tables import loaded_edges

LOADED = "loaded"


def add_loaded_classes(wiki: MappedWiki) -> bool:
    """Start `page_classes`, and tell if there is anything to learn from.

    It also makes `superclasses (class, superclass)`, in which each `dbo:` class is above itself too.
    """
    ontology = wiki.ontology
    ours = {each for each in ontology.classes if each.startswith(PREFIXES["dbo"])}
    pairs = [(each, above) for each in sorted(ours) for above in sorted(ontology.types(each) & ours)]
    if not pairs:
        return False
    wiki.define("superclasses", pa.table(list(zip(*pairs, strict=True)), ["class", "superclass"]))
    [(added,)] = wiki.tables.execute(f"""
        INSERT INTO page_classes
        WITH stated AS (
            SELECT source AS id, iri AS class
            FROM {loaded_edges(HAS_TYPE)} JOIN resources ON resources.id = target
            SEMI JOIN pages ON pages.id = source
        ), strictly_above AS (
            FROM superclasses one ANTI JOIN superclasses other
                ON (one.class, one.superclass) = (other.superclass, other.class)
        )
        SELECT id, superclass, count(is_strict) = 0, 1, '{LOADED}'
        FROM stated JOIN superclasses USING (class)
        LEFT JOIN (SELECT *, true AS is_strict FROM strictly_above) USING (class, superclass)
        GROUP BY id, superclass
    """).fetchall()
    return bool(added)
