"""What a real RDFS reasoner makes of an exported enrichment."""

from collections import defaultdict

import owlrl
import rdflib
from rdflib import RDF, RDFS

DBO = rdflib.Namespace("http://dbpedia.org/ontology/")
DISJOINT = (DBO.Person, DBO.Organisation, DBO.Place)
CLASSES = (*DISJOINT, rdflib.URIRef("urn:wiki-kg:Miscellaneous"))


def derived_types(path):
    """Our classes of each term, as they follow from the ranges alone: stated types are taken away first."""
    graph = rdflib.Graph()
    for triple in rdflib.Graph().parse(path):
        if triple[1] not in (RDF.type, RDFS.label) and not triple[0].startswith("urn:wiki-kg:evidence:"):
            graph.add(triple)
    owlrl.DeductiveClosure(owlrl.RDFS_Semantics).expand(graph)
    types = defaultdict(set)
    for name in CLASSES:
        for thing in graph.subjects(RDF.type, name):
            types[thing].add(name)
    return types


def conflicts(types):
    return [thing for thing, classes in types.items() if len(classes & set(DISJOINT)) > 1]
