"""The types and facts that mappings gave, as triples."""

from __future__ import annotations

from kg.schema.rdf import expand, term
from kg.stores.mapped import MAPPED_FACTS, MAPPED_TYPES, has_table
from kg.stores.tables import Tables

_LITERAL = f"""quoted(value) || CASE WHEN language IS NOT NULL THEN '@' || language
    WHEN datatype = '{expand("xsd:string")}' THEN '' ELSE '^^' || iri_term(datatype) END"""


def mapped_triples(tables: Tables) -> list[str]:
    """SQL for `subject`, `predicate` and `object`, as terms. No row comes twice."""
    if not has_table(tables.generation):
        return []
    return [
        f"""
        SELECT iri_term(tail.iri) AS subject, '{term("rdf:type")}' AS predicate, iri_term(head.iri) AS object
        FROM {MAPPED_TYPES} JOIN nodes head ON head.id = class JOIN nodes tail ON tail.id = subject
        """,
        f"""
        SELECT iri_term(tail.iri) AS subject, iri_term(property) AS predicate,
               coalesce(iri_term(head.iri), {_LITERAL}) AS object
        FROM (SELECT DISTINCT subject, property, object, value, datatype, language FROM {MAPPED_FACTS})
        JOIN nodes tail ON tail.id = subject LEFT JOIN nodes head ON head.id = object
        """,
    ]
