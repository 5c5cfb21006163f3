"""What sets one wiki apart from another."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum


class Namespace(IntEnum):
    """The MediaWiki namespaces whose pages become nodes."""

    MAIN = 0
    TEMPLATE = 10
    CATEGORY = 14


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

    @property
    def language_tag(self) -> str:
        return self.language or self.lang

    def prefixes(self, namespace: Namespace) -> list[str]:
        """The names that may stand before a title of this namespace, the wiki's own first."""
        if namespace is Namespace.MAIN:
            return []
        canonical = namespace.name.capitalize()
        return list(dict.fromkeys([self.namespaces.get(namespace) or canonical, canonical]))
