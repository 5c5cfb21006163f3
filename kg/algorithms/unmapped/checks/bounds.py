"""Finds for each property a range and a domain that are finer than the ontology's."""

from __future__ import annotations

from kg.algorithms.unmapped.checks.families import LIKELY, NOUN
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
            WHERE {end} IS NOT NULL AND property = '{PREFIXES["dbo"]}' || local_name(property) GROUP BY ALL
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
        WITH fitting AS (
            SELECT property, class, count(*) AS count, sum(facts) AS facts
            FROM ends JOIN thing_classes USING (thing) GROUP BY ALL HAVING count >= {_FEWEST_THINGS}
        ), of_other_families AS (
            SELECT property, class, count(*) AS against
            FROM (FROM ends ANTI JOIN thing_classes USING (thing)) JOIN (
                SELECT DISTINCT object AS thing, family AS own FROM kindred_facts WHERE sureness >= {LIKELY}
            ) USING (thing)
            JOIN (SELECT property, class, family FROM fitting JOIN class_families USING (class))
                USING (property)
            WHERE own NOT IN (family, '{NOUN}') GROUP BY ALL
        ), depths AS MATERIALIZED (
            SELECT class, count(*) AS depth, list(superclass) AS above FROM superclasses GROUP BY class
        ), deepest AS (
            SELECT property, own, count(*) AS things FROM ends JOIN (
                SELECT thing, arg_max(class, (depth, class)) AS own
                FROM thing_classes JOIN depths USING (class) GROUP BY thing
            ) USING (thing) GROUP BY ALL
        ), decided AS (
            -- What is only known to be an organisation may yet be a university.
            SELECT property, class, sum(things) AS with_class
            FROM fitting JOIN depths USING (class) JOIN deepest USING (property)
            WHERE own = class OR NOT list_contains(above, own) GROUP BY ALL
        ), tallies AS MATERIALIZED (
            SELECT property, class, count, greatest(count, with_class) + coalesce(against, 0) AS typed,
                   facts / all_facts AS coverage
            FROM fitting JOIN decided USING (property, class)
            JOIN (SELECT property, sum(facts) AS all_facts FROM ends GROUP BY ALL) USING (property)
            LEFT JOIN of_other_families USING (property, class)
        )
        SELECT '{kind.name}' AS kind, property, class, count,
               round(count / (typed + 3) * sqrt(coverage), 3) AS confidence,
               format('{{}} of the {{}} things that are known are. The ontology says {{}}.',
                      count, typed, local_name({bound})) AS evidence
        FROM tallies JOIN declared USING (property) JOIN depths USING (class)
        {f"ANTI JOIN ({others}) USING (property, class)" if kind is PROPERTY_DOMAIN else ""}
        WHERE count >= {_LEAST_SHARE} * typed AND confidence >= {least}
          AND ({bound} = '{THING}' OR list_contains(above, {bound}))
          AND (class, {bound}) NOT IN (SELECT superclass, class FROM superclasses)
        QUALIFY row_number() OVER (PARTITION BY property
            ORDER BY confidence >= {float(wiki.threshold)} DESC, depth DESC, count DESC, class) = 1
    """)


def _state_safe(wiki: MappedWiki, kind: FindingKind, bound: str) -> None:
    """An axiom is safe if every thing is known to have the class, and has none that is disjoint with it.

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
        ) USING (property) ANTI JOIN (
            FROM ends JOIN stated USING (property) JOIN disjoint_classes USING (class)
            SEMI JOIN (SELECT thing, class AS other FROM entailed_classes) USING (thing, other)
        ) USING (property)
    """)
