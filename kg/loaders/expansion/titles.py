"""Reads and writes the full titles of one wiki."""

from __future__ import annotations

import html
import re
from functools import lru_cache

from kg.loaders.expansion.lua.host import PageName
from kg.loaders.wikitext.prefixes import interwiki_prefixes, language_codes, namespace_numbers, own_prefixes
from kg.schema.site import MESSAGES, MODULE, Namespace, Site
from kg.schema.titles import SPACES, normalize

PROJECT = 4

_ILLEGAL = re.compile(r"[\x00-\x1f\x7f<>\[\]{}|]|%[0-9A-Fa-f]{2}|~~~|^:|(?:^|/)\.\.?(?:/|$)")
_ENTITY = re.compile(r"&#?\w+;")
_MAX_BYTES = 255
_TITLES_KEPT = 1 << 16


class WikiTitles:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._numbers = {"module": MODULE} | namespace_numbers(site)
        # The first name of a number is the canonical one.
        canonical = {number: name.capitalize() for name, number in reversed(self._numbers.items())}
        self._names = canonical | {MESSAGES: "MediaWiki"} | site.namespaces | {Namespace.MAIN.value: ""}
        self._own_prefixes = set(own_prefixes(site))
        self._interwikis = {*interwiki_prefixes(site), *language_codes()}
        self.parse = lru_cache(_TITLES_KEPT)(self._parse)

    def namespace_number(self, name: str) -> int | None:
        return self._numbers.get(normalize(name, self._site).lower())

    def namespace_name(self, number: int) -> str:
        return self._names.get(number, "")

    def names_of(self, namespace: int) -> list[str]:
        """With its aliases, in lower case."""
        return [name for name, number in self._numbers.items() if number == namespace]

    def full(self, page: PageName) -> str:
        return ":".join(filter(None, [page.interwiki, self.namespace_name(page.namespace), page.text]))

    def _parse(self, text: str, namespace: int) -> PageName | None:
        """The page that a text names, in `namespace` unless it has a prefix. None if it is no valid title."""
        text, _, fragment = decode_entities(text).partition("#")
        text = text.strip(SPACES)
        if text.startswith(":"):
            text, namespace = text[1:], Namespace.MAIN.value
        prefix, colon, rest = text.partition(":")
        interwiki, key = "", prefix.strip(SPACES).lower()
        if colon and key in self._own_prefixes and self.namespace_number(prefix) is None:
            prefix, colon, rest = (text := rest).partition(":")
            key, namespace = "", Namespace.MAIN.value
        if colon and (number := self.namespace_number(prefix)) is not None:
            text, namespace = rest, number
        elif colon and key in self._interwikis:
            text, namespace, interwiki = rest, Namespace.MAIN.value, key
        text = text.strip(SPACES).replace("_", " ") if interwiki else normalize(text, self._site)
        is_nameless = not (text or interwiki or (fragment and not namespace))
        if is_nameless or _ILLEGAL.search(text) or len(text.encode(errors="replace")) > _MAX_BYTES:
            return None
        return PageName(namespace, text, fragment.replace("_", " ").rstrip(), interwiki)


def decode_entities(text: str) -> str:
    """Only those that end in a semicolon, unlike in HTML."""
    return _ENTITY.sub(lambda found: html.unescape(found[0][:40]), text) if "&" in text else text
