"""How a page's title and its DBpedia IRI follow from each other."""

from __future__ import annotations

import re
from urllib.parse import parse_qs, unquote, urlsplit

from kg.schema.rdf import PREFIXES

# The percent sign comes first, so that no escape is escaped again.
_ESCAPED = '%"#<>?[\\]^`{|}' + "".join(map(chr, [*range(1, 32), 127]))
_ADDRESS = re.compile(r"<?(https?://[^\s/]+/.+?)>?")
_LANGUAGE_HOST = re.compile(r"(?:(?!www\.)([a-z-]+)\.)?(?:m\.)?(?:dbpedia|wik[a-z]+)\.org")
_PAGE_PATH = re.compile(r"/(?:wiki|resource|page)/(.+)")


def minting_macros() -> str:
    """SQL that defines `page_iri(lang, prefixed_title)` and its parts for DuckDB."""
    escaped = "title"
    for character in _ESCAPED:
        escaped = f"replace({escaped}, chr({ord(character)}), '%{ord(character):02X}')"
    any_escaped = "".join(f"\\x{ord(character):02x}" for character in _ESCAPED)
    return f"""
        CREATE MACRO iri_name(title) AS
            replace(if(regexp_matches(title, '[{any_escaped}]'), {escaped}, title), ' ', '_');
        CREATE MACRO dbpedia(lang) AS
            if(lang = 'en', 'http://dbpedia.org/', 'http://' || lang || '.dbpedia.org/');
        CREATE MACRO page_iri(lang, title) AS dbpedia(lang) || 'resource/' || iri_name(title);
    """


def read_address(text: str) -> tuple[str | None, str]:
    """The language, if stated, and the prefixed title that a URL, IRI or prefixed name stands for.

    Any other text is taken to be a title already.

    >>> read_address("https://fr.wikipedia.org/wiki/Caf%C3%A9#Histoire")
    ('fr', 'Café')
    >>> read_address("dbc:Big_cats")
    (None, 'Category:Big_cats')
    """
    prefix, _, name = text.partition(":")
    if prefix in ("dbr", "dbc", "dbt"):
        return None, PREFIXES[prefix].removeprefix(PREFIXES["dbr"]) + unquote(name)
    if not (address := _ADDRESS.fullmatch(text)):
        return None, text
    try:
        url = urlsplit(address[1])
    except ValueError:
        return None, text
    host = _LANGUAGE_HOST.fullmatch(url.hostname or "")
    lang = (host[1] or "en") if host else None
    if path := _PAGE_PATH.fullmatch(url.path):
        return lang, unquote(path[1])
    return lang, parse_qs(url.query).get("title", [text])[0]
