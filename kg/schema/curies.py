"""The short names that SSSOM files give to concepts."""

from __future__ import annotations

import re

from kg.schema.ontology import Ontology
from kg.schema.rdf import PREFIXES
from kg.schema.site import Site

_OBO = re.compile(r"http://purl\.obolibrary\.org/obo/([A-Za-z]\w*?)_")
_NAMESPACE = re.compile(r".*[/#:](?=.)|.*")


def curies_of(ontology: Ontology) -> tuple[dict[str, str], dict[str, str]]:
    """The namespace of each prefix, and the CURIE of each concept's IRI.

    The prefix is OBO's or a well-known one if there is one, and else made from the ontology's name.
    """
    known = {namespace: prefix for prefix, namespace in PREFIXES.items()}
    own = re.sub(r"^(?=\d)|\W", "_", ontology.name)
    prefixes: dict[str, str] = {}
    taken = {*PREFIXES, "semapv", "sssom"}
    curies = {}
    for concept in ontology.concepts:
        obo = _OBO.match(concept.iri)
        namespace = obo[0] if obo else _NAMESPACE.findall(concept.iri)[0]
        if namespace not in prefixes:
            prefix = obo[1] if obo else own
            prefix = f"{prefix}_{len(prefixes) + 1}" if prefix in taken else prefix
            prefixes[namespace] = known.get(namespace, prefix)
            taken.add(prefix)
        curies[concept.iri] = f"{prefixes[namespace]}:{concept.iri.removeprefix(namespace)}"
    return {prefix: namespace for namespace, prefix in prefixes.items()}, curies


def page_prefix(site: Site) -> str:
    """For the pages of one wiki."""
    if site.own_iris:
        return "wiki"
    return "dbr" if site.lang == "en" else f"dbr_{site.lang}"
