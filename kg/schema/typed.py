"""What the ontology's terms are called in the property graph, where mappings make it a typed one."""

from __future__ import annotations

import re
from collections.abc import Collection

from kg.schema.graph import COMPUTED, EDGES, NODES, OWNER, VANISHED
from kg.schema.rdf import compact

CLASSES = "classes"
"""In results and exports, the labels of a node beside our `label` for it."""
TERMS = f"{OWNER}_terms"
"""The property that tells a node's classes and values from a user's, as in `:Person birthDate name`."""
MARKS = (OWNER, TERMS)
LABEL_SIGN = ":"

ALL_VALUES, UNIT, AS_TEXT = "_all", "_unit", "_text"
"""After a property's name: the list where there are several, the currency, and what its type cannot hold."""

OWN_LABELS = frozenset([*(node.label for node in NODES), VANISHED])
OWN_TYPES = frozenset(edge.name for edge in EDGES)
OWN_PROPERTIES = frozenset(
    ["label", CLASSES, *(each.name for node in NODES for each in (*node.properties, *COMPUTED))]
)


def term_name(iri: str, taken: Collection[str]) -> str:
    """The end of its IRI. Where we use that name, its prefix comes first, as neosemantics writes it.

    >>> [term_name(f"http://dbpedia.org/ontology/{end}", OWN_PROPERTIES) for end in ("birthDate", "title")]
    ['birthDate', 'dbo__title']
    """
    name = re.sub(r"\W", "_", re.split("[/#:]", iri.rstrip("/#"))[-1])
    if not name or name in taken or name.startswith(OWNER) or name.endswith((ALL_VALUES, UNIT, AS_TEXT)):
        return re.split(r"\W", compact(iri))[0] + "__" + name
    return name


def split_terms(terms: object) -> tuple[list[str], list[str]]:
    """The labels and the properties in a node's `TERMS`.

    >>> split_terms(":Agent :Person name"), split_terms(None)
    ((['Agent', 'Person'], ['name']), ([], []))
    """
    words = terms.split() if isinstance(terms, str) else []
    labels = [word.removeprefix(LABEL_SIGN) for word in words if word.startswith(LABEL_SIGN)]
    return labels, [word for word in words if not word.startswith(LABEL_SIGN)]
