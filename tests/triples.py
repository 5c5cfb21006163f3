"""Reads the triples of a store or a file, for comparing sets."""

import pyoxigraph
import rdflib

PREFIXES = """\
@prefix : <http://example.org/> .
@prefix dbr: <http://dbpedia.org/resource/> .
@prefix dbc: <http://dbpedia.org/resource/Category:> .
@prefix dbo: <http://dbpedia.org/ontology/> .
@prefix dct: <http://purl.org/dc/terms/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""


def exported(wiki, path, **options):
    """The quads of an export but for its provenance, by a strict parser, each of which must come once."""
    quads = list(pyoxigraph.parse(path=wiki.export(path, **options)))
    assert len(quads) == len(set(quads))
    return {quad for quad in quads if not str(quad.subject).startswith("<urn:wiki-kg:")}


def stored(wiki):
    """The store's triples as rdflib's parsers would give them: a plain string has no type."""
    return {
        (s, p, rdflib.Literal(str(o)) if getattr(o, "datatype", None) == rdflib.XSD.string else o)
        for s, p, o in wiki.to_rdflib()
    }


def facts(wiki):
    query = "MATCH (a)-[f:FACT]->(b) RETURN a.title AS a, f.predicate AS p, b.title AS b"
    return {(a, predicate.rpartition("/")[2], b) for a, predicate, b in wiki.cypher(query).records()}
