"""What sets one wiki apart from another."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import IntEnum

from kg.errors import InputError

_LANGUAGE_CODE = re.compile(r"[a-z]{2,8}(-[a-z0-9]{1,9})*")
_MAIN_PAGE = re.compile(r"https?://([a-z0-9.-]+)/wiki/")
_HOST = re.compile(r"(?:https?:)?//(?:www\.)?([^/:]+)")
_SISTER_PROJECTS = "wiktionary|wikibooks|wikinews|wikiquote|wikisource|wikiversity|wikivoyage"
WIKI_CODE = r"simple|[a-z]{2,3}(?:_[a-z]+)*?"
"""What stands for the language in the name of a Wikimedia database."""
_WIKIMEDIA_DBNAME = re.compile(rf"({WIKI_CODE})(wiki|{_SISTER_PROJECTS})(?![a-z])")
_WIKIMEDIA_ADDRESS = re.compile(rf"https?://[a-z-]+\.(?:wikipedia|{_SISTER_PROJECTS})\.org/")
# The Wikipedias whose code is not the tag of their language.
_LANGUAGE_TAGS = {
    "als": "gsw",
    "bat-smg": "sgs",
    "be-x-old": "be-tarask",
    "bh": "bho",
    "cbk-zam": "cbk",
    "fiu-vro": "vro",
    "map-bms": "jv-x-bms",
    "no": "no",  # Its dumps say nb, but DBpedia's labels say no.
    "nrm": "nrf",
    "roa-rup": "rup",
    "roa-tara": "nap-x-tara",
    "simple": "en",
    "zh-classical": "lzh",
    "zh-min-nan": "nan",
    "zh-yue": "yue",
}
CODE_ALIASES = {"nb": "no"} | {
    _LANGUAGE_TAGS[code]: code
    for code in ("als", "bat-smg", "be-x-old", "fiu-vro", "roa-rup", "zh-classical", "zh-min-nan", "zh-yue")
}
"""A wiki's code, by another that language links use for it."""


class Namespace(IntEnum):
    """The MediaWiki namespaces whose pages become nodes."""

    MAIN = 0
    TEMPLATE = 10
    CATEGORY = 14


MESSAGES, MODULE = 8, 828
"""The namespaces besides that of templates whose text is run."""


@dataclass(frozen=True)
class Site:
    """A wiki, as the header of its dump describes it."""

    lang: str
    """The wiki's name in a knowledge base and in language links: `en`, `simple`, `zh-yue`."""
    language: str = ""
    """The language tag of its text, where that is not `lang`: `en` for `simple`."""
    dbname: str = ""
    base: str = ""
    """The address of its main page."""
    case_sensitive: bool = False
    namespaces: dict[int, str] = field(default_factory=dict)
    own_iris: str = ""
    """What its pages' IRIs start with, if it is a wiki that DBpedia does not describe.

    It is stored, since the tables of format version 1 have DBpedia's IRIs for every wiki.
    """

    @property
    def language_tag(self) -> str:
        return self.language or self.lang

    @property
    def is_wikimedia(self) -> bool:
        return bool(_WIKIMEDIA_DBNAME.fullmatch(self.dbname) or _WIKIMEDIA_ADDRESS.match(self.base))

    @property
    def project(self) -> str | None:
        """How the name of its database ends, if it is Wikimedia's: `wiki`, `wikivoyage`."""
        match = _WIKIMEDIA_DBNAME.fullmatch(self.dbname)
        return match[2] if match else None

    @property
    def usual_base(self) -> str:
        """The `base` of a Wikimedia wiki whose files do not state it."""
        domain = "wikipedia" if self.project == "wiki" else self.project
        return f"https://{self.lang}.{domain}.org/wiki/" if domain else ""

    @property
    def pages_address(self) -> str | None:
        """What stands before a title in a page's address, with the scheme that DBpedia uses."""
        match = _MAIN_PAGE.match(self.base)
        return f"http://{match[1]}/wiki/" if match else None

    @property
    def host(self) -> str:
        """The server that it is on, if that is known."""
        match = _HOST.match((self.base or self.usual_base).lower())
        return match[1].replace(".m.", ".") if match else ""

    def differs_from(self, other: Site) -> bool:
        """Whether they are known to be two wikis. A wiki may change its host, but not its database."""
        if self.dbname and other.dbname:
            return self.dbname != other.dbname
        return bool(self.host and other.host) and self.host != other.host

    def prefixes(self, namespace: Namespace) -> list[str]:
        """The names that may stand before a title of this namespace, the wiki's own first."""
        if namespace is Namespace.MAIN:
            return []
        canonical = namespace.name.capitalize()
        return list(dict.fromkeys([self.namespaces.get(namespace) or canonical, canonical]))


def identify(dbname: str = "", language: str = "") -> Site | None:
    """The wiki that has this database name and language tag, if they name one.

    >>> identify("simplewiki", "en").lang
    'simple'
    >>> identify("intranet", "de").lang
    'de'
    """
    match = _WIKIMEDIA_DBNAME.fullmatch(dbname)
    code = match[1].replace("_", "-") if match else ""
    language = language.strip().lower()
    is_named_by_code = code and (not language or code in _LANGUAGE_TAGS or language.startswith(code + "-"))
    lang = code if is_named_by_code else language
    if not _LANGUAGE_CODE.fullmatch(lang):
        return None
    return Site(lang, _LANGUAGE_TAGS.get(lang, ""), dbname)


def identify_file(file_name: str, lang: str | None) -> Site:
    """The wiki of a file that does not say: the user's `lang`, else the one that its name starts with."""
    match = _WIKIMEDIA_DBNAME.match(file_name)
    site = identify(language=lang) if lang else identify(match[0]) if match else None
    if site is None:
        raise InputError(f"{file_name} does not say which language it is in. Give its code, as in --lang en.")
    return site
