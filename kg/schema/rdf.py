"""The RDF vocabulary, which is DBpedia's wherever it has a term."""

from __future__ import annotations

import re

PREFIXES = {
    "dbc": "http://dbpedia.org/resource/Category:",
    "dbo": "http://dbpedia.org/ontology/",
    "dbp": "http://dbpedia.org/property/",
    "dbr": "http://dbpedia.org/resource/",
    "dbt": "http://dbpedia.org/resource/Template:",
    "dc": "http://purl.org/dc/elements/1.1/",
    "dct": "http://purl.org/dc/terms/",
    "dcterms": "http://purl.org/dc/terms/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "geo": "http://www.w3.org/2003/01/geo/wgs84_pos#",
    "georss": "http://www.georss.org/georss/",
    "kg": "urn:wiki-kg:",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "schema": "http://schema.org/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "void": "http://rdfs.org/ns/void#",
    "wd": "http://www.wikidata.org/entity/",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}

DATATYPES = "http://dbpedia.org/datatype/"
"""DBpedia's namespace for units and currencies."""


def expand(name: str) -> str:
    """The IRI of a prefixed name.

    >>> expand("dbo:abstract")
    'http://dbpedia.org/ontology/abstract'
    """
    prefix, _, local = name.partition(":")
    return PREFIXES[prefix] + local


_PREFIX_OF = {start: prefix for prefix, start in reversed(PREFIXES.items())}
_NAMESPACE = re.compile("|".join(map(re.escape, sorted(_PREFIX_OF, key=len, reverse=True))))


def compact(iri: str) -> str:
    """The prefixed name of a term, or else its IRI.

    >>> compact("http://dbpedia.org/ontology/Film"), compact("https://example.org/")
    ('dbo:Film', 'https://example.org/')
    """
    if not (start := _NAMESPACE.match(iri)):
        return iri
    return f"{_PREFIX_OF[start[0]]}:{iri[start.end() :]}"


def term_iri(name: str) -> str:
    """A class or a property as users write it, which is of DBpedia's ontology unless it says otherwise.

    >>> term_iri("birthDate"), term_iri("foaf:name"), term_iri("<urn:my:size>")
    ('http://dbpedia.org/ontology/birthDate', 'http://xmlns.com/foaf/0.1/name', 'urn:my:size')
    """
    prefix, colon, _ = name.partition(":")
    if not colon:
        return PREFIXES["dbo"] + name
    return expand(name) if prefix in PREFIXES else name.strip("<>")


def term(name: str) -> str:
    """A prefixed name as N-Triples spells it."""
    return f"<{expand(name)}>"
