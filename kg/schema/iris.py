"""How a page's title and its IRI follow from each other."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from urllib.parse import parse_qs, quote, unquote, urlsplit

from kg.schema.rdf import PREFIXES
from kg.schema.site import Site

UNICODE_IN_IRIS = "\u00a0-\ud7ff\uf900-\ufdcf\ufdf0-\uffef" + "".join(
    f"{chr(plane << 16 | 0x1000 * (plane == 14))}-{chr(plane << 16 | 0xFFFD)}" for plane in range(1, 15)
)
"""The ranges beyond ASCII that RFC 3987 lets stand unescaped, for a character class."""

_ESCAPED = f"[^A-Za-z0-9 ._~!$&''()*+,;=:@/{UNICODE_IN_IRIS}-]"
# These hosts hold no Wikipedia.
_NO_LANGUAGE = "commons|wikidata|global|live|www|data|mappings|databus"
_RESOURCE = r"^https?://(?:([a-z][a-z-]*)\.)?dbpedia\.org/resource/([^#?]+)$"
_ADDRESS = re.compile(r"<?(?:https?://|(?=[a-z.-]+\.org/wiki/))([^\s/]+/.+?)>?")
_LANGUAGE_HOST = re.compile(r"(?:(?!www\.)([a-z-]+)\.)?(?:m\.)?(?:dbpedia|wik[a-z]+)\.org")
_BEFORE_TITLE = re.compile(r"https?://[^/]+(?:.*[?&]title=|.*?/(?:wiki|index\.php)/(?!index\.php)|.*/)")
_PAGE_PATH = re.compile(r"(?:/[a-z-]+(?=/wiki/))??/(?:wiki|resource|page|index\.php)/(.+)")
_PLAIN_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?/[\w./~?=&-]*", re.ASCII)


def minting_macros(sites: Sequence[Site]) -> str:
    """SQL that defines `page_iri(lang, prefixed_title)`, its parts and its inverses for DuckDB."""
    start = "dbpedia(lang) || 'resource/'"
    lang = f"""if(
        regexp_matches(iri, '{_RESOURCE}') AND NOT regexp_matches(iri, '^https?://({_NO_LANGUAGE})[.]'),
        replace(split_part(split_part(iri, '.', 1), '/', 3), 'dbpedia', 'en'), NULL)"""
    name = "substr(iri, strpos(iri, '/resource/') + 10)"
    own = {site.lang: site.own_iris for site in sites if site.own_iris}
    if own and len(own) == len(sites):
        # Such a wiki's language links lead to its own sisters, which Fandom keeps in folders.
        server = "/".join(min(own.values()).split("/")[:3])
        is_sister = f"starts_with(iri, '{server}/') AND split_part(iri, '/', 5) = 'wiki'"
        start = f"'{server}/' || lang || '/wiki/'"
        lang = f"if({is_sister}, split_part(iri, '/', 4), {lang})"
        name = f"if({is_sister}, substr(iri, strpos(iri, '/wiki/') + 6), {name})"
    for code, iris in own.items():
        start = f"if(lang = '{code}', '{iris}', {start})"
        lang = f"if(starts_with(iri, '{iris}'), '{code}', {lang})"
        name = f"if(starts_with(iri, '{iris}'), substr(iri, {len(iris) + 1}), {name})"
    return f"""
        CREATE MACRO iri_name(title) AS replace(if(
            regexp_matches(title, '{_ESCAPED}'),
            array_to_string(list_transform(string_split(title, ''),
                lambda letter: if(regexp_matches(letter, '{_ESCAPED}'), url_encode(letter), letter)), ''),
            title), ' ', '_');
        CREATE MACRO dbpedia(lang) AS
            if(lang = 'en', 'http://dbpedia.org/', 'http://' || lang || '.dbpedia.org/');
        CREATE MACRO page_iri(lang, title) AS {start} || iri_name(title);

        CREATE MACRO resource_lang(iri) AS {lang};
        CREATE MACRO iri_text(name) AS
            nfc_normalize(replace(if(contains(name, '%'), try(url_decode(name)), name), '_', ' '));
        CREATE MACRO resource_title(iri) AS iri_text({name});
    """


def iri_name(title: str) -> str:
    """A title as the end of an IRI or of an address, as the macro of this name gives."""
    return re.sub(_ESCAPED, lambda match: quote(match[0], safe=""), title).replace(" ", "_")


def page_iri(site: Site, title: str) -> str:
    """As the macro of this name gives.

    >>> page_iri(Site("fr"), "Café (où?)")
    'http://fr.dbpedia.org/resource/Café_(où%3F)'
    """
    host = "dbpedia.org" if site.lang == "en" else f"{site.lang}.dbpedia.org"
    return (site.own_iris or f"http://{host}/resource/") + iri_name(title)


def own_iris(site: Site) -> str:
    """What the addresses of a wiki's pages start with, if that is known and fit for an IRI.

    >>> own_iris(Site("de", base="https://orm.fandom.com/de/wiki/Orm_Wiki"))
    'https://orm.fandom.com/de/wiki/'
    """
    start = page_url(site, "") or ""
    return start if _PLAIN_ADDRESS.fullmatch(start) else ""


def page_url(site: Site, title: str, heading: str = "") -> str | None:
    """Where a browser finds a page, or a section of it, if the wiki's address is known.

    >>> page_url(Site("fr", base="https://fr.wikipedia.org/wiki/Accueil"), "Café (où?)", "Le nom")
    'https://fr.wikipedia.org/wiki/Caf%C3%A9_(o%C3%B9%3F)#Le_nom'
    >>> page_url(Site("en", base="http://example.org/w/index.php?title=Main_Page"), "R&D")
    'http://example.org/w/index.php?title=R%26D'
    """
    if not (before_title := _BEFORE_TITLE.match(site.base or site.usual_base)):
        return None
    name, anchor = (quote(each.replace(" ", "_"), safe=";@$!*(),/:") for each in (title, heading))
    return before_title[0] + name + (f"#{anchor}" if anchor else "")


def read_resource(iri: str) -> tuple[str, str] | None:
    """The language and prefixed title of a DBpedia resource, as `resource_lang` and `resource_title` give.

    >>> read_resource("http://dbpedia.org/resource/Caf%C3%A9_%28film%29")
    ('en', 'Café (film)')
    """
    if not (match := re.match(_RESOURCE, iri)) or match[1] in _NO_LANGUAGE.split("|"):
        return None
    return match[1] or "en", unicodedata.normalize("NFC", unquote(match[2]).replace("_", " "))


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
        url = urlsplit("//" + address[1])
    except ValueError:
        return None, text
    host = _LANGUAGE_HOST.fullmatch(url.hostname or "")
    lang = (host[1] or "en") if host else None
    if path := _PAGE_PATH.fullmatch(url.path):
        return lang, unquote(path[1])
    return lang, parse_qs(url.query).get("title", [text])[0]
