"""Fills `page_classes`, first with those that mappings and DBpedia's files give."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import HAS_TYPE
from kg.schema.rdf import PREFIXES
from kg.stores.tables import loaded_edges

LOADED = "loaded"


def add_loaded_classes(wiki: MappedWiki) -> None:
    """Also make `superclasses (class, superclass)`, in which each `dbo:` class is above itself too."""
    ontology = wiki.ontology
    # `dbo:Location` is not declared, and only named as the equivalent of `dbo:Place`.
    named = {above for each in ontology.classes for above in ontology.types(each)}
    ours = {each for each in named if each.startswith(PREFIXES["dbo"])}
    pairs = [(each, above) for each in sorted(ours) for above in sorted(ontology.types(each) & ours)]
    wiki.define("superclasses", pa.table(list(zip(*pairs, strict=True)), ["class", "superclass"]))
    loaded = f"""
        SELECT source AS id, iri AS class, 1 AS confidence, '{LOADED}' AS via
        FROM {loaded_edges(HAS_TYPE)} JOIN resources ON resources.id = target
        SEMI JOIN pages ON pages.id = source
    """
    add_classes(wiki, loaded)


def add_classes(wiki: MappedWiki, found: str) -> None:
    """Add rows of `id`, `class`, `confidence` and `via`, with their superclasses."""
    wiki.tables.execute(f"""
        INSERT INTO page_classes
        WITH strictly_above AS (
            SELECT *, true AS is_strict FROM superclasses one ANTI JOIN superclasses other
                ON (one.class, one.superclass) = (other.superclass, other.class)
        )
        FROM (
            SELECT id, superclass AS class, count(is_strict) = 0, round(max(confidence), 4),
                   arg_max(via, (confidence, via))
            FROM ({found}) JOIN superclasses USING (class) LEFT JOIN strictly_above USING (class, superclass)
            GROUP BY id, superclass
        ) ANTI JOIN page_classes USING (id, class)
    """)
