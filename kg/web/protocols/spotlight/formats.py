"""Spotlight's answers. Its JSON is a transcription of its XML, with @ before the attributes."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence
from typing import Any

import msgspec
from lxml import etree

from kg.exports.annotated.nif import nif_texts
from kg.exports.annotated.segments import segments
from kg.rows.documents import Document
from kg.schema.iris import read_address
from kg.schema.site import Site
from kg.web.protocols.spotlight.asking import SpotlightRequest
from kg.web.protocols.spotlight.mentions import Mention, Sense

Tree = dict[str, Any]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def annotation(asked: SpotlightRequest, mentions: Sequence[Mention], threshold: float) -> Tree:
    given = asked.options
    resources = [
        _attributes(
            URI=sense.entity.iri,
            support=sense.entity.in_links,
            types=",".join(sense.types),
            surfaceForm=mention.text,
            offset=mention.start,
            similarityScore=mention.confidence,
            percentageOfSecondRank=sense.next_share,
        )
        for mention in mentions
        for sense in mention.senses
    ]
    echoed = {name: getattr(given, name) for name in ("support", "types", "sparql", "policy")}
    return _attributes(text=asked.text, confidence=threshold, **echoed) | _children("Resources", resources)


def surface_forms(asked: SpotlightRequest, mentions: Sequence[Mention], all_links: int | None) -> Tree:
    """With the wiki's number of links, each has its senses."""
    forms = [
        _attributes(name=mention.text, offset=mention.start)
        | _children(
            "resource", [_candidate(sense, all_links) for sense in mention.senses] if all_links else []
        )
        for mention in mentions
    ]
    return _attributes(text=asked.text) | _children("surfaceForm", forms)


def _candidate(sense: Sense, all_links: int) -> Tree:
    return _attributes(
        label=sense.entity.title,
        uri=sense.entity.name_in_iri,
        contextualScore=sense.score,
        percentageOfSecondRank=sense.next_share,
        support=sense.entity.in_links,
        priorScore=sense.entity.in_links / all_links,
        finalScore=sense.score,
        types=", ".join(sense.types),
    )


def _attributes(**values: object) -> Tree:
    return {f"@{name}": str(value) for name, value in values.items()}


def _children(name: str, children: list[Tree]) -> Tree:
    """Clients learn that there are none from the missing key."""
    return {name: children} if children else {}


def as_json(root: str, tree: Tree) -> bytes:
    return msgspec.json.encode(tree if root == "Annotation" else {root: tree})


def as_xml(root: str, tree: Tree) -> bytes:
    return etree.tostring(_element(root, tree), encoding="utf-8", xml_declaration=True, pretty_print=True)


def _element(name: str, tree: Tree) -> etree._Element:
    element = etree.Element(name)
    for key, value in tree.items():
        if key.startswith("@"):
            # One character for another, so that the offsets hold.
            element.set(key[1:], _NOT_IN_XML.sub("\ufffd", value))
        elif key == "Resources":
            element.append(_element(key, {"Resource": value}))
        else:
            element.extend(_element(key, child) for child in value)
    return element


def as_html(_: str, tree: Tree) -> bytes:
    body = "".join(
        '<a href="{0}" title="{0}">{1}</a>'.format(html.escape(link["iri"]), html.escape(text))
        if link
        else html.escape(text)
        for text, link in segments(tree["@text"], _links(tree))
    ).replace("\n", "<br/>")
    return f"<!DOCTYPE html>\n<title>Annotation</title>\n<div>{body}</div>\n".encode()


def as_nif(site: Site, _: str, tree: Tree) -> bytes:
    return "".join(nif_texts([(Document(tree["@text"]), _links(tree))], site)).encode()


def _links(tree: Tree) -> list[dict[str, Any]]:
    """An annotation's resources, as the rows of `kg annotate`."""
    return [
        {
            "start": int(each["@offset"]),
            "end": int(each["@offset"]) + len(each["@surfaceForm"]),
            "text": each["@surfaceForm"],
            "iri": each["@URI"],
            "title": read_address(each["@URI"])[1],
            "confidence": each["@similarityScore"],
        }
        for each in tree.get("Resources", ())
    ]
