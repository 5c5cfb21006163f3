"""Finds for each property a range and a domain that are finer than the ontology's."""

from __future__ import annotations

from kg.algorithms.unmapped.kinds import PROPERTY_DOMAIN, PROPERTY_RANGE, FindingKind
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import settle
from kg.schema.rdf import PREFIXES, expand, term
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.stores.rdf.ontology import THING

_FEWEST_THINGS = 5
_LEAST_SHARE = 0.95


def refine_bounds(wiki: MappedWiki, least: float) -> None:
    """Add the findings down to the confidence `least`, and the `learned_axioms` of those that are safe."""
    for kind, end, bound in ((PROPERTY_RANGE, "object", "range"), (PROPERTY_DOMAIN, "subject", "domain")):
        wiki.tables.write(f"""
            CREATE OR REPLACE TABLE ends AS
            SELECT property, {end} AS thing, count(*) AS facts FROM known_facts
            WHERE {end} IS NOT NULL AND starts_with(property, '{PREFIXES["dbo"]}') GROUP BY ALL
        """)
        _find(wiki, kind, bound, least)
        settle(wiki, kind)
        _state_safe(wiki, kind, bound)


def _find(wiki: MappedWiki, kind: FindingKind, bound: str, least: float) -> None:
    """The deepest class that nearly all have. The more things have no class, the less sure it is."""
    # Editors may give the property to a class of which this wiki has no article.
    others = """
        SELECT property, tallies.class FROM mapped_classes JOIN tallies USING (property)
        ANTI JOIN superclasses above ON (above.class, superclass) = (described, tallies.class)
    """
    wiki.tables.execute(f"""
        INSERT INTO findings BY NAME
        WITH totals AS (
            SELECT property, count(*) FILTER (is_typed) AS typed,
                   sum(facts) FILTER (is_typed) / sum(facts) AS coverage
            FROM (SELECT *, thing IN (SELECT thing FROM thing_classes) AS is_typed FROM ends) GROUP BY ALL
        ), tallies AS MATERIALIZED (
            SELECT property, class, count(*) AS count FROM ends JOIN thing_classes USING (thing) GROUP BY ALL
        ), depths AS (
            SELECT class, count(*) AS depth, list(superclass) AS above FROM superclasses GROUP BY class
        )
        SELECT '{kind.name}' AS kind, property, class, count,
               round(count / (typed + 3) * coverage ** 0.25, 3) AS confidence,
               format('{{}} of the {{}} things with a class are. The ontology says {{}}.',
                      count, typed, local_name({bound})) AS evidence
        FROM tallies JOIN totals USING (property) JOIN declared USING (property) JOIN depths USING (class)
        {f"ANTI JOIN ({others}) USING (property, class)" if kind is PROPERTY_DOMAIN else ""}
        WHERE count >= greatest({_FEWEST_THINGS}, {_LEAST_SHARE} * typed) AND confidence >= {least}
          AND ({bound} = '{THING}' OR list_contains(above, {bound}))
          AND (class, {bound}) NOT IN (SELECT superclass, class FROM superclasses)
        QUALIFY row_number() OVER (PARTITION BY property ORDER BY depth DESC, count DESC, class) = 1
    """)


def _state_safe(wiki: MappedWiki, kind: FindingKind, bound: str) -> None:
    """An axiom is safe if every thing has the class already, so that a reasoner can infer no false type.

    A property also has the values of those below it and of its equivalents, which were not counted.
    """
    below, same = term("rdfs:subPropertyOf"), term("owl:equivalentProperty")
    wiki.tables.execute(f"""
        INSERT INTO learned_axioms BY NAME
        WITH related AS (
            SELECT node_name(subject) AS one, predicate, node_name(object) AS other
            FROM ({loaded_triples(wiki.tables, [TRIPLES])}) WHERE predicate IN ('{below}', '{same}')
        ), shared AS (
            SELECT other AS property FROM related WHERE one IN (SELECT property FROM known_facts)
            UNION
            SELECT one FROM related
            WHERE predicate = '{same}' AND other IN (SELECT property FROM known_facts)
        ), stated AS (
            FROM findings WHERE kind = '{kind.name}' AND is_stated
        )
        SELECT property AS subject, '{expand(f"rdfs:{bound}")}' AS property,
               iri_term(class) AS object, confidence, count
        FROM stated ANTI JOIN shared USING (property) ANTI JOIN (
            FROM ends JOIN stated USING (property) ANTI JOIN thing_classes USING (thing, class)
        ) USING (property)
    """)
