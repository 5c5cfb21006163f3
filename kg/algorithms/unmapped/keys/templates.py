"""The templates whose keys may teach or be taught, each with its mapping or its learned class."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import pyarrow as pa

from kg.algorithms.unmapped.kinds import CLASS
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.loaders.mappings.compiling import compile_mapping
from kg.loaders.mappings.library import current_pages, redirect_target
from kg.loaders.mappings.matching import MappedKeys, TemplateNames
from kg.loaders.mappings.rules import Case, TemplateMapping
from kg.schema.graph import ARTICLE
from kg.stores.mapped import template_redirects
from kg.stores.rdf.ontology import THING
from kg.text.patterns import folded

_NAMES = pa.schema({"lang": pa.string(), "name": pa.string(), "number": pa.int32(), "template": pa.string()})


@dataclass(frozen=True, eq=False)
class KnownTemplate:
    number: int
    name: str
    """As articles mostly spell it."""
    mapping: TemplateMapping
    """That of an unmapped template has one case, with no rules."""
    is_mapped: bool
    likely_class: str
    """It may be a doubtful one. Of a conditional mapping it is the last, which is the most general."""

    @property
    def has_class(self) -> bool:
        """Whether its mapping says what it describes."""
        return self.is_mapped or self.mapping.cases[0].mapped_class != THING

    @cached_property
    def is_of_other_things(self) -> bool:
        """Whether its mapping gives the page only inner nodes, as that of a sound clip does."""
        rules = self.mapping.rules
        return self.likely_class == THING and bool(rules) and all(rule.nodes for rule in rules)

    @cached_property
    def keys(self) -> MappedKeys:
        return MappedKeys(self.mapping)


def known_templates(wiki: MappedWiki) -> list[KnownTemplate]:
    """The mapped ones of all wikis, and this wiki's other infoboxes and templates with a class.

    It also makes `template_names (lang, name, number, template)`, for each name that articles call one by.
    """
    generation, own = wiki.kb.generation, wiki.kb.lang
    pages = current_pages(generation)
    finders = {
        site.lang: TemplateNames(
            site,
            [page for page in pages if page.lang == site.lang],
            template_redirects(wiki.tables, site.lang),
        )
        for site in generation.manifest.sites
    }
    query = f"SELECT folded(template), class FROM findings WHERE kind = '{CLASS.name}'"
    likely = dict(wiki.tables.execute(query).fetchall())
    learned = dict(wiki.tables.execute(f"{query} AND is_stated").fetchall())

    mapped, unmapped = defaultdict(list), defaultdict(list)
    for lang, name, is_infobox in _used_names(wiki):
        if page := finders[lang].find(name):
            mapped[page].append(name)
        elif lang == own and (is_infobox or folded(name) in learned):
            unmapped[folded(name)].append(name)

    found = [
        (compile_mapping(page, wiki.ontology)[0], mapped[page], True)
        for page in pages
        if not redirect_target(page)
    ] + [
        (TemplateMapping(own, names[0], (Case((), learned.get(name, THING), ()),)), names, False)
        for name, names in unmapped.items()
    ]
    templates, rows = [], []
    for number, (mapping, names, is_mapped) in enumerate(each for each in found if each[0].cases):
        commonest, described = (names or [mapping.template])[0], mapping.cases[-1].mapped_class
        likely_class = described if is_mapped else likely.get(folded(commonest), described)
        templates.append(KnownTemplate(number, commonest, mapping, is_mapped, likely_class))
        rows += [
            {"lang": mapping.lang, "name": name, "number": number, "template": commonest} for name in names
        ]
    wiki.define("template_names", pa.Table.from_pylist(rows, _NAMES))
    return templates


def _used_names(wiki: MappedWiki) -> list[tuple[str, str, bool]]:
    """The commonest first, with their wikis and whether they are infoboxes."""
    if not (documents := wiki.tables.with_documents(ARTICLE, ["infoboxes", "transclusions"])):
        return []
    uses = " UNION ALL ".join(
        f"SELECT lang, unnest({column}).template AS name, {column == 'infoboxes'} AS is_infobox "
        f"FROM ({documents})"
        for column in ("infoboxes", "transclusions")
    )
    return wiki.tables.execute(f"""
        SELECT lang, name, bool_or(is_infobox) FROM ({uses}) GROUP BY ALL ORDER BY count(*) DESC, lang, name
    """).fetchall()
