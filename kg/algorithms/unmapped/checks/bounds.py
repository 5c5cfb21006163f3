"""Finds ranges and domains that are finer than the ontology's, for its properties and for templates' keys."""

from __future__ import annotations

from kg.algorithms.enrichment.statements import CLASS_NAMES
from kg.algorithms.unmapped.checks.families import LIKELY, NOUN
from kg.algorithms.unmapped.consistency import refused
from kg.algorithms.unmapped.kinds import KEY_RANGE, PROPERTY_DOMAIN, PROPERTY_RANGE, FindingKind
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import settle
from kg.schema.rdf import PREFIXES, expand
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.stores.rdf.ontology import THING

_FEWEST_THINGS = 5
# A property of the ontology is every wiki's, so a few articles prove nothing of it.
_FEWEST_FOR_AN_AXIOM = 30
_MOST, _NEARLY_ALL = 0.6, 0.95
_OWNER = "coalesce(property, template || '|' || key)"
"""What has the range or domain. No key has a bar in its name."""


def refine_bounds(wiki: MappedWiki, least: float) -> None:
    """Add the findings down to the confidence `least`, and the `learned_bounds` of those that are stated."""
    triples = loaded_triples(wiki.tables, [TRIPLES])
    loaded = f"UNION ALL SELECT node_name(predicate), node_name(subject) FROM ({triples})"
    for kind, end, bound in ((PROPERTY_RANGE, "object", "range"), (PROPERTY_DOMAIN, "subject", "domain")):
        ends = f"SELECT property AS owner, {end} AS thing FROM known_facts WHERE {end} IS NOT NULL"
        owners = f"""
            SELECT property AS owner, property, NULL AS template, NULL AS key, {bound} AS declared
            FROM declared WHERE property = '{PREFIXES["dbo"]}' || local_name(property)
        """
        _find(wiki, kind, owners, ends, least)
        # A property also has the values of those below it, and of its equivalents.
        reached = f"""
            SELECT implied AS owner, thing FROM ({ends} {loaded if kind is PROPERTY_DOMAIN else ""})
            JOIN property_closure ON property = owner
        """
        _state(wiki, kind, bound, reached)

    values = "FROM (SELECT *, NULL::VARCHAR AS property FROM infobox_values WHERE template <> '')"
    owners = f"SELECT DISTINCT {_OWNER} AS owner, property, template, key, '{THING}' AS declared {values}"
    _find(
        wiki,
        KEY_RANGE,
        owners,
        f"SELECT {_OWNER} AS owner, link AS thing {values} WHERE link NOT NULL",
        least,
    )
    _state(wiki, KEY_RANGE, "range", f"SELECT {_OWNER} AS owner, coalesce(link, text) AS thing {values}")


