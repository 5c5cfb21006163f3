"""Drops what would put a thing in two disjoint classes, once a reasoner applies domains and ranges."""

from __future__ import annotations

from collections.abc import Iterable

import pyarrow as pa

from kg.algorithms.enrichment.statements import CLASS_NAMES
from kg.algorithms.unmapped.loaded_classes import LOADED
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import FACT, HAS_TYPE
from kg.schema.rdf import expand
from kg.stores.mapped import MAPPED_FACTS, has_table
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.stores.rdf.ontology import THING
from kg.stores.tables import loaded_edges

_LEARNED_TYPES = f"""
    SELECT id, iri AS thing, implied AS class
    FROM pages JOIN (FROM page_classes WHERE via <> '{LOADED}') USING (id) JOIN class_closure USING (class)
"""
_IMPLIED_BY_LEARNED_FACTS = """
    SELECT learned_facts.rowid AS fact, if(is_range, node_name(object), subject) AS thing, implied AS class,
           confidence
    FROM learned_facts JOIN property_classes USING (property) JOIN class_closure USING (class)
    WHERE NOT is_range OR starts_with(object, '<')
"""


def define_entailed_classes(wiki: MappedWiki) -> None:
    """Make `entailed_classes (thing, class)` of what is loaded, and `disjoint_classes (class, other)`."""
    ontology, tables = wiki.ontology, wiki.tables

    def define(name: str, columns: list[str], pairs: Iterable[tuple[str, str]]) -> None:
        rows = [dict(zip(columns, pair, strict=True)) for pair in pairs]
        wiki.define(name, pa.Table.from_pylist(rows, pa.schema([(each, pa.string()) for each in columns])))

    classes, properties = ontology.classes, ontology.properties.values()
    define(
        "class_closure",
        ["class", "implied"],
        ((one, up) for one in classes for up in ontology.types(one) - {THING}),
    )
    define(
        "disjoint_classes",
        ["other", "class"],
        ((one, no) for one in classes for no in ontology.excluded_by(one)),
    )
    define("declared_domains", ["property", "class"], ((each.iri, each.domain) for each in properties))
    define("declared_ranges", ["property", "class"], ((each.iri, each.range) for each in properties))
    subjects = [
        "SELECT node_name(subject) AS thing, node_name(predicate) AS property "
        f"FROM ({loaded_triples(tables, [TRIPLES])})"
    ]
    if has_table(tables.generation):
        subjects.append(f"SELECT iri, property FROM {MAPPED_FACTS} JOIN nodes ON id = subject")
    tables.execute("""
        CREATE VIEW property_classes AS
        SELECT *, false AS is_range FROM declared_domains UNION ALL SELECT *, true FROM declared_ranges
    """)
    tables.write(f"""
        CREATE TABLE entailed_classes AS
        SELECT DISTINCT thing, implied AS class FROM (
            SELECT thing, class FROM ({" UNION ALL ".join(subjects)}) JOIN declared_domains USING (property)
            UNION SELECT iri, class FROM {FACT.table} JOIN declared_ranges ON property = predicate
                  JOIN nodes ON id = target
            UNION SELECT thing.iri, class.iri FROM {loaded_edges(HAS_TYPE)}
                  JOIN nodes thing ON thing.id = source JOIN resources class ON class.id = target
        ) JOIN class_closure USING (class)
    """)


def drop_clashing_types(wiki: MappedWiki) -> None:
    wiki.tables.execute(f"""
        DELETE FROM page_classes
        WHERE via <> '{LOADED}' AND id IN (SELECT id FROM ({_clashing(_LEARNED_TYPES)}))
    """)
    _entail(wiki, _LEARNED_TYPES)


def drop_clashing_facts(wiki: MappedWiki) -> None:
    """Of two learned facts that clash with each other, the less sure one goes."""
    implied = _IMPLIED_BY_LEARNED_FACTS
    wiki.tables.execute(f"""
        DELETE FROM learned_facts WHERE rowid IN (SELECT fact FROM ({_clashing(implied)}));
        DELETE FROM learned_facts WHERE rowid IN (
            SELECT fact FROM (FROM ({implied}) ANTI JOIN entailed_classes USING (thing, class)) one
            JOIN disjoint_classes USING (class)
            JOIN (SELECT thing, class AS other, max(confidence) AS surest FROM ({implied}) GROUP BY ALL)
                USING (thing, other)
            WHERE surest >= confidence)
    """)
    _entail(wiki, implied)


def coarse_verdicts() -> str:
    """SQL for each `thing` and coarse `class` that `is_known` already, or else must not be stated of it.

    A coarse class must be above or below all that a page has: in the ontology a museum is no place.
    """
    coarse = ", ".join(f"('{kind}', '{expand(name)}')" for kind, name in CLASS_NAMES.items())
    candidates = """
        SELECT thing, kind, implied AS class FROM (SELECT DISTINCT thing FROM entailed_classes)
        CROSS JOIN (FROM coarse JOIN class_closure USING (class)
                    WHERE implied IN (SELECT class FROM disjoint_classes))
    """
    return f"""
        WITH coarse(kind, class) AS (VALUES {coarse}),
        typed AS MATERIALIZED (SELECT iri AS thing, class FROM pages JOIN page_classes USING (id)),
        known AS MATERIALIZED (SELECT thing, kind FROM typed JOIN coarse USING (class))
        SELECT thing, kind AS class, true AS is_known FROM known
        UNION SELECT thing, 'MISC', false FROM known
        UNION SELECT thing, kind, false FROM (
            SELECT thing, kind, typed.class AS superclass, coarse.class
            FROM typed CROSS JOIN (FROM coarse WHERE kind <> 'MISC') coarse
        ) ANTI JOIN superclasses USING (class, superclass) ANTI JOIN known USING (thing, kind)
        UNION SELECT thing, kind, false FROM ({_clashing(candidates)})
    """


def _clashing(implied: str) -> str:
    """SQL for the rows of `thing` and `class` that add a clash to those among the loaded facts."""
    return f"""
        FROM (FROM ({implied}) ANTI JOIN entailed_classes USING (thing, class))
        JOIN disjoint_classes USING (class)
        SEMI JOIN (SELECT thing, class AS other FROM entailed_classes) USING (thing, other)
    """


def _entail(wiki: MappedWiki, implied: str) -> None:
    wiki.tables.execute(f"""
        INSERT INTO entailed_classes
        SELECT DISTINCT thing, class FROM ({implied}) ANTI JOIN entailed_classes USING (thing, class)
    """)
