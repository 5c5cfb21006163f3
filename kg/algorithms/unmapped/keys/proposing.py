"""The step that finds properties for keys, and the facts that they give."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import pyarrow as pa

from kg.algorithms.unmapped.keys.agreement import compare_with_known
from kg.algorithms.unmapped.keys.candidates import CandidateFinder, Candidates
from kg.algorithms.unmapped.keys.classifier import KeyClassifier
from kg.algorithms.unmapped.keys.facts import learn_facts
from kg.algorithms.unmapped.keys.pages import propose_mappings
from kg.algorithms.unmapped.keys.precedents import Precedent, mapped_properties, precedents_of, unused_keys
from kg.algorithms.unmapped.keys.properties import Labels
from kg.algorithms.unmapped.keys.rules import RuleMaker
from kg.algorithms.unmapped.keys.samples import UsedKey, used_keys
from kg.algorithms.unmapped.keys.templates import KnownTemplate, known_templates
from kg.algorithms.unmapped.kinds import PROPERTY
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import settle
from kg.loaders.mappings.rules import MappingRule
from kg.schema.rdf import term
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.text.patterns import folded

_LEAST_FOR_REVIEW = 0.3
_MOST_EXAMPLES = 10_000
_MOST_UNUSED = 3000
_KEYS_AT_ONCE = 4096


def map_keys(wiki: MappedWiki) -> None:
    """Add findings of the kind `PROPERTY`, the `learned_facts`, and the `proposed_mappings`.

    The classes of templates must be settled.
    """
    templates = known_templates(wiki)
    precedents = precedents_of(templates)
    _define_mapped_classes(wiki, templates)
    rows, nearest = [], {}
    for found, place, confidence in _best_candidates(wiki, templates, precedents):
        key, iri = found.key, found.properties[place]
        nearest[key.template, folded(key.key), iri] = found.precedents[place]
        rows.append(_finding(found, place, confidence))
    if rows:
        wiki.define("found_properties", pa.Table.from_pylist(rows))
        wiki.tables.execute("INSERT INTO findings BY NAME FROM found_properties")
    settle(wiki, PROPERTY)

    maker = RuleMaker(wiki.ontology, precedents, wiki.kb.manifest.site(wiki.kb.lang).language_tag)
    added: dict[KnownTemplate, list[MappingRule]] = defaultdict(list)
    for template, name, iri in _stated(wiki, templates):
        added[template] += maker.rules(name, iri, nearest.get((template, folded(name), iri)))
    own = [each for each in templates if each.mapping.lang == wiki.kb.lang]
    propose_mappings(wiki, own, added)
    learn_facts(wiki, own, added)


def _define_mapped_classes(wiki: MappedWiki, templates: Sequence[KnownTemplate]) -> None:
    """Make `mapped_classes`: each `property`, with each class that a mapping `described` by it."""
    pairs = {
        (rule.property.iri, rule.nodes[-1].node_class if rule.nodes else case.mapped_class)
        for template in templates
        for case in template.mapping.cases
        for rule in case.rules
    }
    columns = pa.struct({"property": pa.string(), "described": pa.string()})
    wiki.define("mapped_classes", pa.Table.from_struct_array(pa.array(pairs, columns)))


def _best_candidates(
    wiki: MappedWiki, templates: Sequence[KnownTemplate], precedents: Sequence[Precedent]
) -> Iterator[tuple[Candidates, int, float]]:
    """For each unmapped key of this wiki, with its place and its confidence."""
    keys = used_keys(wiki, templates)
    if not any(_is_wanted(wiki, key) for key in keys):
        return
    compare_with_known(wiki, keys)
    finder = CandidateFinder(wiki.ontology, _labels(wiki), precedents, keys)
    step = 1 + sum(key.template.is_mapped for key in keys) // _MOST_EXAMPLES
    taught = [key for key in keys if key.template.is_mapped and key.template.number % step == 0]
    unused = unused_keys(precedents, keys)
    unused = unused[:: 1 + len(unused) // _MOST_UNUSED]
    examples = [*finder.find(taught), *finder.find(unused)]
    classifier = KeyClassifier(examples, mapped_properties(precedents, taught + unused))

    seen = set(taught)
    rest = finder.find([key for key in keys if key not in seen and key.template.mapping.lang == wiki.kb.lang])
    for source in (iter(examples), rest):
        wanted = (each for each in source if each.properties and _is_wanted(wiki, each.key))
        while batch := list(islice(wanted, _KEYS_AT_ONCE)):
            for found, confidences in zip(batch, classifier.confidences(batch), strict=True):
                if confidences.max() >= min(_LEAST_FOR_REVIEW, wiki.threshold):
                    yield found, int(confidences.argmax()), round(float(confidences.max()), 3)


def _is_wanted(wiki: MappedWiki, key: UsedKey) -> bool:
    return key.template.mapping.lang == wiki.kb.lang and not key.template.keys.find(key.key)


def _labels(wiki: MappedWiki) -> Labels:
    """Those of the ontology's terms, in the language of each wiki."""
    wiki.define("terms", pa.table({"iri": sorted({*wiki.ontology.classes, *wiki.ontology.properties})}))
    rows = wiki.tables.execute(f"""
        SELECT DISTINCT literal_suffix(object)[2:], node_name(subject) AS iri, literal_text(object)
        FROM ({loaded_triples(wiki.tables, [TRIPLES])})
        WHERE predicate = '{term("rdfs:label")}' AND iri IN (FROM terms) ORDER BY ALL
    """).fetchall()
    return {
        site.lang: [(iri, label) for tag, iri, label in rows if tag == site.language_tag.partition("-")[0]]
        for site in wiki.kb.manifest.sites
    }


def _finding(found: Candidates, place: int, confidence: float) -> dict[str, Any]:
    key, precedent = found.key, found.precedents[place]
    evidence = [f"One of its values is “{key.example}”."]
    if precedent:
        evidence.append(f"Editors map “{precedent.key}” so in {precedent.template.name}.")
    if agreeing := key.agreements.get(found.properties[place]):
        evidence.append(f"Known facts agree with {agreeing:.0%} of a sample.")
    return {
        "kind": PROPERTY.name,
        "template": key.template.name,
        "key": key.key,
        "property": found.properties[place],
        "confidence": confidence,
        "count": key.count,
        "evidence": " ".join(evidence),
    }


def _stated(wiki: MappedWiki, templates: Sequence[KnownTemplate]) -> Iterator[tuple[KnownTemplate, str, str]]:
    """A reviewer's answer may be for a key that has since been mapped, or name a term that is gone."""
    query = f"""
        SELECT DISTINCT number, key, property
        FROM template_names JOIN findings ON folded(name) = folded(findings.template)
        WHERE kind = '{PROPERTY.name}' AND is_stated AND lang = $1 ORDER BY ALL
    """
    for number, key, iri in wiki.tables.execute(query, [wiki.kb.lang]).fetchall():
        if iri in wiki.ontology.properties and not templates[number].keys.find(key):
            yield templates[number], key, iri
