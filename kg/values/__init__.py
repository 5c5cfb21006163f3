"""The one reader of what fields say: pages, numbers, measures, money, dates and places."""

from kg.values.fields import FieldAnchor, FieldText
from kg.values.reader import ValueReader, value_reader
from kg.values.value import PAGE, TEXT, Value, datatype_iri

__all__ = [
    "PAGE",
    "TEXT",
    "FieldAnchor",
    "FieldText",
    "Value",
    "ValueReader",
    "datatype_iri",
    "value_reader",
]
