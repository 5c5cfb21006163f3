"""The values that a rule reads from a template's fields."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import quote

import pyoxigraph

from kg.loaders.mappings.objects import unlinked_names, without_qualifiers
from kg.loaders.mappings.rules import MappingRule, Reading
from kg.loaders.mappings.uses import MappedArticle
from kg.loaders.wikitext.prefixes import interwiki_prefixes, language_codes, namespace_numbers
from kg.schema.iris import iri_name
from kg.schema.rdf import expand
from kg.schema.site import Site
from kg.schema.titles import normalize
from kg.stores.rdf.ontology import LoadedOntology, OntologyProperty
from kg.values import PAGE, TEXT, FieldAnchor, FieldText, Value, value_reader
from kg.values.reader import CHOICES
from kg.values.units import dimension_named, unit_named
from kg.values.value import ADDRESS, DATES, LEAST_INTEGERS, REALS, XSD_TYPES, real
from kg.values.vocabulary import REMEMBERED

_NUMBERS = (*REALS, *LEAST_INTEGERS)
_TEXTS = (TEXT, "string")
_ON_THE_WEB = (expand("foaf:Document"), expand("foaf:Image"))
_PLACE = expand("dbo:Place")
_IMAGE = re.compile(r"[^\n:/]+\.(?:jpe?g|png|gif|svg|tiff?|webp)", re.IGNORECASE)
_NOT_IN_TITLES = re.compile(r"[<>\[\]{}|\x00-\x1f]")
_NOT_IN_IRIS = re.compile(r'[\x00-\x20<>"{}|\\^`\[\]]|%(?![0-9a-fA-F]{2})')


class _Expected(NamedTuple):
    datatype: str
    """As the reader of values names it."""
    unit: str | None = None
    is_place: bool = False


class RuleReader:
    """Reads the fields of one wiki. A value that comes again soon is read once."""

    def __init__(self, site: Site, ontology: LoadedOntology) -> None:
        self._site, self._ontology = site, ontology
        self._values = value_reader(site.language_tag)
        self._prefixes = {"", *namespace_numbers(site), *interwiki_prefixes(site), *language_codes()}
        self._expected = cache(self._expect)
        self._literals = lru_cache(REMEMBERED)(self._read_literals)
        self._links = lru_cache(REMEMBERED)(self._read_links)
        self._interval = lru_cache(REMEMBERED)(self._values.interval)

    def read(
        self, rule: MappingRule, fields: Sequence[FieldText | None], article: MappedArticle
    ) -> list[Value]:
        """`fields` has one for each key. A point is one value: its latitude, a space and its longitude."""
        expected = self._expected(rule)
        if rule.reading is Reading.PLAIN and fields[0]:
            values = self._plain(rule, fields[0], expected, article)
            return values if not rule.select else values[:1] if rule.select == "first" else values[-1:]
        texts = [field.text if field else "" for field in fields]
        if rule.reading is Reading.POINT:
            return self._point(texts, rule.keys)
        if rule.reading is Reading.SUM:
            return self._sum(texts, rule.units, expected.datatype)
        if rule.reading in (Reading.START, Reading.END):
            ends = self._interval(texts[0], expected.datatype) if expected.datatype in DATES else (None, None)
            return list(filter(None, [ends[rule.reading is Reading.END]]))
        if not all(texts):
            return []
        text = rule.constant or (" " if rule.reading is Reading.DATE_PARTS else "").join(texts)
        return (
            self._titles([text]) if expected.datatype == PAGE else self._literals(FieldText(text), expected)
        )

    def _expect(self, rule: MappingRule) -> _Expected:
        property = rule.property
        if property.range in _ON_THE_WEB:
            return _Expected(ADDRESS)
        if not property.has_literals:
            return _Expected(PAGE, is_place=_PLACE in self._ontology.types(property.range))
        datatype = re.split("[#/]", property.range)[-1]
        if datatype not in (*XSD_TYPES, TEXT, *CHOICES) and not dimension_named(datatype):
            return _Expected("string")
        # DBpedia's file gives a measure's range as a plain number, and only its special forms a unit.
        specials = self._ontology.specialisations(property.iri)
        dimension = next(filter(None, (dimension_named(each.unit or "") for each in specials)), None)
        return _Expected(datatype, rule.units[0] or property.unit or dimension)

    def _plain(
        self, rule: MappingRule, field: FieldText, expected: _Expected, article: MappedArticle
    ) -> list[Value]:
        datatype, is_wrapped = expected.datatype, rule.prefix or rule.suffix
        if datatype in (PAGE, ADDRESS) and (is_wrapped or (rule.transform and not field.anchors)):
            texts = [rule.prefix + line + rule.suffix for line in field.text.split("\n")]
            is_address = rule.transform == "external" or datatype == ADDRESS
            return _addresses(text.replace(" ", "_") for text in texts) if is_address else self._titles(texts)
        if datatype in (PAGE, ADDRESS) and _IMAGE.fullmatch(field.text) and not field.anchors + field.urls:
            pages = self._site.pages_address
            return [Value(f"{pages}Special:FilePath/{iri_name(field.text)}", ADDRESS)] if pages else []
        if datatype == PAGE:
            return self._pages(field, expected.is_place, article)
        if rule.factor != 1 and datatype in _NUMBERS:
            read = self._literals(field, expected._replace(datatype="double"))
            return [each for value in read for each in _scaled(value, rule.factor, datatype)]
        values = self._literals(field, expected)
        if is_wrapped and datatype in _TEXTS:
            return [Value(rule.prefix + each.lexical + rule.suffix, datatype) for each in values]
        return values

    def _read_literals(self, field: FieldText, expected: _Expected) -> list[Value]:
        values = self._values.read(field, expected.datatype, expected.unit)
        if expected.datatype in _TEXTS and "\n" in field.text:
            return [Value(each.lexical.rstrip(",;"), each.datatype) for each in values]
        return _addresses(each.lexical for each in values) if expected.datatype == ADDRESS else values

    def _pages(self, field: FieldText, is_place: bool, article: MappedArticle) -> list[Value]:
        """Editors link a name once on a page, so a bare name means what it does where it is linked."""
        pages, names = self._links(field, is_place)
        for title in filter(None, map(article.linked_page, names)):
            found, _ = self._links(FieldText(title, (FieldAnchor(title, 0, len(title)),)), False)
            pages = pages + [each for each in found if each not in pages]
        return pages

    def _read_links(self, field: FieldText, is_place: bool) -> tuple[list[Value], list[str]]:
        """Each link in the name of a place is one that it lies in."""
        if not field.anchors and not field.unplaced:
            return [], list(unlinked_names(field))
        heads = field if is_place or len(field.anchors) < 2 else without_qualifiers(field)
        return self._values.read(heads, PAGE), list(unlinked_names(field))

    def _titles(self, texts: Iterable[str]) -> list[Value]:
        titles = (normalize(text.partition("#")[0], self._site) for text in texts)
        return [Value(title, PAGE) for title in titles if self._is_of_an_article(title)]

    def _is_of_an_article(self, title: str) -> bool:
        prefix, colon, _ = title.partition(":")
        is_elsewhere = colon and prefix.strip().lower() in self._prefixes
        return bool(title) and not is_elsewhere and not _NOT_IN_TITLES.search(title)

    def _point(self, texts: Sequence[str], keys: Sequence[str]) -> list[Value]:
        coordinates = self._values.coordinates
        if len(texts) == 1:
            lat, lon = coordinates.point(texts[0]) or (None, None)
        else:
            of_lat, of_lon = texts[3], texts[7]
            # Many mappings have the two directions the wrong way round.
            if coordinates.side(of_lat) in ("E", "W") or coordinates.side(of_lon) in ("N", "S"):
                of_lat, of_lon = of_lon, of_lat
            # Minutes go with a direction, and only the template knows which one an empty key means.
            for degrees, minutes, key, side in (
                (*texts[:2], keys[3], of_lat),
                (*texts[4:6], keys[7], of_lon),
            ):
                if minutes and key and not side and not degrees.startswith(("-", "−", "+")):
                    return []
            lat = coordinates.angle(texts[0], texts[1], texts[2], of_lat)
            lon = coordinates.angle(texts[4], texts[5], texts[6], of_lon)
        return [] if lat is None or lon is None or abs(lat) > 90 else [Value(f"{lat} {lon}", "string")]

    def _sum(self, texts: Sequence[str], units: Sequence[str], datatype: str) -> list[Value]:
        """The first term must be there: inches alone are no height."""
        if not texts[0] or not (datatype in _NUMBERS or dimension_named(datatype)):
            return []
        written = [(text, unit or None) for text, unit in zip(texts, units, strict=True) if text]
        terms = [each for text, unit in written for each in self._values.read(text, datatype, unit)[:1]]
        if len(terms) < len(written) or len({term.datatype for term in terms}) > 1:
            return []
        return _number(sum((Decimal(term.lexical) for term in terms), Decimal(0)), terms[0].datatype)


def specialised(value: Value, property: OntologyProperty) -> Value | None:
    """A measure in its standard unit, in that of a property such as `dbo:Person/height`."""
    if not (unit := unit_named(property.unit or "")) or value.datatype not in REALS:
        return None
    return real((Decimal(value.lexical) - unit.zero) / unit.size, unit.name)


def _scaled(value: Value, factor: float, datatype: str) -> list[Value]:
    """Money keeps its currency."""
    number = Decimal(value.lexical) * Decimal(str(factor))
    return _number(number, datatype if value.datatype in REALS else value.datatype)


def _number(number: Decimal, datatype: str) -> list[Value]:
    if datatype not in LEAST_INTEGERS:
        return [real(number, datatype)]
    least = LEAST_INTEGERS[datatype]
    return [Value(str(round(number)), datatype)] if least is None or round(number) >= least else []


def _addresses(texts: Iterable[str]) -> list[Value]:
    found = []
    for text in texts:
        with suppress(ValueError):
            iri = pyoxigraph.NamedNode(_NOT_IN_IRIS.sub(lambda sign: quote(sign[0]), text))
            found.append(Value(iri.value, ADDRESS))
    return found
