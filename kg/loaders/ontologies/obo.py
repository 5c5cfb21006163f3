"""The OBO flat file format, as the triples that its OWL form would have.

fastobo refuses OBO 1.0, and py-horned-owl drops its synonyms that have no scope.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from kg.loaders.compression import unpack
from kg.loaders.ontologies.triples import Triple
from kg.loaders.ontologies.vocabulary import OBO, OBO_IN_OWL
from kg.rows.plain_text import MOST_BYTES, decoded
from kg.schema.rdf import term

_STANZA = re.compile(r"^\[(\w+)\]\s*$", re.MULTILINE)
_TAGGED = re.compile(r"^(\w+):[ \t]*(.*\S)", re.MULTILINE)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*+)"\s*([A-Z]*)')
_BEFORE_COMMENT = re.compile(r"(?:[^!{\\]|\\.)*+")


def is_obo(path: Path, head: bytes) -> bool:
    return ".obo" in path.suffixes[-2:] or head.startswith(b"format-version:")


def obo_triples(path: Path) -> Iterator[Triple]:
    with unpack(path) as stream:
        _, *pieces = _STANZA.split(decoded(stream.read(MOST_BYTES + 1), str(path)))
    for kind, stanza in zip(pieces[::2], pieces[1::2], strict=True):
        tagged = _TAGGED.findall(stanza)
        ids = [value for tag, value in tagged if tag == "id"]
        if kind in ("Term", "Instance") and ids:
            subject = _iri(ids[0])
            yield subject, term("rdf:type"), term("owl:Class")
            yield from ((subject, *said) for tag, value in tagged if (said := _statement(tag, value)))


def _statement(tag: str, value: str) -> tuple[str, str] | None:
    if tag == "name":
        return term("rdfs:label"), _literal(_BEFORE_COMMENT.findall(value)[0])
    if tag in ("is_a", "instance_of"):
        return term("rdfs:subClassOf"), _iri(value)
    if tag == "is_obsolete":
        return term("owl:deprecated"), _literal(value.split()[0])
    if tag == "def" and (quoted := _QUOTED.match(value)):
        return term("skos:definition"), _literal(quoted[1])
    if tag.endswith("synonym") and (quoted := _QUOTED.match(value)):
        # OBO 1.0 has the scope in the tag, as in `exact_synonym`.
        scope = tag.rpartition("_")[0] or quoted[2] or "related"
        return f"<{OBO_IN_OWL}has{scope.title()}Synonym>", _literal(quoted[1])
    return None


def _iri(value: str) -> str:
    name = quote(value.split()[0], safe=":/#%")
    return f"<{name}>" if "://" in name else f"<{OBO}{name.replace(':', '_', 1)}>"


def _literal(escaped: str) -> str:
    text = re.sub(r"\\(.)", lambda match: " " if match[1] in "ntW" else match[1], escaped)
    return json.dumps(text, ensure_ascii=False)
