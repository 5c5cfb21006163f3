"""The start of a dump, which says what wiki it is."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

from lxml import etree

from kg.errors import InputError
from kg.loaders.wikitext.prefixes import usual_namespaces
from kg.schema.iris import own_iris
from kg.schema.site import Site, identify, identify_file

FOOTER = b"</mediawiki>"

_ROOT = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:<[?!][^>]*+>[^<]*+)*+<mediawiki[\s>]")
_HEADER = re.compile(rb"(?:[^<]++|<!--.*?-->|<(?!!--|page[\s>]|/mediawiki[\s>]))*+(?=<[p/])", re.DOTALL)


@dataclass(frozen=True)
class XmlHeader:
    site: Site
    opening: bytes
    """What has to stand before some pages to make an XML document of them."""
    length: int


def is_mediawiki(path: Path, head: bytes) -> bool:
    return _ROOT.match(head) is not None


def parse(document: bytes) -> etree._Element:
    # A parser serves one thread. Without `huge_tree`, libxml2 stops at 10 MB of text.
    parser = etree.XMLParser(
        huge_tree=True, resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
    )
    return etree.fromstring(document, parser)


def read_header(path: Path, head: bytes, lang: str | None) -> XmlHeader:
    if not (header := _HEADER.match(head)):
        raise InputError(
            f"{path} has no <page> after its header: it is cut off, or is not a dump of pages. "
            "Load a whole pages-articles file."
        )
    opening = header[0].lstrip()
    if b"<!DOCTYPE" in opening:
        raise InputError(
            f"{path} has a <!DOCTYPE>, which no MediaWiki export has. Remove it and its entities."
        )
    try:
        root = parse(opening + FOOTER)
    except etree.XMLSyntaxError as error:
        raise InputError(f"The header of {path} is not well-formed XML: {error.msg}.") from None

    def fact(name: str) -> str:
        return root.findtext(f"{{*}}siteinfo/{{*}}{name}", "").strip()

    language = root.get("{http://www.w3.org/XML/1998/namespace}lang", "")
    site = identify(fact("dbname"), language) or identify_file(path.name, lang)
    namespaces = {
        int(key): (element.text or "").strip()
        for element in root.iterfind("{*}siteinfo/{*}namespaces/{*}namespace")
        if (key := element.get("key", "")).removeprefix("-").isdecimal()
    }
    site = replace(site, base=fact("base"), case_sensitive=fact("case") == "case-sensitive")
    if not site.is_wikimedia:
        site = replace(site, own_iris=own_iris(site))
    return XmlHeader(replace(site, namespaces=namespaces or usual_namespaces(site)), opening, header.end())
