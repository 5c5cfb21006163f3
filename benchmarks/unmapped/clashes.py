"""Finds the things that OWL's rules put in two disjoint classes, by a closure that shares no code with ours.

A whole reasoner takes hours on the corpus. This has its rules for classes, properties and `owl:sameAs`.
"""

from collections import defaultdict

import networkx as nx
import pyoxigraph
from rdflib import OWL, RDF, RDFS

_TYPE = str(RDF.type)


def _reached(said, below, same):
    """For each term, itself and all that it implies."""
    steps = nx.DiGraph([*said[str(below)], *said[str(same)], *(pair[::-1] for pair in said[str(same)])])
    return {term: nx.descendants(steps, term) | {term} for term in steps}


def clashes(path):
    """Each thing of an N-Triples file with each pair of its classes. Things that are the same all count."""
    said = defaultdict(list)
    for subject, predicate, value, _ in pyoxigraph.parse(path=path):
        said[predicate.value].append(
            (subject.value, not isinstance(value, pyoxigraph.Literal) and value.value)
        )
    classes = _reached(said, RDFS.subClassOf, OWL.equivalentClass)
    properties = _reached(said, RDFS.subPropertyOf, OWL.equivalentProperty)
    members = defaultdict(set)
    for thing, name in said[_TYPE]:
        members[name].add(thing)
    for end, axiom in enumerate((RDFS.domain, RDFS.range)):
        for bounded, name in said[str(axiom)]:
            for each in {bounded, *(one for one, implied in properties.items() if bounded in implied)}:
                members[name].update(pair[end] for pair in said.get(each, ()) if pair[end])
    groups = nx.connected_components(nx.Graph(said[str(OWL.sameAs)]))
    same = {thing: group for group in groups for thing in group}

    def all_in(name):
        below = (things for each, things in members.items() if name in classes.get(each, {each}))
        return {alias for thing in set().union(*below) for alias in same.get(thing, [thing])}

    disjoint = said[str(OWL.disjointWith)]
    found = {name: all_in(name) for name in {name for pair in disjoint for name in pair}}
    return {(thing, one, other) for one, other in disjoint for thing in found[one] & found[other]}
