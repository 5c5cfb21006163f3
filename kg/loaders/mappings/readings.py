"""The values that a rule reads from a template's fields."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from urllib.parse import quote

import pyoxigraph

from kg.loaders.mappings.rules import Reading, Rule
from kg.loaders.mappings.uses import MappedArticle
from kg.loaders.wikitext.prefixes import interwiki_prefixes, language_codes, namespace_numbers
from kg.schema.rdf import expand
from kg.schema.site import Site
from kg.schema.titles import normalize
from kg.stores.rdf.ontology import LoadedOntology, OntologyProperty
from kg.values import PAGE, TEXT, Anchor, FieldText, Value, value_reader
from kg.values.items import items
from kg.values.spelling import without_notes
from kg.values.units import dimension_named, unit_named
from kg.values.value import ADDRESS, DATES, LEAST_INTEGERS, REALS, XSD_TYPES, real

Fields = Sequence[FieldText | None]
"""One for each key of a rule."""

_REMEMBERED = 1 << 16
_ON_THE_WEB = (expand("foaf:Document"), expand("foaf:Image"))
_NOT_IN_TITLES = re.compile(r"[<>\[\]{}|\x00-\x1f]")
_NOT_IN_IRIS = re.compile(r'[\x00-\x20<>"{}|\\^`\[\]]|%(?![0-9a-fA-F]{2})')
_BETWEEN_NAMES = re.compile(r"[,;/、，・]| (?:and|&) ")


class RuleReader:
    """Reads the fields of one wiki. A value that comes again is read once."""

    def __init__(self, site: Site, ontology: LoadedOntology) -> None:
        self._site, self._ontology = site, ontology
        self._values = value_reader(site.language_tag)
        self._read = lru_cache(_REMEMBERED)(self._values.read)
        self._interval = lru_cache(_REMEMBERED)(self._values.interval)
        self._expectation = lru_cache(None)(self._expect)
        self._prefixes = {*namespace_numbers(site), *interwiki_prefixes(site), *language_codes()}

    def read(self, rule: Rule, fields: Fields, article: MappedArticle) -> list[Value]:
        """A point comes as one value: its latitude, a space and its longitude."""
        expected, unit = self._expectation(rule)
        if rule.reading is Reading.PLAIN:
            assert fields[0]
            return self._plain(rule, fields[0], article)
        if rule.reading is Reading.CONSTANT:
            return (
                self._titles([rule.constant])
                if expected == PAGE
                else self._typed(rule.constant, expected, unit)
            )
        texts = [field.text if field else "" for field in fields]
        if rule.reading is Reading.POINT:
            return self._point(texts)
        if rule.reading is Reading.SUM:
            return self._sum(rule, texts, expected)
        if rule.reading in (Reading.START, Reading.END):
            ends = self._interval(texts[0], expected) if expected in DATES else (None, None)
            return list(filter(None, [ends[rule.reading is Reading.END]]))
        between = " " if rule.reading is Reading.DATE_PARTS else ""
        return self._typed(between.join(texts), expected, unit) if all(texts) else []

    def specialised(self, property: OntologyProperty, value: Value) -> Value | None:
        """From a standard unit to that of a property such as `dbo:Person/height`."""
        wanted = unit_named(property.unit or "")
        if not wanted or value.datatype not in REALS:
            return None
        return real((Decimal(value.lexical) - wanted.zero) / wanted.size, wanted.name)

    def _expect(self, rule: Rule) -> tuple[str, str | None]:
        """The datatype to read, and the unit or dimension."""
        property = rule.property
        if not property.has_literals:
            return ADDRESS if property.range in _ON_THE_WEB else PAGE, None
        expected = re.split("[#/]", property.range)[-1]
        if expected not in (*XSD_TYPES, TEXT) and not dimension_named(expected):
            return "string", None
        # DBpedia's file gives a measure's range as a plain number, and only its special forms a unit.
        dimensions = (
            dimension_named(each.unit or "") for each in self._ontology.specialisations(property.iri)
        )
        return expected, rule.units[0] or property.unit or next(filter(None, dimensions), None)

    def _plain(self, rule: Rule, field: FieldText, article: MappedArticle) -> list[Value]:
        expected, unit = self._expectation(rule)
        if rule.transform or ((rule.prefix or rule.suffix) and expected in (PAGE, ADDRESS)):
            values = self._transformed(rule, field, expected)
        elif expected == PAGE:
            values = self._pages(field, article)
        elif rule.factor != 1 and (expected in LEAST_INTEGERS or expected in REALS):
            scaled = (
                Decimal(each.lexical) * Decimal(str(rule.factor))
                for each in self._read(field, "double", unit)
            )
            values = [_number(number, expected) for number in scaled if number >= 0 or expected in REALS]
        else:
            values = self._typed(field, expected, unit)
            if expected in (TEXT, "string") and (rule.prefix or rule.suffix):
                values = [Value(rule.prefix + each.lexical + rule.suffix, expected) for each in values]
        if rule.select:
            return values[:1] if rule.select == "first" else values[-1:]
        return values

    def _typed(self, field: FieldText | str, expected: str, unit: str | None) -> list[Value]:
        values = self._read(field, expected, unit)
        return _addresses([each.lexical for each in values]) if expected == ADDRESS else values

    def _transformed(self, rule: Rule, field: FieldText, expected: str) -> list[Value]:
        if field.anchors and expected == PAGE and not rule.prefix:
            return self._read(field, PAGE, None)
        texts = [rule.prefix + line + rule.suffix for line in field.text.split("\n")]
        if rule.transform == "external" or expected == ADDRESS:
            return _addresses([text.replace(" ", "_") for text in texts])
        return self._titles(texts)

    def _pages(self, field: FieldText, article: MappedArticle) -> list[Value]:
        """Editors link a name once on a page, so a bare name means what it does where it is linked."""
        linked = self._read(field, PAGE, None)
        named = (article.linked_names.get(name) for name in _unlinked_names(field))
        more = (
            self._read(FieldText(title, (Anchor(title, 0, len(title)),)), PAGE, None)
            for title in named
            if title
        )
        return list(dict.fromkeys([*linked, *(value for values in more for value in values)]))

    def _titles(self, texts: Sequence[str]) -> list[Value]:
        titles = (normalize(text.partition("#")[0], self._site) for text in texts)
        return [
            Value(title, PAGE)
            for title in titles
            if title
            and not _NOT_IN_TITLES.search(title)
            and not (":" in title and title.partition(":")[0].strip().lower() in (*self._prefixes, ""))
        ]

    def _point(self, texts: Sequence[str]) -> list[Value]:
        coordinates = self._values.coordinates
        if len(texts) == 1:
            lat, lon = coordinates.point(texts[0]) or (None, None)
        else:
            lat, lon = coordinates.angle(*texts[:4]), coordinates.angle(*texts[4:])
        return [] if lat is None or lon is None or abs(lat) > 90 else [Value(f"{lat} {lon}", "string")]

    def _sum(self, rule: Rule, texts: Sequence[str], expected: str) -> list[Value]:
        """The first term must be there: inches alone are no height."""
        terms = [
            self._read(text, expected, unit or None)
            for text, unit in zip(texts, rule.units, strict=True)
            if text
        ]
        datatypes = {term[0].datatype for term in terms if term}
        if (
            not texts[0]
            or not all(terms)
            or len(datatypes) > 1
            or not datatypes <= {*REALS, *LEAST_INTEGERS, rule.property.unit}
        ):
            return []
        return [_number(sum((Decimal(term[0].lexical) for term in terms), Decimal(0)), datatypes.pop())]


def _number(number: Decimal, datatype: str) -> Value:
    return Value(str(round(number)), datatype) if datatype in LEAST_INTEGERS else real(number, datatype)


def _unlinked_names(field: FieldText) -> Iterator[str]:
    """The lines without links, whole and in pieces, and the pieces of other lines that no link touches."""
    for item in items(field):
        line = item.line
        for anchor in reversed(item.anchors):
            line = f"{line[: anchor.start]}\0{line[anchor.end :]}"
        text = without_notes(line)[0].lower()
        yield from (
            name
            for each in {text: 0, **dict.fromkeys(_BETWEEN_NAMES.split(text))}
            if (name := each.strip()) and "\0" not in name
        )


def _addresses(texts: Sequence[str]) -> list[Value]:
    found = []
    for text in texts:
        try:
            found.append(
                Value(
                    pyoxigraph.NamedNode(_NOT_IN_IRIS.sub(lambda sign: quote(sign[0]), text)).value, ADDRESS
                )
            )
        except ValueError:
            continue
    return found
