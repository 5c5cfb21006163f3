"""From the text of a mapping to its rules. A faulty part is noted and left out, and the rest stays."""

from __future__ import annotations

import difflib
import itertools
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from kg.loaders.mappings.files import MappingPage
from kg.loaders.mappings.rules import Case, Condition, IntermediateNode, MappingRule, Reading, TemplateMapping
from kg.loaders.mappings.syntax import MappingCall, MappingError, parse_calls
from kg.schema.rdf import PREFIXES, expand, term_iri
from kg.stores.rdf.ontology import LoadedOntology, OntologyProperty
from kg.values.reader import CHOICES
from kg.values.units import dimension_named

T = TypeVar("T")

PARTS = ("Degrees", "Minutes", "Seconds", "Direction")
HALVES = ("latitude", "longitude")
_NUMBERED = " ".join(f"templateProperty{number} unit{number}" for number in range(1, 10))
_ARGUMENTS = {
    name: {"comment", *arguments.split()}
    for name, arguments in {
        "TemplateMapping": "mapToClass correspondingClass correspondingProperty header mappings",
        "ConditionalMapping": "cases defaultMappings",
        "Condition": "templateProperty operator value mapping",
        "PropertyMapping": "templateProperty ontologyProperty unit select prefix suffix transform factor "
        "language",
        "ConstantMapping": "ontologyProperty value unit",
        "IntermediateNodeMapping": "nodeClass correspondingProperty nodeURI mappings",
        "DateIntervalMapping": "templateProperty startDateOntologyProperty endDateOntologyProperty",
        "CalculateMapping": f"operation ontologyProperty {_NUMBERED}",
        "CombineDateMapping": f"ontologyProperty {_NUMBERED}",
        "CombineSimpleMapping": f"ontologyProperty {_NUMBERED}",
        "GeocoordinatesMapping": "ontologyProperty coordinates "
        + " ".join(half + part for half in HALVES for part in ("", *PARTS)),
    }.items()
}
COMBINING = {
    "CalculateMapping": Reading.SUM,
    "CombineDateMapping": Reading.DATE_PARTS,
    "CombineSimpleMapping": Reading.JOINED,
}
_OF_TEMPLATES = ("TemplateMapping", "ConditionalMapping")
_OF_PROPERTIES = tuple(name for name in _ARGUMENTS if name not in (*_OF_TEMPLATES, "Condition"))
_LANGUAGE_TAG = re.compile(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*")


@dataclass(frozen=True)
class MappingFault:
    page: MappingPage
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.page.file}, line {self.line}: in the mapping of {self.page.template}, {self.reason}."


def compile_mapping(
    page: MappingPage, ontology: LoadedOntology
) -> tuple[TemplateMapping, list[MappingFault]]:
    """With an empty ontology any term passes, so that only the syntax is checked."""
    compiler = _Compiler(page, ontology)
    return TemplateMapping(page.lang, page.template, tuple(compiler.page_cases())), compiler.faults


