"""The step that finds properties for keys, and the facts that they give."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import Any

import pyarrow as pa

from kg.algorithms.unmapped.keys.agreement import compare_with_known
from kg.algorithms.unmapped.keys.candidates import CandidateFinder, Candidates
from kg.algorithms.unmapped.keys.classifier import KeyClassifier
from kg.algorithms.unmapped.keys.facts import learn_facts
from kg.algorithms.unmapped.keys.names import captioned_key
from kg.algorithms.unmapped.keys.pages import propose_mappings
from kg.algorithms.unmapped.keys.precedents import Precedent, mapped_properties, precedents_of, unused_keys
from kg.algorithms.unmapped.keys.properties import Labels
from kg.algorithms.unmapped.keys.rules import RuleMaker
from kg.algorithms.unmapped.keys.samples import UsedKey, used_keys
from kg.algorithms.unmapped.keys.templates import KnownTemplate, known_templates
from kg.algorithms.unmapped.kinds import PROPERTY
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import settle
from kg.indexes.dictionary.counting import PARALLELS
from kg.loaders.mappings.rules import MappingRule
from kg.schema.rdf import term
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.text.patterns import folded

_LEAST_FOR_REVIEW = 0.3
_MOST_EXAMPLES = 10_000
_MOST_UNUSED = 3000
_KEYS_AT_ONCE = 4096
_PROPOSED = pa.schema(
    dict.fromkeys(("template", "key", "property", "evidence"), pa.string())
    | {"confidence": pa.float64(), "count": pa.int64(), "precedent": pa.int32()}
)


def map_keys(wiki: MappedWiki) -> None:
    """Add findings of the kind `PROPERTY`, the `learned_facts`, and the `proposed_mappings`.

    The classes of templates must be settled.
    """
    templates = known_templates(wiki)
    precedents = precedents_of(templates)
    _define_mapped_classes(wiki, templates)
    classes = [(each.name, each.likely_class) for each in templates]
    wiki.keep("properties", ["proposed_properties"], lambda: _guess(wiki, templates, precedents), classes)
    wiki.tables.execute(f"""
        INSERT INTO findings BY NAME
        SELECT '{PROPERTY.name}' AS kind, * EXCLUDE (precedent) FROM proposed_properties
    """)
    settle(wiki, PROPERTY)

    maker = RuleMaker(wiki.ontology, precedents, wiki.kb.manifest.site(wiki.kb.lang).language_tag)
    added: dict[KnownTemplate, list[MappingRule]] = defaultdict(list)
    for template, name, iri, precedent in _stated(wiki, templates):
        added[template] += maker.rules(name, iri, None if precedent is None else precedents[precedent])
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


def _guess(wiki: MappedWiki, templates: Sequence[KnownTemplate], precedents: Sequence[Precedent]) -> None:
    places: dict[Precedent | None, int] = {each: place for place, each in enumerate(precedents)}
    rows, partners = {}, set()
    for found, place, confidence in _best_candidates(wiki, templates, precedents):
        key, precedent = found.key, found.precedents[place]
        row = _finding(found, place, confidence) | {"precedent": places.get(precedent)}
        rows[key.template, folded(key.key)] = row
        if precedent and confidence >= wiki.threshold:
            partners |= {(key.template, other) for other in precedent.partners() - {folded(key.key)}}
    # The inches that are added to feet are no height by themselves.
    alone = [row for key, row in rows.items() if key not in partners and not _is_caption(key[0], row, rows)]
    wiki.define("proposed_properties", pa.Table.from_pylist(alone, _PROPOSED))


def _is_caption(
    template: KnownTemplate, row: dict[str, Any], proposed: Container[tuple[KnownTemplate, str]]
) -> bool:
    other = captioned_key(row["key"], row["property"])
    return other is not None and bool(template.keys.find(other) or (template, folded(other)) in proposed)


def _best_candidates(
    wiki: MappedWiki, templates: Sequence[KnownTemplate], precedents: Sequence[Precedent]
) -> Iterator[tuple[Candidates, int, float]]:
    """For each unmapped key of this wiki, with its place and its confidence."""
    keys = used_keys(wiki, templates)
    if not any(_is_wanted(wiki, key) for key in keys):
        return
    compare_with_known(wiki, keys)
    finder = CandidateFinder(wiki.ontology, _labels(wiki), _english_titles(wiki, keys), precedents, keys)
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
    template = key.template
    is_taught = template.mapping.lang == wiki.kb.lang and not template.is_of_other_things
    return is_taught and not template.keys.find(key.key)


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


def _english_titles(wiki: MappedWiki, keys: Sequence[UsedKey]) -> dict[tuple[str, str], str]:
    """By wiki and folded key, the English counterpart of the page that has the key for its title."""
    wiki.define("key_names", pa.table({"name": sorted({folded(key.key) for key in keys})}))
    rows = wiki.tables.execute(f"""
        SELECT own.lang, name, min(split_part(parallel.title, ' (', 1))
        FROM (FROM ({PARALLELS}) WHERE lang = 'en') parallel JOIN (
            SELECT id, lang, name FROM pages JOIN key_names ON name = folded(title) WHERE lang <> 'en'
        ) own ON own.id = page GROUP BY ALL
    """).fetchall()
    return {(lang, name): title for lang, name, title in rows}


def _finding(found: Candidates, place: int, confidence: float) -> dict[str, Any]:
    key, precedent = found.key, found.precedents[place]
    evidence = [f"One of its values is “{key.example}”."]
    if precedent:
        others = [f"“{each}”" for each in precedent.rules[0].keys[1:] if each]
        together = f", together with {', '.join(others)}" if others else ""
        evidence.append(f"Editors map “{precedent.key}” so in {precedent.template.name}{together}.")
    if agreeing := key.agreements.get(found.properties[place]):
        evidence.append(f"Known facts agree with {agreeing:.0%} of a sample.")
    return {
        "template": key.template.name,
        "key": key.key,
        "property": found.properties[place],
        "confidence": confidence,
        "count": key.count,
        "evidence": " ".join(evidence),
    }


def _stated(
    wiki: MappedWiki, templates: Sequence[KnownTemplate]
) -> Iterator[tuple[KnownTemplate, str, str, int | None]]:
    """A reviewer's answer may be for a key that has since been mapped, or name a term that is gone."""
    query = f"""
        SELECT DISTINCT number, key, property, precedent
        FROM findings LEFT JOIN (SELECT template, key, property, precedent FROM proposed_properties)
            USING (template, key, property)
        JOIN template_names ON folded(name) = folded(findings.template)
        WHERE kind = '{PROPERTY.name}' AND is_stated AND lang = $1 ORDER BY ALL
    """
    for number, key, iri, precedent in wiki.tables.execute(query, [wiki.kb.lang]).fetchall():
        if iri in wiki.ontology.properties and not templates[number].keys.find(key):
            yield templates[number], key, iri, precedent
