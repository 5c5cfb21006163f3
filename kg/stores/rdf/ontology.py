"""The classes and properties that the loaded RDF files declare, such as those of DBpedia's ontology."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from kg.schema.rdf import DATATYPES, PREFIXES, expand, term
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.stores.tables import Tables

THING = expand("owl:Thing")

_CLASS_KINDS = ("owl:Class", "rdfs:Class")
_PROPERTY_KINDS = ("owl:ObjectProperty", "owl:DatatypeProperty", "rdf:Property", "owl:FunctionalProperty")
_AXIOMS = ("rdfs:subClassOf", "owl:equivalentClass", "owl:disjointWith", "rdfs:domain", "rdfs:range")
_LITERALS = (PREFIXES["xsd"], DATATYPES, expand("rdf:langString"), expand("rdfs:Literal"))
# Mappings use these, and DBpedia's file leaves them to their own vocabularies.
_BORROWED = {
    "rdf:langString": """
        foaf:name foaf:nick foaf:givenName foaf:familyName foaf:surname foaf:gender rdfs:label rdfs:comment
        skos:prefLabel skos:altLabel dct:description
    """,
    "xsd:string": """
        dc:description dc:type dc:title dc:identifier dc:subject dc:publisher dc:language dc:creator dc:rights
        skos:notation dct:identifier georss:point
    """,
    "xsd:float": "geo:lat geo:long",
    "xsd:date": "dct:created dct:modified",
    "foaf:Document": "foaf:homepage foaf:page",
    "foaf:Image": "foaf:depiction foaf:img foaf:logo foaf:thumbnail",
    "owl:Thing": """
        rdfs:seeAlso owl:differentFrom owl:sameAs dct:references dct:subject dct:spatial dct:temporal
        dct:source foaf:based_near
    """,
}
_BORROWED_CLASSES = ("owl:Thing", "geo:SpatialThing", "skos:Concept", "foaf:Document", "foaf:Image")


@dataclass(frozen=True)
class OntologyProperty:
    iri: str
    domain: str = THING
    range: str = THING
    """A class, or a datatype."""
    is_functional: bool = False
    """Whether a thing has one value at most."""

    @cached_property
    def has_literals(self) -> bool:
        return self.range.startswith(_LITERALS)

    @property
    def unit(self) -> str | None:
        """DBpedia's name for it, such as `centimetre`, if the range is one."""
        return self.range.removeprefix(DATATYPES) if self.range.startswith(DATATYPES) else None


class LoadedOntology:
    """Classes and properties are named by their IRIs."""

    def __init__(self, triples: Iterable[tuple[str, str, str]]) -> None:
        self._said: dict[str, dict[str, list[str]]] = defaultdict(dict)
        self._kinds: dict[str, set[str]] = defaultdict(set)
        typing = expand("rdf:type")
        for subject, predicate, value in triples:
            if predicate == typing:
                self._kinds[value].add(subject)
            else:
                self._said[predicate].setdefault(subject, []).append(value)
        self._types: dict[str, frozenset[str]] = {}

    @cached_property
    def is_empty(self) -> bool:
        return not self._of_kinds(*_CLASS_KINDS, *_PROPERTY_KINDS)

    @cached_property
    def classes(self) -> frozenset[str]:
        return frozenset(self._of_kinds(*_CLASS_KINDS) | set(map(expand, _BORROWED_CLASSES)))

    @cached_property
    def properties(self) -> Mapping[str, OntologyProperty]:
        found = {
            expand(name): OntologyProperty(expand(name), range=expand(kind))
            for kind, names in _BORROWED.items()
            for name in names.split()
        }
        functional, of_data = self._of_kinds("owl:FunctionalProperty"), self._of_kinds("owl:DatatypeProperty")
        domains, ranges = self._said[expand("rdfs:domain")], self._said[expand("rdfs:range")]
        text = expand("xsd:string")
        for iri in sorted(self._of_kinds(*_PROPERTY_KINDS) - set(found)):
            found[iri] = OntologyProperty(
                iri,
                min(domains.get(iri, [THING])),
                min(ranges.get(iri, [text if iri in of_data else THING])),
                iri in functional,
            )
        return found

    def superclasses(self, iri: str) -> list[str]:
        """The direct ones."""
        return self._values("rdfs:subClassOf", iri)

    def equivalents(self, iri: str) -> list[str]:
        return self._values("owl:equivalentClass", iri)

    def types(self, iri: str) -> frozenset[str]:
        """Every class that a member of this one is in: itself, all above it, and their equivalents."""
        if iri not in self._types:
            found, level = {THING}, {iri}
            while level:
                found |= level
                level = {up for each in level for up in self.superclasses(each) + self.equivalents(each)}
                level -= found
            self._types[iri] = frozenset(found)
        return self._types[iri]

    def are_disjoint(self, one: str, other: str) -> bool:
        """Whether the ontology says that nothing is in both."""
        return not self.excluded_by(one).isdisjoint(self.types(other))

    def excluded_by(self, iri: str) -> set[str]:
        """The classes that are declared disjoint with this one, or with one above it."""
        return {other for each in self.types(iri) for other in self._disjoint.get(each, ())}

    def specialisations(self, iri: str) -> list[OntologyProperty]:
        """The forms of a property that have a unit for one class, as `dbo:Person/height` has centimetres."""
        return self._specialisations.get(iri, [])

    @cached_property
    def _specialisations(self) -> dict[str, list[OntologyProperty]]:
        found = defaultdict(list)
        for each in self.properties.values():
            if each.unit and each.iri.startswith(f"{each.domain}/"):
                found[PREFIXES["dbo"] + each.iri.rpartition("/")[2]].append(each)
        return found

    @cached_property
    def _disjoint(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for one, others in self._said[expand("owl:disjointWith")].items():
            for other in others:
                found[one].add(other)
                found[other].add(one)
        return found

    def _values(self, predicate: str, iri: str) -> list[str]:
        return self._said[expand(predicate)].get(iri, [])

    def _of_kinds(self, *kinds: str) -> set[str]:
        return set().union(*(self._kinds[expand(kind)] for kind in kinds))


def read_ontology(tables: Tables) -> LoadedOntology:
    """It is empty if no loaded file declares a class or a property."""
    if not (triples := loaded_triples(tables, [TRIPLES])):
        return LoadedOntology([])
    kinds, axioms = (tuple(map(term, names)) for names in (_CLASS_KINDS + _PROPERTY_KINDS, _AXIOMS))
    rows = tables.execute(f"""
        SELECT DISTINCT subject[2:-2], predicate[2:-2], object[2:-2] FROM ({triples})
        WHERE (predicate IN {axioms} OR (predicate = '{term("rdf:type")}' AND object IN {kinds}))
          AND starts_with(subject, '<') AND starts_with(object, '<')
    """)
    return LoadedOntology(rows.fetchall())
