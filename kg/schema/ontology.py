"""A user's ontology, whichever form it came in."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import quote

from kg.schema.rdf import PREFIXES

TermKind = Literal["label", "synonym", "loose"]
"""A loose term is a related, broader or narrower name, not one that means the same."""


@dataclass(frozen=True)
class Text:
    value: str
    tag: str = ""
    """Of its language, in small letters, if it has one."""

    def is_in(self, language_tag: str) -> bool:
        """A text without a tag may be in any language, and en-GB is English."""
        return self.tag.partition("-")[0] in ("", language_tag.lower().partition("-")[0])


@dataclass(frozen=True)
class Term(Text):
    kind: TermKind = "label"


@dataclass
class Concept:
    iri: str
    terms: list[Term] = field(default_factory=list)
    """The most preferred first."""
    definitions: list[Text] = field(default_factory=list)
    parents: list[str] = field(default_factory=list)
    """What it is a kind, a part or an instance of: a concept's IRI, or else the name of a group."""
    equivalents: list[str] = field(default_factory=list)
    """The IRIs that the ontology itself says mean the same."""

    def terms_in(self, language_tag: str) -> list[Term]:
        """Each spelling once. The first is the concept's label in that language."""
        terms: dict[str, Term] = {}
        fitting = (term for term in self.terms if term.is_in(language_tag))
        for term in sorted(
            fitting, key=lambda term: (term.kind != "label", term.kind == "loose", not term.tag)
        ):
            terms.setdefault(term.value, term)
        return list(terms.values())

    def label_in(self, language_tag: str) -> Term:
        """For people to read, so in another language if need be."""
        return (self.terms_in(language_tag) or self.terms)[0]


@dataclass(frozen=True)
class Ontology:
    name: str
    concepts: list[Concept]
    """In the order of their IRIs. Each has a term."""

    @property
    def iri(self) -> str:
        return f"{PREFIXES['kg']}ontology:{self.name}"


@dataclass(frozen=True)
class Label:
    """A person's word on whether a page is a concept's."""

    concept: str
    title: str
    """Empty where the concept has no page at all."""
    accepted: bool


def minted_iri(ontology: str, key: str) -> str:
    """For a concept that came without one.

    >>> minted_iri("energy", "wind turbine")
    'urn:wiki-kg:concept:energy:wind_turbine'
    """
    local = quote(key, safe=" ").replace("_", "%5F").replace(" ", "_")
    return f"{PREFIXES['kg']}concept:{ontology}:{local}"
