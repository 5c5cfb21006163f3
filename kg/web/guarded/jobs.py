"""What passes between the runner and a worker."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Literal

from kg.errors import KgError
from kg.rows.encodings import Format

# The media types of the SPARQL protocol, the default first, each with the file ending of its format.
SOLUTION_TYPES = {
    "application/sparql-results+json": "srj",
    "application/sparql-results+xml": "srx",
    "text/csv": "csv",
    "text/tab-separated-values": "tsv",
    "application/json": "srj",
    "application/xml": "srx",
}
GRAPH_TYPES = {
    "text/turtle": "ttl",
    "application/n-triples": "nt",
    "application/rdf+xml": "rdf",
    "application/ld+json": "jsonld",
    "text/n3": "n3",
    "application/json": "jsonld",
    "application/xml": "rdf",
    "text/plain": "nt",
}


@dataclass(frozen=True)
class RowsJob:
    """A query whose answer is rows of plain values."""

    language: Literal["cypher", "sparql", "named"]
    query: str
    """Its text, or its name."""
    params: Mapping[str, Any] = field(default_factory=dict)
    lang: str | None = None
    format: Format = "table"


@dataclass(frozen=True)
class ProtocolJob:
    """A SPARQL query whose answer is in one of the standard formats."""

    query: str
    base_iri: str
    default_graphs: Sequence[str]
    named_graphs: Sequence[str]
    solutions_type: str | None
    """The media type for SELECT and ASK, if the client takes any that fits."""
    graph_type: str | None
    """The same for CONSTRUCT and DESCRIBE."""


Job = RowsJob | ProtocolJob


@dataclass(frozen=True)
class Result:
    body: bytes
    media_type: str


class Signal(Enum):
    STARTED = auto()
    """The store is open, and the limits apply from here."""
    BUILT = auto()
    """The store had to be built. The memory that took is no query's, so a fresh worker must go on."""


class UnacceptableError(KgError):
    """The result cannot be had in any format that the client takes."""
