"""The functions and variables of titles, addresses and the site."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from functools import partial

from kg.loaders.expansion.context import WikiContext
from kg.loaders.expansion.functions.calling import ParserFunction, Variable, eager, integer
from kg.loaders.expansion.functions.strings import wiki_encode
from kg.loaders.expansion.lua.host import WITHOUT_SUBPAGES, PageName
from kg.loaders.expansion.titles import PROJECT, WikiTitles
from kg.schema.site import Namespace

_MARKUP = re.compile(r"""["&'=;]|^[*#:]""")
_MOST_TITLE_PARTS = 25


def _steps(page: PageName) -> list[str]:
    return [page.text] if page.namespace in WITHOUT_SUBPAGES else page.text.split("/")


def _talk(page: PageName) -> PageName:
    return page._replace(namespace=page.namespace | 1)


def _subject(page: PageName) -> PageName:
    return page._replace(namespace=page.namespace & ~1) if page.namespace > 0 else page


_Naming = Callable[[WikiTitles, PageName], str]
_OF_TITLES: dict[str, _Naming] = {
    "pagename": lambda titles, page: page.text,
    "fullpagename": lambda titles, page: titles.full(page),
    "basepagename": lambda titles, page: "/".join(_steps(page)[:-1]) or page.text,
    "rootpagename": lambda titles, page: _steps(page)[0],
    "subpagename": lambda titles, page: _steps(page)[-1],
    "talkpagename": lambda titles, page: titles.full(_talk(page)),
    "subjectpagename": lambda titles, page: titles.full(_subject(page)),
}
_OF_NAMESPACES: dict[str, _Naming] = {
    "namespace": lambda titles, page: titles.namespace_name(page.namespace),
    "namespacenumber": lambda titles, page: str(page.namespace),
    "talkspace": lambda titles, page: titles.namespace_name(_talk(page).namespace),
    "subjectspace": lambda titles, page: titles.namespace_name(_subject(page).namespace),
}


def _name(word: str, is_encoded: bool, wiki: WikiContext, title: str | None = None, *_: str) -> str:
    if title is not None:
        page = wiki.parse_title(title, Namespace.MAIN)
    elif word in _OF_NAMESPACES:
        page = PageName(wiki.current_namespace(), "")
    else:
        page = wiki.current_page()
    if page is None:
        return ""
    name = (_OF_TITLES.get(word) or _OF_NAMESPACES[word])(wiki.titles, page)
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", wiki_encode(name) if is_encoded else name)


def _namespace(wiki: WikiContext, name: str, *_: str) -> str:
    number = integer(name) or wiki.titles.namespace_number(name)
    return wiki.titles.namespace_name(number or 0)


def _title_parts(wiki: WikiContext, title: str, count: str = "", first: str = "", *_: str) -> str:
    if not (page := wiki.parse_title(title, Namespace.MAIN)):
        return title
    parts, start = wiki.titles.full(page).split("/", _MOST_TITLE_PARTS - 1), integer(first)
    return "/".join(parts[start - (start > 0) :][: integer(count) or None])


def _absolute_title(wiki: WikiContext, path: str, base: str = "", *_: str) -> str:
    if path.startswith(("/", "./", "../")) or path in ("", ".", ".."):
        path = f"{base or wiki.titles.full(wiki.current_page())}/{path}"
    return posixpath.normpath(path).strip("/.")


def _local_address(wiki: WikiContext, title: str, query: str = "", *_: str) -> str:
    if not (page := wiki.parse_title(title, Namespace.MAIN)):
        return ""
    name = wiki_encode(wiki.titles.full(page))
    return f"/w/index.php?title={name}&{query}" if query else f"/wiki/{name}"


def _address(scheme: str, wiki: WikiContext, title: str, query: str = "", *_: str) -> str:
    if not (page := wiki.parse_title(title, Namespace.MAIN)):
        return ""
    fragment = page.fragment and "#" + page.fragment.replace(" ", "_")
    return f"{scheme}//{wiki.site.host}{_local_address(wiki, title, query)}{fragment}"


# What a dump does not tell, and what changes nothing that we keep.
_BLANK_VARIABLES = (
    *(
        "cascadingsources",
        "currentversion",
        "revisionuser",
        "revisionsize",
        "numberofpages",
        "numberofarticles",
    ),
    *("numberoffiles", "numberofedits", "numberofusers", "numberofactiveusers", "numberofadmins"),
)
_BLANK_FUNCTIONS = (
    *("defaultsort", "displaytitle", "filepath", "pagesincategory", "pagesinnamespace", "pagesize", "pageid"),
    *("protectionlevel", "protectionexpiry", "numberingroup", "revisionid", "revisiontimestamp"),
)
_NAMES = {
    word + "e" * is_encoded: partial(_name, word, is_encoded)
    for word in _OF_TITLES | _OF_NAMESPACES
    for is_encoded in (False, True)
}
_ADDRESSES: dict[str, Callable[..., str]] = {
    "localurl": _local_address,
    "fullurl": partial(_address, "https:"),
    "canonicalurl": partial(_address, "https:"),
}

FUNCTIONS: dict[str, ParserFunction] = {
    **dict.fromkeys(_BLANK_VARIABLES + _BLANK_FUNCTIONS, lambda frame, text, call: ""),
    **{word: eager(name) for word, name in _NAMES.items()},
    **{word + ending: eager(address) for word, address in _ADDRESSES.items() for ending in ("", "e")},
    "ns": eager(_namespace),
    "nse": eager(lambda wiki, *arguments: wiki_encode(_namespace(wiki, *arguments))),
    "#titleparts": eager(_title_parts),
    "#rel2abs": eager(_absolute_title),
    "#special": lambda frame, name, call: f"{frame.wiki.titles.namespace_name(-1)}:{name}",
}
VARIABLES: dict[str, Variable] = {
    **dict.fromkeys(_BLANK_VARIABLES, lambda _: ""),
    **_NAMES,
    "pageid": lambda wiki: str(wiki.current().page_id or ""),
    # As on Wikimedia's wikis. Templates take an empty one for a preview.
    "revisionid": lambda _: "-",
    "sitename": lambda wiki: wiki.titles.namespace_name(PROJECT),
    "server": lambda wiki: f"https://{wiki.site.host}",
    "servername": lambda wiki: wiki.site.host,
    "scriptpath": lambda _: "/w",
    "stylepath": lambda _: "/w/skins",
    "articlepath": lambda _: "/wiki/$1",
}
