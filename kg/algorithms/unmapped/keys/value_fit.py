"""How well a key's values suit a property: its range, and the values that it has elsewhere."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kg.algorithms.unmapped.keys.names import local_name
from kg.algorithms.unmapped.keys.precedents import Precedent, mapped_properties
from kg.algorithms.unmapped.keys.samples import Shape, UsedKey
from kg.schema.rdf import PREFIXES, expand
from kg.stores.rdf.ontology import LoadedOntology, OntologyProperty
from kg.values.units import dimension_named
from kg.values.value import DATES, LEAST_INTEGERS, REALS

POINT = expand("georss:point")
_READ_AS = {
    "thing": [Shape.LINK],
    "address": [Shape.URL, Shape.FILE],
    "date": [Shape.DATE, Shape.YEAR],
    "integer": [Shape.INTEGER, Shape.YEAR],
    "real": [Shape.INTEGER, Shape.YEAR, Shape.REAL, Shape.MEASURE, Shape.MONEY],
    "text": [Shape.FILE, Shape.TITLE, Shape.NAME, Shape.PROSE],
    "point": [Shape.INTEGER, Shape.REAL, Shape.NAME],
}
RANGE_KINDS = list(_READ_AS)
"""The feature `range` is a place in this list."""
_NAMES = ("range", "readable", "in_range", "shapes_alike", "magnitude_gap", "overlap", "agreement")


@cache
def _range_kind(property: OntologyProperty) -> str:
    if not property.has_literals:
        return "address" if property.range.startswith(PREFIXES["foaf"]) else "thing"
    if property.iri == POINT:
        return "point"
    datatype = local_name(property.range)
    if datatype in DATES:
        return "date"
    if datatype in LEAST_INTEGERS:
        return "integer"
    return "real" if datatype in REALS or dimension_named(datatype) else "text"


class ValueFit:
    def __init__(
        self, ontology: LoadedOntology, precedents: Sequence[Precedent], keys: Sequence[UsedKey]
    ) -> None:
        self._ontology = ontology
        holders = defaultdict(list)
        for key, properties in mapped_properties(precedents, keys).items():
            for iri in properties:
                holders[iri].append([key.template.number, key.magnitude, *np.sqrt(key.shapes)])
        self._holders = {iri: np.array(rows) for iri, rows in holders.items()}

    def features(self, key: UsedKey, properties: Sequence[str]) -> dict[str, NDArray[np.floating]]:
        """NaN stands for no evidence."""
        rows = np.array([self._row(key, iri) for iri in properties]).reshape(-1, len(_NAMES))
        shapes = {shape.name: np.full(len(properties), key.shapes[shape]) for shape in Shape}
        return dict(zip(_NAMES, rows.T, strict=True)) | shapes

    def _row(self, key: UsedKey, iri: str) -> list[float]:
        property = self._ontology.properties[iri]
        kind = _range_kind(property)
        has_class = key.classes and property.range.startswith(PREFIXES["dbo"])
        return [
            RANGE_KINDS.index(kind),
            sum(key.shapes[shape] for shape in _READ_AS[kind]),
            key.classes.get(property.range, 0) if has_class else np.nan,
            *self._likeness(key, iri),
            key.overlaps.get(iri, 0),
            key.agreements.get(iri, 0),
        ]

    def _likeness(self, key: UsedKey, iri: str) -> tuple[float, float]:
        """To the nearest key of another template that has the property: in its shapes, and in its size."""
        holders = self._holders.get(iri)
        if holders is None or not len(others := holders[holders[:, 0] != key.template.number]):
            return np.nan, np.nan
        return (others[:, 2:] @ np.sqrt(key.shapes)).max(), np.fmin.reduce(abs(others[:, 1] - key.magnitude))
