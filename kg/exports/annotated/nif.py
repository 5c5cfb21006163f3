"""Documents and their mentions in the NLP Interchange Format 2.0, as Turtle."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator

from pyoxigraph import Literal

from kg.exports.annotated.pieces import Marked, Mention
from kg.schema.iris import page_iri
from kg.schema.rdf import PREFIXES

_PREFIXES = {
    "nif": "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#",
    "itsrdf": "http://www.w3.org/2005/11/its/rdf#",
    **{name: PREFIXES[name] for name in ("dct", "xsd")},
}


def nif_texts(documents: Iterable[Marked], lang: str) -> Iterator[str]:
    """A document's IRI holds a hash of its text, so the output of two runs can be put together."""
    yield "".join(f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in _PREFIXES.items())
    for document, mentions in documents:
        text = document.text
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        iri = f"{PREFIXES['kg']}document:{document.number}:{digest}"
        said = ["a nif:String, nif:Context, nif:RFC5147String", f"nif:isString {Literal(text)}"]
        said += [f"dct:identifier {Literal(document.source)}"] if document.source else []
        context = f"nif:referenceContext <{iri}#char=0,{len(text)}>"
        yield _string(iri, 0, len(text), said) + "".join(
            _string(iri, each["start"], each["end"], [*_phrase(each, lang), context]) for each in mentions
        )


def _phrase(mention: Mention, lang: str) -> list[str]:
    return [
        "a nif:String, nif:Phrase, nif:RFC5147String",
        f"nif:anchorOf {Literal(mention['text'])}",
        f"itsrdf:taIdentRef <{page_iri(lang, mention['title'])}>",
        f'itsrdf:taConfidence "{mention["confidence"]}"^^xsd:double',
        *([f"itsrdf:taClassRef <{mention['concept']}>"] if mention.get("concept") else []),
    ]


def _string(document: str, start: int, end: int, said: list[str]) -> str:
    bounds = (
        f'nif:{name}Index "{at}"^^xsd:nonNegativeInteger' for name, at in (("begin", start), ("end", end))
    )
    return f"\n<{document}#char={start},{end}>\n    " + " ;\n    ".join([*said, *bounds]) + " .\n"
