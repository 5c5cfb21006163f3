"""What the mapped templates of one article state."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kg.loaders.mappings.readings import RuleReader, specialised
from kg.loaders.mappings.rules import IntermediateNode, MappingRule, Reading
from kg.loaders.mappings.subjects import uses_of_subject
from kg.loaders.mappings.uses import MappedArticle, TemplateUse
from kg.schema.rdf import expand
from kg.schema.site import Site
from kg.stores.rdf.ontology import LoadedOntology
from kg.values import PAGE, TEXT, FieldText, Value, datatype_iri
from kg.values.items import items

TYPE = expand("rdf:type")
IRI = "iri"
UNREADABLE = "unreadable"

_HALVES = (expand("geo:lat"), expand("geo:long"))
_OF_ONE_KEY = (Reading.PLAIN, Reading.START, Reading.END)


class Extracted(NamedTuple):
    """A statement, or a field that gave none."""

    page: int
    subject: str
    property: str
    kind: str
    """What `value` is: a `PAGE`'s title, an `IRI`, `UNREADABLE` text, or a literal of this datatype."""
    value: str
    language: str | None
    template: str
    key: str | None


class _Found(NamedTuple):
    rule: MappingRule
    key: str | None
    values: list[Value]
    line: int
    """Which of its intermediate nodes gets the values."""


class Extractor:
    def __init__(self, site: Site, ontology: LoadedOntology, reader: type[RuleReader]) -> None:
        self.site, self.ontology = site, ontology
        self.reader = reader(site, ontology)

    def extract(self, article: MappedArticle) -> list[Extracted]:
        return _Extraction(self, article).run()


class _Extraction:
    def __init__(self, extractor: Extractor, article: MappedArticle) -> None:
        self._article = article
        self._ontology, self._reader = extractor.ontology, extractor.reader
        self._language = extractor.site.language_tag
        self._numbers = itertools.count(1)
        self._filled: set[tuple[str, str]] = set()
        self._rows: list[Extracted] = []

    def run(self) -> list[Extracted]:
        article = self._article
        of_subject = uses_of_subject(article, self._ontology)
        classes = {each for use in of_subject for each in self._ontology.types(use.case.mapped_class)}
        for use in of_subject:
            self._describe(article.iri, use, list(self._read(use)))
        for use in article.uses:
            if use in of_subject:
                continue
            found = list(self._read(use))
            # A stub's template, or an empty box, does not show that there is another thing.
            if any(each.key and each.values for each in found):
                self._describe(subject := self._new_resource(), use, found)
                if (link := use.case.corresponding_property) and use.case.corresponding_class in classes:
                    self._state(subject, link, IRI, article.iri, use, None)
        return self._rows

    def _new_resource(self) -> str:
        return f"{self._article.iri}__{next(self._numbers)}"

    def _read(self, use: TemplateUse) -> Iterator[_Found]:
        lists = _parallel_lists(use)
        for rule in use.rules:
            fields = list(map(use.fields.get, rule.keys))
            key = next(filter(None, fields)).key if fields else None
            if rule.nodes and (lines := lists.get((rule.nodes[0], *rule.keys))):
                for number, line in enumerate(lines):
                    yield _Found(rule, key, self._reader.read(rule, [line], self._article), number)
            else:
                yield _Found(rule, key, self._reader.read(rule, fields, self._article), 0)

    def _describe(self, subject: str, use: TemplateUse, found: Sequence[_Found]) -> None:
        self._state(subject, TYPE, IRI, use.case.mapped_class, use, None)
        self._set_aside(subject, use, found)
        nodes: dict[tuple[IntermediateNode, int], str] = {}
        # Constants alone make no node.
        lines: dict[IntermediateNode, dict[int, None]] = defaultdict(dict)
        for each in found:
            if each.rule.nodes and each.key and each.values:
                lines[each.rule.nodes[0]][each.line] = None
        for rule, key, values, line in (each for each in found if each.values):
            if not rule.nodes:
                self._fill(subject, use.case.mapped_class, rule, values, use, key)
                continue
            for number in [line] if key else lines[rule.nodes[0]]:
                holder = subject
                for node in rule.nodes:
                    if (node, number) not in nodes:
                        nodes[node, number] = self._new_resource()
                        self._state(holder, node.property, IRI, nodes[node, number], use, key)
                        self._state(nodes[node, number], TYPE, IRI, node.node_class, use, key)
                    holder = nodes[node, number]
                self._fill(holder, rule.nodes[-1].node_class, rule, values, use, key)

    def _set_aside(self, subject: str, use: TemplateUse, found: Sequence[_Found]) -> None:
        """Note each field of which no rule could read anything."""
        done = {key for each in found if each.values for key in each.rule.keys}
        for rule in (each.rule for each in found if not done.issuperset(each.rule.keys)):
            if keys := [key for key in rule.keys if key in use.fields and key not in done]:
                done.update(keys)
                text = " | ".join(use.fields[key].text for key in keys)
                self._state(subject, rule.property.iri, UNREADABLE, text, use, use.fields[keys[0]].key)

    def _fill(
        self,
        subject: str,
        of_class: str,
        rule: MappingRule,
        values: list[Value],
        use: TemplateUse,
        key: str | None,
    ) -> None:
        property = rule.property
        if property.is_functional or rule.reading is Reading.POINT:
            if (subject, property.iri) in self._filled:
                return
            self._filled.add((subject, property.iri))
            values = values[:1]
        for value in values:
            language = (rule.language or self._language) if value.datatype == TEXT else None
            self._state(
                subject,
                property.iri,
                _kind(value.datatype, property.has_literals),
                value.lexical,
                use,
                key,
                language,
            )
            for special in self._ontology.specialisations(property.iri):
                if special.domain in self._ontology.types(of_class) and (
                    converted := specialised(value, special)
                ):
                    self._state(subject, special.iri, special.range, converted.lexical, use, key)
            if rule.reading is Reading.POINT:
                for half, degrees in zip(_HALVES, value.lexical.split(), strict=True):
                    self._state(subject, half, datatype_iri("float"), degrees, use, key)

    def _state(
        self,
        subject: str,
        property: str,
        kind: str,
        value: str,
        use: TemplateUse,
        key: str | None,
        language: str | None = None,
    ) -> None:
        self._rows.append(
            Extracted(self._article.id, subject, property, kind, value, language, use.template, key)
        )


@cache
def _kind(datatype: str, is_literal: bool) -> str:
    if not is_literal:
        return PAGE if datatype == PAGE else IRI
    return expand("rdf:langString") if datatype == TEXT else datatype_iri(datatype)


def _parallel_lists(use: TemplateUse) -> dict[tuple[IntermediateNode | str, ...], list[FieldText]]:
    """By node and key, the lines of the fields that are lists of one length. Each line makes a node."""
    of_nodes: dict[IntermediateNode, list[MappingRule]] = defaultdict(list)
    for rule in use.rules:
        if rule.nodes and rule.keys:
            of_nodes[rule.nodes[0]].append(rule)
    lists: dict[tuple[IntermediateNode | str, ...], list[FieldText]] = {}
    for node, rules in of_nodes.items():
        if all(rule.reading in _OF_ONE_KEY and "\n" in use.fields[rule.keys[0]].text for rule in rules):
            lines = {rule.keys[0]: _lines(use.fields[rule.keys[0]]) for rule in rules}
            if len(set(map(len, lines.values()))) == 1:
                lists |= {(node, key): each for key, each in lines.items()}
    return lists


def _lines(field: FieldText) -> list[FieldText]:
    return [FieldText(item.line, tuple(item.anchors), key=field.key) for item in items(field)]
