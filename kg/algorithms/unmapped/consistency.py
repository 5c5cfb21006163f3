"""Drops what would put a thing in two disjoint classes, once a reasoner has drawn its conclusions."""

from __future__ import annotations

from kg.algorithms.enrichment.statements import CLASS_NAMES
from kg.algorithms.unmapped.entailment import entailed
from kg.algorithms.unmapped.loaded_classes import LOADED
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import expand


def drop_clashing_types(wiki: MappedWiki) -> None:
    learned = f"FROM page_classes WHERE via <> '{LOADED}'"
    types = f"SELECT id AS claim, iri AS thing, class, confidence FROM pages JOIN ({learned}) USING (id)"
    wiki.tables.execute(f"DELETE {learned} AND id IN ({refused(wiki, types)})")


def drop_clashing_facts(wiki: MappedWiki) -> None:
    types = """
        SELECT learned_facts.rowid AS claim, if(is_range, node_name(object), subject) AS thing, class,
               confidence
        FROM learned_facts JOIN property_classes USING (property)
        WHERE NOT is_range OR starts_with(object, '<')
    """
    wiki.tables.execute(f"DELETE FROM learned_facts WHERE rowid IN ({refused(wiki, types)})")


def refused(wiki: MappedWiki, types: str) -> str:
    """SQL for the claims that would add a clash. What follows from the others is entailed from now on.

    `types` has each `claim` with its `confidence`, and each `thing` that it puts in a `class`. Of two claims
    that clash with each other, the less sure one is refused.
    """
    wiki.tables.write(f"""
        CREATE OR REPLACE TABLE claimed AS
        FROM ({entailed(types)}) ANTI JOIN entailed_classes USING (thing, class)
    """)
    wiki.tables.execute(f"""
        CREATE OR REPLACE TABLE refused AS SELECT DISTINCT claim FROM ({_clashing("FROM claimed")});
        DELETE FROM claimed WHERE claim IN (FROM refused);
        INSERT INTO refused
        SELECT DISTINCT claim FROM claimed JOIN disjoint_classes USING (class)
        JOIN (SELECT thing, class AS other, max(confidence) AS surest FROM claimed GROUP BY ALL)
            USING (thing, other)
        WHERE surest >= confidence;
        INSERT INTO entailed_classes
        SELECT DISTINCT thing, class FROM claimed ANTI JOIN refused USING (claim);
        DROP TABLE claimed
    """)
    return "FROM refused"


def coarse_verdicts() -> str:
    """SQL for each `thing` and coarse `class` that `is_known` already, or else must not be stated of it.

    A coarse class must be above or below all that a page has: in the ontology a museum is no place.
    """
    coarse = ", ".join(f"('{kind}', '{expand(name)}')" for kind, name in CLASS_NAMES.items())
    candidates = """
        SELECT thing, kind, implied AS class FROM (SELECT DISTINCT thing FROM entailed_classes)
        CROSS JOIN (FROM coarse JOIN class_closure USING (class))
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
    """SQL for the rows of `thing` and `class` that add a clash to those that are entailed already."""
    return f"""
        FROM (FROM ({implied}) ANTI JOIN entailed_classes USING (thing, class))
        JOIN disjoint_classes USING (class)
        SEMI JOIN (SELECT thing, class AS other FROM entailed_classes) USING (thing, other)
    """
