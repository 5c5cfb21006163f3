"""Writes `ontology.owl` as the pages of the mappings wiki, the only form that the framework reads."""

import bz2
import re
from collections import defaultdict
from xml.sax.saxutils import escape

import pyoxigraph

from kg.schema.rdf import DATATYPES, PREFIXES
from kg.stores.rdf.ontology import THING, LoadedOntology
from kg.values.units import dimension_named

_NAMESPACES = {"OntologyClass": 200, "OntologyProperty": 202}


def _name(iri):
    for prefix, start in {
        "": PREFIXES["dbo"],
        **{f"{name}:": start for name, start in PREFIXES.items()},
    }.items():
        if iri.startswith(start):
            return prefix + iri.removeprefix(start)
    return iri.removeprefix(DATATYPES) if iri.startswith(DATATYPES) else None


def _pages(ontology, mappings):
    """`ontology.owl` has lost the dimensions of measures, which the mappings' units tell."""
    specific, ranges = defaultdict(str), {}
    for name, unit in re.findall(r"ontologyProperty *= *(\w+) *\| *unit *= *(\w+)", mappings):
        if dimension := dimension_named(unit):
            ranges.setdefault(PREFIXES["dbo"] + name, dimension)
    for iri in ontology.properties:
        for each in ontology.specialisations(iri):
            if dimension := dimension_named(each.unit):
                ranges[iri] = dimension
                specific[each.domain] += (
                    f"{{{{SpecificProperty|ontologyProperty={_name(iri)}|unit={each.unit}}}}}"
                )
    for iri in ontology.classes - {THING}:
        above = ", ".join(filter(None, map(_name, ontology.superclasses(iri)))) or "owl:Thing"
        yield (
            "OntologyClass",
            _name(iri),
            f"{{{{Class|rdfs:subClassOf={above}|specificProperties={specific[iri]}}}}}",
        )
    for iri, each in ontology.properties.items():
        if "/" not in _name(iri):
            kind = "DatatypeProperty" if each.has_literals else "ObjectProperty"
            functional = "|rdf:type=owl:FunctionalProperty" * each.is_functional
            held = ranges.get(iri) or _name(each.range) or "owl:Thing"
            yield "OntologyProperty", _name(iri), f"{{{{{kind}|rdfs:range={held}{functional}}}}}"


def write_ontology_pages(packed_owl, mappings, path):
    triples = pyoxigraph.parse(
        bz2.decompress(packed_owl.read_bytes()), pyoxigraph.RdfFormat.RDF_XML, lenient=True
    )
    ontology = LoadedOntology(
        (each.subject.value, each.predicate.value, each.object.value) for each in triples
    )
    pages = "".join(
        f"<page><title>{space}:{escape(name)}</title><ns>{_NAMESPACES[space]}</ns><id>{number}</id><revision>"
        f"<id>{number}</id><timestamp>2020-01-01T00:00:00Z</timestamp><text>{escape(text)}</text></revision></page>"
        for number, (space, name, text) in enumerate(_pages(ontology, mappings), 1)
    )
    path.write_text(
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.8/">{pages}</mediawiki>', "utf-8"
    )
