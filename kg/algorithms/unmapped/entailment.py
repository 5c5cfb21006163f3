"""What an OWL reasoner concludes of the things' classes, as far as that can lead to a clash."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import FACT, HAS_TYPE, SAME_AS
from kg.schema.rdf import term
from kg.stores.mapped import MAPPED_FACTS, has_table
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.stores.tables import loaded_edges

_AXIOMS = """
    rdfs:subClassOf owl:equivalentClass owl:disjointWith
    rdfs:subPropertyOf owl:equivalentProperty rdfs:domain rdfs:range
"""


def define_entailment(wiki: MappedWiki) -> None:
    """Make these tables. Only a class that is disjoint with some other is ever `implied` or entailed.

    - `declared (property, domain, range)`, as the ontology has them
    - `disjoint_classes (class, other)`, both ways round
    - `class_closure (class, implied)` and `property_closure (property, implied)`
    - `property_classes (property, class, is_range)`, with the domains and ranges of all that it implies
    - `entailed_classes (thing, class)`, at first of what is loaded
    """
    tables, triples = wiki.tables, loaded_triples(wiki.tables, [TRIPLES])
    declared = [(each.iri, each.domain, each.range) for each in wiki.ontology.properties.values()]
    wiki.define("declared", pa.table(list(zip(*declared, strict=True)), ["property", "domain", "range"]))
    tables.execute(f"""
        CREATE TABLE axioms AS
        SELECT DISTINCT node_name(subject) AS one, predicate, node_name(object) AS other FROM ({triples})
        WHERE predicate IN {tuple(map(term, _AXIOMS.split()))};

        CREATE TABLE disjoint_classes AS SELECT one AS class, other FROM ({_both_ways("owl:disjointWith")});
        CREATE TABLE class_closure AS
        SELECT one AS class, other AS implied FROM ({_closure("rdfs:subClassOf", "owl:equivalentClass")})
        WHERE other IN (SELECT class FROM disjoint_classes);
        CREATE TABLE property_closure AS
        SELECT one AS property, other AS implied
        FROM ({_closure("rdfs:subPropertyOf", "owl:equivalentProperty")});
        CREATE TABLE property_classes AS
        SELECT DISTINCT property, other AS class, predicate = '{term("rdfs:range")}' AS is_range
        FROM property_closure JOIN axioms ON one = implied
        WHERE predicate IN {(term("rdfs:domain"), term("rdfs:range"))}
          AND other IN (SELECT class FROM class_closure)
    """)
    _define_same_things(wiki)
    subjects = f"SELECT node_name(subject) AS thing, node_name(predicate) AS property FROM ({triples})"
    if has_table(tables.generation):
        subjects += f" UNION ALL SELECT iri, property FROM {MAPPED_FACTS} JOIN nodes ON id = subject"
    loaded = f"""
        SELECT thing, class FROM ({subjects}) JOIN property_classes USING (property) WHERE NOT is_range
        UNION SELECT iri, class FROM {FACT.table} JOIN property_classes ON property = predicate
              JOIN nodes ON id = target WHERE is_range
        UNION SELECT thing.iri, class.iri FROM {loaded_edges(HAS_TYPE)}
              JOIN nodes thing ON thing.id = source JOIN resources class ON class.id = target
    """
    tables.write(f"CREATE TABLE entailed_classes AS SELECT DISTINCT thing, class FROM ({entailed(loaded)})")


def entailed(typed: str) -> str:
    """SQL for all that follows from rows of `thing` and `class`. Their other columns are kept."""
    return f"""
        WITH above AS MATERIALIZED (
            SELECT typed.* REPLACE (implied AS class) FROM ({typed}) typed JOIN class_closure USING (class)
        )
        FROM above UNION ALL SELECT above.* REPLACE (same AS thing) FROM above JOIN same_things USING (thing)
    """


def _both_ways(predicate: str) -> str:
    said = f"FROM axioms WHERE predicate = '{term(predicate)}'"
    return f"SELECT one, other {said} UNION SELECT other, one {said}"


def _closure(below: str, same: str) -> str:
    """SQL for each term, with itself and each `other` that it implies."""
    return f"""
        WITH RECURSIVE steps AS MATERIALIZED (
            SELECT one, other FROM axioms WHERE predicate = '{term(below)}' UNION ({_both_ways(same)})
        ), reached(one, other) AS (
            SELECT one, one
            FROM (SELECT one FROM axioms UNION SELECT other FROM axioms UNION SELECT property FROM declared)
            UNION SELECT reached.one, steps.other FROM reached JOIN steps ON steps.one = reached.other
        )
        FROM reached
    """


def _define_same_things(wiki: MappedWiki) -> None:
    """Two pages are one thing if a language link joins them, or if both have one to the same page."""
    wiki.tables.write(f"""
        CREATE TABLE same_things AS
        WITH ends AS MATERIALIZED (
            FROM (SELECT source AS id, target FROM {SAME_AS.table}
                  UNION SELECT target, target FROM {SAME_AS.table} SEMI JOIN pages ON id = target)
            QUALIFY count(*) OVER (PARTITION BY target) > 1
        ), named AS MATERIALIZED (SELECT iri, target FROM nodes JOIN ends USING (id))
        SELECT DISTINCT one.iri AS thing, other.iri AS same
        FROM named one JOIN named other USING (target) WHERE one.iri <> other.iri
    """)
