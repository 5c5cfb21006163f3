"""Applies the proposed rules to the articles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pyarrow as pa

from kg.algorithms.unmapped.keys.cautious import CautiousReader
from kg.algorithms.unmapped.keys.templates import KnownTemplate
from kg.algorithms.unmapped.kinds import PROPERTY
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.loaders.mappings.applying import apply_mappings
from kg.loaders.mappings.files import MappingPage
from kg.loaders.mappings.rules import MappingRule
from kg.loaders.mappings.writing import write_mapping
from kg.schema.graph import ARTICLE
from kg.schema.rdf import expand
from kg.stores.mapped import MAPPED_FACTS, has_table
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples

_NAME = expand("foaf:name")
_OF_A_POINT = tuple(map(expand, ("georss:point", "geo:lat", "geo:long")))
_PICTURES = tuple(map(expand, ("foaf:depiction", "dbo:picture")))
# One that more pages have is a placeholder, or a flag.
_MOST_PAGES_OF_A_PICTURE = 2


def learn_facts(
    wiki: MappedWiki, templates: Sequence[KnownTemplate], added: Mapping[KnownTemplate, Sequence[MappingRule]]
) -> None:
    """Only facts of an article's own subject are kept: other things have no name that would last."""
    if not added:
        return
    # All templates take part, with their classes and names, so that a film is told from its soundtrack.
    pages = [
        MappingPage(wiki.kb.lang, each.name, _with_only(each, added.get(each, ())))
        for each in templates
        if each.has_class
    ]
    apply_mappings(wiki.tables, pages, wiki.ontology, CautiousReader)

    functional = [iri for iri, each in wiki.ontology.properties.items() if each.is_functional]
    functional += _OF_A_POINT
    wiki.define("functional", pa.table({"property": pa.array(functional, pa.string())}))
    wiki.tables.execute(
        f"""
        INSERT INTO learned_facts BY NAME
        SELECT subject, fact.property, finding.template, finding.key, confidence, CASE
            WHEN object IS NOT NULL THEN iri_term(object)
            WHEN language IS NOT NULL THEN text_term(fact.value, language)
            ELSE quoted(fact.value) || '^^' || iri_term(datatype) END AS object
        FROM ({_new_facts(wiki)}) fact
        JOIN (FROM template_names WHERE lang = $1) names ON name = fact.template
        JOIN (FROM findings WHERE kind = '{PROPERTY.name}' AND is_stated) finding
            ON (folded(finding.template), folded(finding.key)) = (folded(names.template), folded(fact.key))
        QUALIFY row_number() OVER (
            PARTITION BY subject, fact.property, fact.object, fact.value
            ORDER BY confidence DESC, finding.template, finding.key) = 1
        """,
        [wiki.kb.lang],
    )


def _with_only(template: KnownTemplate, added: Sequence[MappingRule]) -> str:
    of_subject = [rule for rule in added if not rule.nodes]
    cases = tuple(
        replace(case, rules=(*(rule for rule in case.rules if rule.property.iri == _NAME), *of_subject))
        for case in template.mapping.cases
    )
    return write_mapping(replace(template.mapping, cases=cases))


def _new_facts(wiki: MappedWiki) -> str:
    documents = wiki.tables.with_documents(ARTICLE, ["coordinates"])
    unplaced = f"""
        FROM applied_facts WHERE property NOT IN {_OF_A_POINT}
            OR page NOT IN (SELECT id FROM ({documents}) WHERE coordinates IS NOT NULL)
    """
    placeholders = f"""
        SELECT property, object FROM applied_facts WHERE property IN {_PICTURES}
        GROUP BY ALL HAVING count(DISTINCT page) > {_MOST_PAGES_OF_A_PICTURE}
    """
    facts = f"""
        FROM (FROM ({unplaced}) ANTI JOIN ({placeholders}) USING (property, object)) fact
        SEMI JOIN pages ON (id, iri) = (page, subject) ANTI JOIN (
            SELECT node_name(subject) AS subject, node_name(predicate) AS property,
                   if(starts_with(object, '"'), literal_text(object), node_name(object)) AS said
            FROM ({loaded_triples(wiki.tables, [TRIPLES])})
            WHERE node_name(predicate) IN (SELECT property FROM applied_facts)
        ) loaded ON (loaded.subject, loaded.property, loaded.said)
            = (fact.subject, fact.property, coalesce(fact.object, fact.value))
    """
    if not has_table(wiki.kb.generation):
        return facts
    return f"""
        {facts} ANTI JOIN (
            SELECT page, property, coalesce(iri, value) AS said, property IN (FROM functional) AS is_only
            FROM {MAPPED_FACTS} LEFT JOIN nodes ON id = object WHERE subject = page
        ) known ON (known.page, known.property) = (fact.page, fact.property)
            AND (is_only OR said = coalesce(fact.object, fact.value))
    """
