"""Compares the sampled values of keys with the types and facts that are known."""

from __future__ import annotations

from collections.abc import Sequence

import pyarrow as pa

from kg.algorithms.unmapped.keys.samples import UsedKey
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import REDIRECTS_TO, SAME_AS
from kg.schema.rdf import PREFIXES
from kg.stores.mapped import MAPPED_FACTS, has_table
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples

_LEAST_OVERLAP = 0.02


def compare_with_known(wiki: MappedWiki, keys: Sequence[UsedKey]) -> None:
    """Fill in their `classes`, `overlaps` and `agreements`."""
    execute = wiki.tables.execute
    wiki.define(
        "sampled_keys",
        pa.table({"place": range(len(keys)), "number": [each.template.number for each in keys]}),
    )
    linked = f"""
        SELECT place, coalesce(target, named.id) AS id
        FROM sampled_values JOIN pages own ON own.id = page
        JOIN pages named ON (named.lang, named.namespace, named.title) = (own.lang, own.namespace, value)
        LEFT JOIN {REDIRECTS_TO.table} ON source = named.id WHERE is_page
    """
    for place, iri, share in execute(f"""
        SELECT place, class, count(*) / max(count(*)) OVER (PARTITION BY place)
        FROM page_classes JOIN ({linked}) USING (id) GROUP BY place, class
    """).fetchall():
        keys[place].classes[iri] = share
    _define_known_values(wiki)
    execute("""
        CREATE OR REPLACE VIEW sampled AS
        SELECT *, 1 / count(*) OVER (PARTITION BY place) AS weight
        FROM sampled_values JOIN sampled_keys USING (place)
    """)
    for place, iri, share in execute(f"""
        SELECT place, property, sum(weight * part) FROM (
            SELECT place, property, weight, 1 / count(*) OVER (PARTITION BY place, value) AS part
            FROM (SELECT place, number, value, sum(weight) AS weight FROM sampled GROUP BY ALL) sampled
            JOIN (SELECT DISTINCT value, property, number FROM known_values) known USING (value)
            WHERE known.number <> sampled.number
        ) GROUP BY ALL HAVING sum(weight * part) > {_LEAST_OVERLAP}
    """).fetchall():
        keys[place].overlaps[iri] = round(share, 6)
    for place, iri, share in execute(f"""
        SELECT place, property, sum(weight) FROM (
            SELECT DISTINCT place, page, value, property, weight
            FROM sampled JOIN (
                FROM known_values
                UNION ALL SELECT source, property, number, value
                          FROM {SAME_AS.table} JOIN known_values ON page = target
                UNION ALL SELECT target, property, number, value
                          FROM {SAME_AS.table} JOIN known_values ON page = source
            ) known USING (page, value) WHERE known.number <> sampled.number
        ) GROUP BY ALL
    """).fetchall():
        keys[place].agreements[iri] = round(share, 6)


def _define_known_values(wiki: MappedWiki) -> None:
    """Those that were sampled, with their `page`, `property`, and the `number` of the template, if any."""
    known = f"""
        SELECT own.id AS page, node_name(predicate) AS property, -1 AS number,
               if(starts_with(object, '"'), literal_text(object), named.title) AS value
        FROM ({loaded_triples(wiki.tables, [TRIPLES])}) JOIN pages own ON own.iri = node_name(subject)
        LEFT JOIN pages named ON named.iri = node_name(object)
        WHERE starts_with(predicate, '<{PREFIXES["dbo"]}') OR starts_with(predicate, '<{PREFIXES["foaf"]}')
    """
    if has_table(wiki.kb.generation):
        # DBpedia's files repeat what the mappings give, and would let a key agree with itself.
        known = f"""
            FROM ({known}) ANTI JOIN {MAPPED_FACTS} USING (page, property)
            UNION ALL
            SELECT page, property, number, coalesce(named.title, value)
            FROM {MAPPED_FACTS} fact JOIN pages own ON own.id = page
            LEFT JOIN pages named ON named.id = object
            JOIN template_names names ON (names.lang, name) = (own.lang, fact.template) WHERE subject = page
        """
    wiki.tables.write(f"CREATE TABLE known_values AS FROM ({known}) SEMI JOIN sampled_values USING (value)")