def _find(wiki: MappedWiki, kind: FindingKind, owners: str, ends: str, least: float) -> None:
    """The deepest class that nearly all have, and any deeper one that most have.

    The confidence grows with the evidence for a majority, and falls with the things that have no class.
    """
    wiki.tables.write(f"""
        CREATE OR REPLACE TABLE ends AS SELECT owner, thing, count(*) AS facts FROM ({ends}) GROUP BY ALL
    """)
    coarse = tuple(map(expand, CLASS_NAMES.values()))
    left_out = {
        PROPERTY_RANGE: "",
        # Editors may give the property to a class of which this wiki has no article.
        PROPERTY_DOMAIN: """ANTI JOIN (
            SELECT owner, tallies.class FROM mapped_classes JOIN tallies ON owner = property
            ANTI JOIN superclasses above ON (above.class, superclass) = (described, tallies.class)
        ) USING (owner, class)""",
        # The rows of the kind `range` say that much.
        KEY_RANGE: f"""ANTI JOIN (
            SELECT superclass AS class FROM superclasses WHERE class IN {coarse}
        ) USING (class)""",
    }
    wiki.tables.execute(f"""
        INSERT INTO findings BY NAME
        WITH fitting AS (
            SELECT owner, class, count(*) AS count, sum(facts) AS facts
            FROM ends JOIN thing_classes USING (thing) SEMI JOIN tree USING (class)
            GROUP BY ALL HAVING count >= {_FEWEST_THINGS}
        ), without_class AS (
            SELECT owner, own, count(*) AS things
            FROM (FROM ends ANTI JOIN thing_classes USING (thing)) JOIN (
                SELECT DISTINCT object AS thing, family AS own FROM kindred_facts WHERE sureness >= {LIKELY}
            ) USING (thing) GROUP BY ALL
        ), of_other_families AS (
            SELECT owner, class, sum(things) AS against
            FROM fitting JOIN class_families USING (class) JOIN without_class USING (owner)
            WHERE own NOT IN (family, '{NOUN}') GROUP BY ALL
        ), depths AS MATERIALIZED (
            SELECT class, count(*) AS depth, list(superclass) AS above FROM superclasses GROUP BY class
        ), deepest AS (
            SELECT owner, own, count(*) AS things FROM ends JOIN (
                SELECT thing, arg_max(class, (depth, class)) AS own
                FROM thing_classes JOIN depths USING (class) GROUP BY thing
            ) USING (thing) GROUP BY ALL
        ), decided AS (
            -- What is only known to be an organisation may yet be a university.
            SELECT owner, class, sum(things) AS with_class
            FROM fitting JOIN depths USING (class) JOIN deepest USING (owner)
            WHERE own = class OR NOT list_contains(above, own) GROUP BY ALL
        ), tallies AS MATERIALIZED (
            SELECT owner, class, count, greatest(count, with_class) + coalesce(against, 0) AS typed,
                   facts / all_facts AS coverage
            FROM fitting JOIN decided USING (owner, class)
            JOIN (SELECT owner, sum(facts) AS all_facts FROM ends GROUP BY ALL) USING (owner)
            LEFT JOIN of_other_families USING (owner, class)
        )
        SELECT '{kind.name}' AS kind, property, template, key, class, count,
               round((1 - exp(-((count - typed / 2) ** 2) / typed)) * coverage ** 0.25, 3) AS confidence,
               format('{{}} of the {{}} things that are known are.', count, typed)
                   || if(property IS NULL, '', ' The ontology says ' || local_name(declared) || '.')
                   AS evidence
        FROM tallies JOIN ({owners}) USING (owner) JOIN depths USING (class) {left_out[kind]}
        WHERE count >= {_MOST} * typed AND confidence >= {least}
          AND (declared = '{THING}' OR list_contains(above, declared))
          AND (class, declared) NOT IN (SELECT superclass, class FROM superclasses)
        QUALIFY row_number() OVER (PARTITION BY owner, count >= {_NEARLY_ALL} * typed
            ORDER BY confidence >= {float(wiki.threshold)} DESC, depth DESC, count DESC, class) = 1
    """)
    settle(wiki, kind)


def _state(wiki: MappedWiki, kind: FindingKind, bound: str, reached: str) -> None:
    """An axiom is safe if every thing that it would reach is known to have the class, and none clashes."""
    stated = f"SELECT {_OWNER} AS owner, * FROM findings WHERE kind = '{kind.name}' AND is_stated"
    wiki.tables.write(f"""
        CREATE OR REPLACE TABLE reached AS
        SELECT DISTINCT owner AS claim, thing, class, confidence
        FROM ({reached}) JOIN ({stated}) USING (owner)
    """)
    wiki.tables.execute(f"""
        CREATE OR REPLACE TABLE unsafe AS
        SELECT claim FROM reached ANTI JOIN thing_classes USING (thing, class)
        UNION SELECT owner FROM ({stated}) WHERE property IS NOT NULL AND count < {_FEWEST_FOR_AN_AXIOM}
    """)
    clashing = refused(wiki, "FROM reached ANTI JOIN unsafe USING (claim)")
    is_axiom = f"{_OWNER} NOT IN (FROM unsafe UNION {clashing})"
    wiki.tables.execute(f"""
        INSERT INTO learned_bounds BY NAME
        SELECT property, template, key, class, confidence, count,
               if({is_axiom}, '{expand(f"rdfs:{bound}")}', '{expand(f"schema:{bound}Includes")}') AS predicate
        FROM ({stated});
        UPDATE findings SET evidence = evidence || if({is_axiom},
            ' It holds for all, and is safe as an axiom.', ' It is not safe as an axiom.')
        WHERE kind = '{kind.name}' AND is_stated
    """)