class _Compiler:
    def __init__(self, page: MappingPage, ontology: LoadedOntology) -> None:
        self._page, self._ontology = page, ontology
        self._node_numbers = itertools.count(1)
        self.faults: list[MappingFault] = []

    def page_cases(self) -> list[Case]:
        try:
            calls = parse_calls(self._page.text, self._page.line)
        except MappingError as error:
            self._note(error)
            return []
        if not calls and self._page.text.strip():
            self._note(MappingError(self._page.line, "there is no {{TemplateMapping | mapToClass = ...}}"))
        for call in calls[1:]:
            self._note(call.fault(f"{call.name} stands after the end of the mapping"))
        return self._each(calls[:1], _OF_TEMPLATES, self._cases)

    def _each(
        self, calls: Iterable[MappingCall], known: Collection[str], read: Callable[[MappingCall], Iterable[T]]
    ) -> list[T]:
        found: list[T] = []
        for call in calls:
            try:
                if call.name not in known:
                    raise call.fault(f"{call.name} is not one of: {', '.join(known)}")
                for name in sorted(call.arguments.keys() - _ARGUMENTS[call.name]):
                    self._note(call.fault(f"{call.name} has no `{name}`{_hint(name, _ARGUMENTS[call.name])}"))
                found += list(read(call))
            except MappingError as error:
                self._note(error)
        return found

    def _note(self, error: MappingError) -> None:
        self.faults.append(MappingFault(self._page, error.line, str(error)))

    def _cases(self, call: MappingCall) -> Iterator[Case]:
        if call.name == "ConditionalMapping":
            defaults = self._rules_in(call, "defaultMappings")
            for case in self._each(call.inner.get("cases", []), ["Condition"], self._conditional_cases):
                yield replace(case, rules=case.rules + defaults)
            return
        case = Case((), self._class(call, "mapToClass"), self._rules_in(call, "mappings"))
        if {"correspondingClass", "correspondingProperty"} <= call.arguments.keys():
            case = replace(
                case,
                corresponding_class=self._class(call, "correspondingClass"),
                corresponding_property=self._property(call, "correspondingProperty").iri,
            )
        yield case

    def _conditional_cases(self, call: MappingCall) -> Iterator[Case]:
        call.require("operator")
        operator = call.choice("operator", "isSet", "equals", "contains", "otherwise")
        conditions = []
        if operator and operator != "otherwise":
            value = "" if operator == "isSet" else call.require("value")
            conditions.append(Condition(call.require("templateProperty"), operator, value))
        if not call.inner.get("mapping"):
            raise call.fault("Condition needs `mapping = {{TemplateMapping ...}}`")
        for case in self._each(call.inner["mapping"], _OF_TEMPLATES, self._cases):
            yield replace(case, conditions=(*conditions, *case.conditions))

    def _rules_in(self, call: MappingCall, argument: str) -> tuple[MappingRule, ...]:
        rules = self._each(call.inner.get(argument, []), _OF_PROPERTIES, self._rules)
        return (*rules, *dates_in_two_keys(rules))

    def _rules(self, call: MappingCall) -> Iterable[MappingRule]:
        if call.name == "PropertyMapping":
            return [self._plain_rule(call)]
        if call.name == "ConstantMapping":
            property, units = self._property(call), (self._unit(call, "unit"),)
            return [MappingRule(Reading.CONSTANT, property, units=units, constant=call.require("value"))]
        if call.name == "IntermediateNodeMapping":
            node = self._node(self._class(call, "nodeClass"), self._property(call, "correspondingProperty"))
            return [replace(rule, nodes=(node, *rule.nodes)) for rule in self._rules_in(call, "mappings")]
        if call.name == "DateIntervalMapping":
            keys = (call.require("templateProperty"),)
            ends = {Reading.START: "startDateOntologyProperty", Reading.END: "endDateOntologyProperty"}
            return [MappingRule(end, self._property(call, name), keys, ("",)) for end, name in ends.items()]
        if call.name == "GeocoordinatesMapping":
            return self._point_rules(call)
        return [self._combining_rule(call)]

    def _plain_rule(self, call: MappingCall) -> MappingRule:
        keys, units = (call.require("templateProperty"),), (self._unit(call, "unit"),)
        given = call.arguments
        if (language := given.get("language")) and not _LANGUAGE_TAG.fullmatch(language):
            raise call.fault(f"`language` is {language!r}, and must be a code such as `fr`")
        return MappingRule(
            Reading.PLAIN,
            self._property(call),
            keys,
            units,
            select=call.choice("select", "first", "last"),
            transform=call.choice("transform", "internal", "external"),
            prefix=given.get("prefix", ""),
            suffix=given.get("suffix", ""),
            factor=_factor(call),
            language=language and language.lower(),
        )

    def _combining_rule(self, call: MappingCall) -> MappingRule:
        call.choice("operation", "add")
        numbers = [n for n in range(1, 10) if n <= 2 or f"templateProperty{n}" in call.arguments]
        keys = tuple(call.require(f"templateProperty{number}") for number in numbers)
        reading = COMBINING[call.name]
        units = tuple(self._unit(call, f"unit{n}") if reading is Reading.SUM else "" for n in numbers)
        return MappingRule(reading, self._property(call), keys, units)

    def _point_rules(self, call: MappingCall) -> list[MappingRule]:
        """One for each notation that the mapping names. A page's point is the first that can be read."""
        point = self._ontology.properties[expand("georss:point")]
        notations = _point_notations(call)
        nodes: tuple[IntermediateNode, ...] = ()
        if "ontologyProperty" in call.arguments:
            nodes = (self._node(expand("geo:SpatialThing"), self._property(call)),)
        return [MappingRule(Reading.POINT, point, keys, ("",) * len(keys), nodes) for keys in notations]

    def _node(self, node_class: str, property: OntologyProperty) -> IntermediateNode:
        return IntermediateNode(next(self._node_numbers), node_class, property.iri)

    def _class(self, call: MappingCall, argument: str) -> str:
        return self._term(call, argument, self._ontology.classes, "class")

    def _property(self, call: MappingCall, argument: str = "ontologyProperty") -> OntologyProperty:
        iri = self._term(call, argument, self._ontology.properties, "property")
        return self._ontology.properties.get(iri) or OntologyProperty(iri)

    def _term(self, call: MappingCall, argument: str, known: Collection[str], kind: str) -> str:
        name = call.require(argument)
        if (iri := term_iri(name)) in known or self._ontology.is_empty:
            return iri
        # The wiki's pages start with a capital, so its editors spell a first letter either way.
        if (iri := term_iri(name[0].swapcase() + name[1:])) in known:
            return iri
        names = (each.removeprefix(PREFIXES["dbo"]) for each in known)
        raise call.fault(f"the ontology has no {kind} {name!r}{_hint(name, names)}")

    @staticmethod
    def _unit(call: MappingCall, argument: str) -> str:
        if not (name := call.arguments.get(argument)):
            return ""
        if not dimension_named(name) and name not in CHOICES and not name.startswith("xsd:"):
            raise call.fault(f"{name!r} is not one of DBpedia's units, such as `metre`, or dimensions")
        return name if dimension_named(name) else ""


