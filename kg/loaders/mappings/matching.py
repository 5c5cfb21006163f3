"""Which mapping a template's name stands for, and which of its keys a field's key does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from kg.loaders.mappings.files import MappingPage
from kg.loaders.mappings.library import redirect_target, run_together, template_title
from kg.loaders.mappings.rules import TemplateMapping
from kg.schema.site import Site

_MOST_REDIRECTS = 5


class TemplateNames:
    """The mappings of one wiki, by any name under which its pages may use their templates."""

    def __init__(self, site: Site, pages: Iterable[MappingPage], redirects: Mapping[str, str]) -> None:
        """`redirects` has the template that each of the wiki's redirects leads to."""
        self._redirects = redirects
        titled = {template_title(page.template, site): page for page in pages}
        self._exact: dict[str, MappingPage] = {}
        for title, page in sorted(titled.items()):
            for _ in range(_MOST_REDIRECTS):
                if target := redirect_target(page):
                    page = titled.get(template_title(target, site), page)
            if not redirect_target(page):
                self._exact[title] = page
        # A template may have moved since it was mapped.
        self._moved = {redirects[title]: page for title, page in self._exact.items() if title in redirects}
        alike = defaultdict(set)
        for title, page in self._exact.items():
            alike[run_together(title)].add(page)
        self._run_together = {name: found.pop() for name, found in alike.items() if len(found) == 1}

    def find(self, name: str) -> MappingPage | None:
        """Dumps of articles alone have no redirects of templates, most of which only differ in case."""
        target = self._redirects.get(name, name)
        return (
            self._exact.get(name)
            or self._exact.get(target)
            or self._moved.get(target)
            or self._run_together.get(run_together(target))
        )


class MappedKeys:
    """The keys of one mapping, by any spelling that pages may give them."""

    def __init__(self, mapping: TemplateMapping) -> None:
        meanings: dict[str, set[str]] = {
            each.key: set() for case in mapping.cases for each in case.conditions
        }
        for rule in mapping.rules:
            for key in filter(None, rule.keys):
                meanings.setdefault(key, set()).add(rule.property.iri)
        spellings = defaultdict(list)
        for key in meanings:
            spellings[run_together(key)].append(key)
        self._exact = meanings.keys()
        self._run_together = {
            name: keys[0]
            for name, keys in spellings.items()
            if all(meanings[key] == meanings[keys[0]] for key in keys)
        }

    def find(self, key: str) -> str | None:
        """Another spelling passes, unless the mapping gives two spellings of that key different meanings."""
        return key if key in self._exact else self._run_together.get(run_together(key))
