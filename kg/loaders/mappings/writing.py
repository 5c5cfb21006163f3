"""From the rules of a mapping back to its text."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kg.loaders.mappings.compiling import COMBINING, HALVES, PARTS, dates_in_two_keys
from kg.loaders.mappings.rules import Case, Condition, MappingRule, Reading, TemplateMapping
from kg.schema.rdf import compact

_OTHERWISE = Condition("", "otherwise", "")


def write_mapping(mapping: TemplateMapping) -> str:
    """It compiles to the same rules, and with no fault."""
    first, *others = mapping.cases
    if not others and not first.conditions:
        return _case(first)
    return _call("ConditionalMapping", {}, cases=map(_condition, mapping.cases))


def _call(name: str, arguments: dict[str, str | None], **inner: Iterable[str]) -> str:
    text = " | ".join([name, *(f"{key} = {value}" for key, value in arguments.items() if value)])
    for key, calls in inner.items():
        text += f" | {key} =\n" + "".join(textwrap.indent(f"{each}\n", "  ") for each in calls)
    return "{{" + text + ("}}" if inner else " }}")


def _term(iri: str | None) -> str | None:
    return iri and compact(iri).removeprefix("dbo:")


def _condition(case: Case) -> str:
    first, *others = case.conditions or [_OTHERWISE]
    rest = write_mapping(TemplateMapping("", "", (replace(case, conditions=tuple(others)),)))
    arguments = {"templateProperty": first.key, "operator": first.operator, "value": first.value}
    return _call("Condition", {**arguments}, mapping=[rest])


def _case(case: Case) -> str:
    arguments = {
        "mapToClass": _term(case.mapped_class),
        "correspondingClass": _term(case.corresponding_class),
        "correspondingProperty": _term(case.corresponding_property),
    }
    return _call("TemplateMapping", arguments, mappings=_rules(case.rules))


def _rules(rules: Sequence[MappingRule]) -> Iterator[str]:
    of_nodes = defaultdict(list)
    # The compiler adds these by itself.
    implied = {rule.keys for rule in dates_in_two_keys(rules)}
    for place, rule in enumerate(rules):
        if rule.nodes:
            of_nodes[rule.nodes[0]].append(replace(rule, nodes=rule.nodes[1:]))
        elif rule.reading is Reading.START:
            yield _interval(rule, rules[place + 1])
        elif rule.reading is not Reading.END and rule.keys not in implied:
            yield _rule(rule)
    for node, inner in of_nodes.items():
        arguments = {"nodeClass": _term(node.node_class), "correspondingProperty": _term(node.property)}
        yield _call("IntermediateNodeMapping", arguments, mappings=_rules(inner))


def _interval(start: MappingRule, end: MappingRule) -> str:
    ends = {"startDateOntologyProperty": start, "endDateOntologyProperty": end}
    terms = {name: _term(rule.property.iri) for name, rule in ends.items()}
    return _call("DateIntervalMapping", {"templateProperty": start.keys[0], **terms})


def _rule(rule: MappingRule) -> str:
    property = {"ontologyProperty": _term(rule.property.iri)}
    if rule.reading is Reading.CONSTANT:
        return _call("ConstantMapping", {**property, "value": rule.constant, "unit": rule.units[0]})
    if rule.reading is Reading.POINT:
        names = [half + part for half in HALVES for part in PARTS] if rule.keys[1:] else ["coordinates"]
        return _call("GeocoordinatesMapping", dict(zip(names, rule.keys, strict=True)))
    if rule.reading is Reading.PLAIN:
        options = {
            name: getattr(rule, name) for name in ("select", "transform", "prefix", "suffix", "language")
        }
        options |= {"unit": rule.units[0], "factor": None if rule.factor == 1 else repr(rule.factor)}
        return _call("PropertyMapping", {"templateProperty": rule.keys[0], **property, **options})
    arguments: dict[str, str | None] = {"operation": "add" if rule.reading is Reading.SUM else None}
    for number, (key, unit) in enumerate(zip(rule.keys, rule.units, strict=True), 1):
        arguments |= {f"templateProperty{number}": key, f"unit{number}": unit}
    [name] = (name for name, reading in COMBINING.items() if reading is rule.reading)
    return _call(name, arguments | property)
