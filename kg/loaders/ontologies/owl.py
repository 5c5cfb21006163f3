"""OWL's own syntaxes, in which Protégé saves, as the triples that py-horned-owl makes of them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pyoxigraph

from kg.errors import InputError, StoppedError
from kg.loaders.compression import unpack
from kg.loaders.ontologies.triples import Triple
from kg.rows.plain_text import MOST_BYTES, decoded
from kg.runtime.worker import Worker

ENDINGS = {".owx", ".ofn", ".omn"}

_NAMES = {"owx": "OWL/XML", "ofn": "OWL's functional syntax", "omn": "OWL's Manchester syntax"}
_COMMENTS = rb"(?:\xef\xbb\xbf)?(?:\s|#[^\n]*+)*+"
_STARTS = {
    "owx": re.compile(_COMMENTS + rb"(?:<[?!].*?)?<(?:\w+:)?Ontology\s", re.DOTALL),
    "ofn": re.compile(_COMMENTS + rb"(?:Prefix|Ontology)\s*\("),
    "omn": re.compile(_COMMENTS + rb"(?:Prefix|Ontology):\s"),
}
_LINE = re.compile(r"line_col: \w+\(\((\d+)")
_LONGEST_REASON = 150


def owl_syntax(head: bytes) -> str | None:
    """Of a file that is not RDF. Protégé ends them all in `.owl`."""
    return next((syntax for syntax, start in _STARTS.items() if start.match(head)), None)


def owl_triples(path: Path, syntax: str) -> Iterator[Triple]:
    with unpack(path) as stream:
        text = decoded(stream.read(MOST_BYTES + 1), str(path))
    # The parser overflows its stack on deep nesting, so it gets a process of its own.
    worker = Worker(partial(import_module, "pyhornedowl"), quiet=True)
    try:
        triples = worker.call(_as_triples, text, syntax, check=lambda: None)
    except (ValueError, StoppedError) as error:
        raise InputError(
            f"{path} cannot be read as {_NAMES[syntax]}: {_reason(error)}. Mend it, or save it as Turtle."
        ) from None
    finally:
        worker.end()
    for triple in pyoxigraph.parse(triples, pyoxigraph.RdfFormat.N_TRIPLES, lenient=True):
        yield str(triple.subject), str(triple.predicate), str(triple.object)


def _as_triples(horned_owl: ModuleType, text: str, syntax: str) -> str:
    from lxml import etree

    if syntax == "owx":
        # Protégé 4 abbreviates IRIs by XML entities, which the parser does not expand.
        try:
            root = etree.fromstring(text.encode(), etree.XMLParser(resolve_entities="internal"))
        except etree.XMLSyntaxError as error:
            raise ValueError(error.msg) from None
        text = etree.tostring(root, encoding="unicode")
    return horned_owl.open_ontology_from_string(text, syntax).save_to_string("nt")


def _reason(error: Exception) -> str:
    if isinstance(error, StoppedError):
        return "the parser crashed, as it does on very deep nesting"
    if line := _LINE.search(str(error)):
        return f"there is a mistake on line {line[1]}"
    return str(error).removeprefix("Failed to open ontology: ")[:_LONGEST_REASON]
