"""Finds the values that are of another kind than their property's range.

A few such values are errors in the facts, and many are an error in the ontology.
"""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import PREFIXES

# The ontology parts much that is near, such as a stadium from a place. Only these are far from each other.
_FAMILIES = {
    "person": "Person FictionalCharacter Deity",
    "group": "Organisation EthnicGroup Family SportsTeam",
    "place": "Place ArchitecturalStructure",
    "work": "Work",
    "event": "Event SportsSeason",
    "species": "Species",
    "language": "Language",
    "device": "Device MeanOfTransportation",
    "substance": "ChemicalSubstance Food",
}
# How likely a value of the second is wrong for the first. A band may be a producer, and a college a place.
_METONYMS = {
    ("person", "group"): 0.3,
    ("group", "person"): 0.3,
    ("place", "group"): 0.3,
    ("group", "place"): 0.5,
}
_FEWEST_VALUES = 5


def define_families(wiki: MappedWiki) -> None:
    """Make `kindred_facts`: those whose object has a `family`, with the one that the range `expects`."""
    roots = {PREFIXES["dbo"] + name: family for family, names in _FAMILIES.items() for name in names.split()}
    # The first wins, since a person is also of a species.
    ranks = {
        iri: min(found)
        for iri in wiki.ontology.classes
        if (found := [rank for rank, root in enumerate(roots) if root in wiki.ontology.types(iri)])
    }
    families = list(roots.values())
    rows = [{"class": iri, "family": families[rank], "rank": rank} for iri, rank in ranks.items()]
    schema = pa.schema({"class": pa.string(), "family": pa.string(), "rank": pa.int32()})
    wiki.define("families", pa.Table.from_pylist(rows, schema))
    wiki.tables.write("""
        CREATE TABLE kindred_facts AS
        SELECT fact.*, kin.*, range, families.family AS expects
        FROM known_facts fact JOIN (
            SELECT thing, first(family ORDER BY rank) AS family,
                   first(confidence ORDER BY rank, confidence DESC) AS sureness
            FROM thing_classes JOIN families USING (class) GROUP BY thing
        ) kin ON thing = object
        JOIN declared USING (property) LEFT JOIN families ON class = range
    """)


def misfits() -> str:
    """SQL for the facts whose object is of a family that is rare for the property, and not in its range."""
    metonyms = " ".join(f"WHEN '{usual} {own}' THEN {odds}" for (usual, own), odds in _METONYMS.items())
    return f"""
        WITH tallies AS (
            SELECT property, family, count(DISTINCT (subject, object)) AS many FROM kindred_facts GROUP BY ALL
        ), norms AS (
            SELECT property, first(family ORDER BY many DESC, family) AS commonest,
                   max(many) AS most, sum(many) AS total
            FROM tallies GROUP BY ALL
        )
        SELECT page, template, key, property, object, coalesce(title, object) AS value,
               coalesce(expects, commonest) AS usual,
               sureness * (1 - (many + if(expects IS NULL, 1, 0)) / (total + 3)) ** 3
                   * if(expects IS NULL, most / total * 0.8, 1)
                   * CASE usual || ' ' || family {metonyms} ELSE 0.95 END AS confidence,
               format('Its kind is {{}}, as for {{}} of the {{}} values with a class, and {{}} is expected.',
                      family, many, total, usual) AS evidence
        FROM kindred_facts JOIN tallies USING (property, family) JOIN norms USING (property)
        LEFT JOIN pages ON iri = object WHERE family <> usual
    """


def contradicted_ranges() -> str:
    """SQL for the ranges that most values are outside of, each with the field of one such value."""
    return f"""
        SELECT property, range AS class, count(DISTINCT object) FILTER (family <> expects) AS count,
               round(count / (count(DISTINCT object) + 2), 3) AS confidence,
               format('{{}} of its {{}} values with a class are of another kind. {{}}',
                      count, count(DISTINCT object),
                      min(format('One is {{}}, in “{{}}” of {{}}.', head.title, key, tail.title))
                          FILTER (family <> expects)) AS evidence
        FROM kindred_facts JOIN nodes head ON head.iri = object LEFT JOIN pages tail ON tail.id = page
        WHERE expects IS NOT NULL GROUP BY property, range HAVING count >= {_FEWEST_VALUES}
    """