def _point_notations(call: MappingCall) -> list[tuple[str, ...]]:
    """The keys of a point in one field, in decimal degrees, and in degrees, minutes and seconds."""
    given = call.arguments
    notations: list[tuple[str, ...]] = [(given["coordinates"],)] if "coordinates" in given else []
    if notations and not all(given.get(half) or given.get(f"{half}Degrees") for half in HALVES):
        return notations
    decimal, sexagesimal = [], []
    for half in HALVES:
        degrees = given.get(f"{half}Degrees") or given.get(half) or call.require(f"{half}Degrees")
        minutes, seconds, direction = (given.get(half + part, "") for part in PARTS[1:])
        sexagesimal += [degrees, minutes, seconds, direction]
        decimal += [given.get(half) or degrees, "", "", direction]
    if all(given.get(half) and given.get(f"{half}Degrees") not in (None, "", given[half]) for half in HALVES):
        notations.append(tuple(decimal))
    return [*notations, tuple(sexagesimal)]


def dates_in_two_keys(rules: Sequence[MappingRule]) -> Iterator[MappingRule]:
    """Some templates have a key for the day of a birth and one for its year, which are mapped apart."""
    plain = [rule for rule in rules if rule.reading is Reading.PLAIN and not rule.nodes]
    years = {
        rule.property.iri.removesuffix("Year"): rule for rule in plain if rule.property.iri.endswith("Year")
    }
    for rule in plain if years else ():
        year = years.get(rule.property.iri.removesuffix("Date"))
        if year and year.property is not rule.property and year.keys != rule.keys:
            yield MappingRule(Reading.DATE_PARTS, rule.property, rule.keys + year.keys, ("", ""))


def _factor(call: MappingCall) -> float:
    given = call.arguments.get("factor", "1")
    try:
        if math.isfinite(factor := float(given)):
            return factor
    except ValueError:
        pass
    raise call.fault(f"`factor` is {given!r}, and must be a number such as 0.001")


def _hint(name: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(
        name, [each for each in known if each[:1].lower() == name[:1].lower()], 1, 0.8
    )
    return f" (but there is `{near[0]}`)" if near else ""
