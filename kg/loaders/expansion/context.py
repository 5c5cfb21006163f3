"""The wiki as templates, functions and modules see it while one of its pages is expanded."""

from __future__ import annotations

from datetime import datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kg.loaders.expansion.language import WikiLanguage, wiki_language
from kg.loaders.expansion.limits import ExpansionError, Meter
from kg.loaders.expansion.lua.host import PageName
from kg.loaders.expansion.markers import StripMarkers
from kg.loaders.expansion.preprocessor import preprocess
from kg.loaders.expansion.syntax import Tree
from kg.loaders.expansion.titles import WikiTitles
from kg.schema.site import Namespace, Site

if TYPE_CHECKING:
    from kg.loaders.expansion.lua.sandbox import Sandbox

_MOST_REDIRECTS = 2
_TEMPLATES_KEPT = 4096


class WikiPages(Protocol):
    def exists(self, page: PageName) -> bool: ...

    def source(self, page: PageName) -> str | None: ...

    def redirect_target(self, page: PageName) -> PageName | None: ...


class ExpandedPage(NamedTuple):
    name: PageName
    page_id: int | None = None
    timestamp: str = ""


class Definition(NamedTuple):
    page: PageName
    tree: Tree


class WikiContext:
    """The `Host` of `lua.host`. It serves one thread."""

    def __init__(self, site: Site, now: datetime, pages: WikiPages) -> None:
        self.site = site
        self.now = now
        self.titles = WikiTitles(site)
        self.language: WikiLanguage = wiki_language(site.language_tag)
        self.markers = StripMarkers()
        self.meter = Meter()
        self.page_reads = 0
        self.template = lru_cache(_TEMPLATES_KEPT)(self._template)
        self._pages = pages
        self._page = ExpandedPage(PageName(Namespace.MAIN, ""))

    @cached_property
    def sandbox(self) -> Sandbox:
        from kg.loaders.expansion.lua.sandbox import Sandbox

        return Sandbox(self)

    def turn_to(self, page: ExpandedPage) -> None:
        self._page = page

    def _template(self, page: PageName) -> Definition | None:
        page = page._replace(fragment="")
        for _ in range(_MOST_REDIRECTS):
            page = self.redirect_target(page) or page
        if self.redirect_target(page) or (source := self.source(page)) is None:
            return None
        try:
            return Definition(page, preprocess(source, included=True))
        except ExpansionError:
            return None

    def current(self) -> ExpandedPage:
        self.page_reads += 1
        return self._page

    def current_page(self) -> PageName:
        return self.current().name

    def current_namespace(self) -> int:
        """No read of the page, since results are kept by namespace."""
        return self._page.name.namespace

    def parse_title(self, text: str, namespace: int) -> PageName | None:
        return self.titles.parse(text, namespace)

    def source(self, page: PageName) -> str | None:
        return None if page.interwiki else self._pages.source(page)

    def exists(self, page: PageName) -> bool:
        return not page.interwiki and self._pages.exists(page)

    def redirect_target(self, page: PageName) -> PageName | None:
        return None if page.interwiki else self._pages.redirect_target(page)

    def unstrip_nowiki(self, text: str) -> str:
        return self.markers.unstrip(
            text, lambda tag: (tag.content or "") if tag.name == "nowiki" else self.markers.strip(tag)
        )
