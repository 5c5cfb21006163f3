"""Documents and their mentions in the NLP Interchange Format 2.0, as Turtle."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Callable, Iterable, Iterator

from pyoxigraph import Literal

from kg.exports.annotated.segments import Marked, MentionRow
from kg.rows.spool import spooled
from kg.schema.iris import page_iri
from kg.schema.rdf import PREFIXES
from kg.schema.site import Site

_PREFIXES = {
    "nif": "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#",
    "itsrdf": "http://www.w3.org/2005/11/its/rdf#",
    **{name: PREFIXES[name] for name in ("dct", "xsd")},
}


def nif_texts(documents: Iterable[Marked], site: Site) -> Iterator[str]:
    """A document's IRI holds a hash of its text, so the output of two runs can be put together."""
    yield "".join(f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in _PREFIXES.items())
    for _, pieces in itertools.groupby(documents, lambda marked: marked[0].number):
        with spooled(pieces) as replay:
            yield from _document(replay, site)


def _document(pieces: Callable[[], Iterator[Marked]], site: Site) -> Iterator[str]:
    digest, length = hashlib.sha256(), 0
    for document, _ in pieces():
        digest.update(document.text.encode(errors="replace"))
        length += len(document.text)
    iri = f"{PREFIXES['kg']}document:{document.number}:{digest.hexdigest()[:16]}"
    context = f"<{iri}#char=0,{length}>"
    yield f'\n{context}\n    a nif:String, nif:Context, nif:RFC5147String ;\n    nif:isString "'
    yield from (str(Literal(piece.text))[1:-1] for piece, _ in pieces())
    source = [f"dct:identifier {Literal(document.source)}"] if document.source else []
    yield _statements(['"', *source], 0, length)
    for _, mentions in pieces():
        for each in mentions:
            said = [*_phrase(each, site), f"nif:referenceContext {context}"]
            yield f"\n<{iri}#char={each['start']},{each['end']}>\n    "
            yield _statements(said, each["start"], each["end"])


def _phrase(mention: MentionRow, site: Site) -> list[str]:
    return [
        "a nif:String, nif:Phrase, nif:RFC5147String",
        f"nif:anchorOf {Literal(mention['text'])}",
        f"itsrdf:taIdentRef <{page_iri(site, mention['title'])}>",
        f'itsrdf:taConfidence "{mention["confidence"]}"^^xsd:double',
        *([f"itsrdf:taClassRef <{mention['concept']}>"] if mention.get("concept") else []),
    ]


def _statements(said: list[str], start: int, end: int) -> str:
    bounds = (
        f'nif:{name}Index "{at}"^^xsd:nonNegativeInteger' for name, at in (("begin", start), ("end", end))
    )
    return " ;\n    ".join([*said, *bounds]) + " .\n"
