"""The facts, mapped and learned, that ranges and errors are found in."""

from __future__ import annotations

from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import FACT, HAS_TYPE
from kg.stores.mapped import MAPPED_FACTS, has_table
from kg.stores.tables import loaded_edges


def define_known_facts(wiki: MappedWiki) -> None:
    """Make `known_facts`, with those of all wikis.

    A fact has a `subject` and `property`, and an `object`, or a `value` with its `datatype`. One from an
    infobox also has its `page`, `template` and `key`, and may be `is_learned`.

    `thing_classes (thing, class, confidence)` leaves out what was learned through ranges, which would
    only bear them out.
    """
    sources = [
        """
        SELECT id AS page, subject, property, if(starts_with(object, '<'), node_name(object), NULL) AS object,
               if(starts_with(object, '"'), literal_text(object), NULL) AS value,
               nullif(node_name(literal_suffix(object)[3:]), '') AS datatype,
               template, key, true AS is_learned
        FROM learned_facts JOIN pages ON iri = subject
        """,
        f"""
        SELECT tail.iri AS subject, predicate AS property, head.iri AS object, false AS is_learned
        FROM {FACT.table} JOIN nodes tail ON tail.id = source JOIN nodes head ON head.id = target
        """,
    ]
    if has_table(wiki.kb.generation):
        sources[-1] += f"""
            ANTI JOIN {MAPPED_FACTS} fact
                ON (fact.subject, fact.property, fact.object) = (source, predicate, target)
        """
        sources.append(f"""
            SELECT page, tail.iri AS subject, property, head.iri AS object, value, datatype, template, key,
                   false AS is_learned
            FROM {MAPPED_FACTS} JOIN nodes tail ON tail.id = subject LEFT JOIN nodes head ON head.id = object
        """)
    wiki.tables.write(f"""
        CREATE TABLE known_facts AS
        FROM ({" UNION ALL BY NAME ".join(sources)}) SEMI JOIN declared USING (property)
    """)
    wiki.tables.write(f"""
        CREATE TABLE thing_classes AS
        SELECT thing, class, max(confidence) AS confidence FROM (
            SELECT iri AS thing, class, confidence FROM page_classes JOIN pages USING (id)
            WHERE via <> 'range' AND confidence >= {float(wiki.threshold)}
            UNION ALL
            SELECT tail.iri, superclass, 1 FROM {loaded_edges(HAS_TYPE)}
            JOIN resources tail ON tail.id = source JOIN resources head ON head.id = target
            JOIN superclasses ON class = head.iri
        ) GROUP BY ALL
    """)
    wiki.tables.execute("CREATE OR REPLACE MACRO local_name(iri) AS regexp_extract(iri, '[^/#]*$')")
