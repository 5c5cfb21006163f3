"""Sorts the objects of facts into a few families, which are far from each other.

The ontology parts much that is near, such as a stadium from a place, and that is no sign of an error.
"""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from kg.algorithms.page_types import PAGE_TYPES, PageTypes
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import PREFIXES
from kg.stores.tables import quote
from kg.text.seed_words import LOC, NONE, ORG, PER

PERSON, GROUP, PLACE, NOUN = "a person", "a group", "a place", "a common noun"
LIKELY = 0.3
"""The `sureness` that a clear name alone gives."""

_ROOTS = {
    PERSON: "Person FictionalCharacter Deity",
    GROUP: "Organisation EthnicGroup Family SportsTeam",
    PLACE: "Place ArchitecturalStructure",
    "a work": "Work",
    "an event": "Event SportsSeason",
    "a species": "Species",
    "a language": "Language",
    "a device": "Device MeanOfTransportation",
    "a substance": "ChemicalSubstance Food",
}
_OF_KINDS = {PER: PERSON, ORG: GROUP, LOC: PLACE, NONE: NOUN}
# A red link's coarse type is a guess from its name, and a misfit is just where such guesses fail.
_TRUST_IN_A_NAME = 0.45
_TRUST_IN_A_NOUN = 0.7
_TRUST_IN_A_TEXT = 0.85


def define_families(wiki: MappedWiki) -> None:
    """Make `kindred_facts`: those whose object has a `family`, its `sureness`, and what the range `expects`.

    The witnesses are the object's classes, its coarse type, and the ranges that other pages put it in.
    """
    _define_class_families(wiki)
    _define_coarse_families(wiki)
    wiki.tables.write("""
        CREATE TABLE kindred_facts AS
        WITH ranged AS (
            SELECT fact.*, range, family AS expects
            FROM known_facts fact JOIN declared USING (property) LEFT JOIN class_families ON class = range
            WHERE object IS NOT NULL
        ), uses AS (
            SELECT object AS thing, expects AS family, count(DISTINCT subject) AS many
            FROM ranged WHERE expects IS NOT NULL GROUP BY ALL
        ), witnesses AS (
            SELECT thing, first(family ORDER BY rank) AS family,
                   first(confidence ORDER BY rank, confidence DESC) AS belief
            FROM thing_classes JOIN class_families USING (class) GROUP BY thing
            UNION ALL FROM coarse_families
            UNION ALL SELECT thing, family, (many - 1) / sum(many) OVER (PARTITION BY thing) FROM uses
        ), beliefs AS (
            SELECT thing, family, 1 - product(1 - belief) AS belief FROM witnesses GROUP BY ALL
        ), kin AS (
            SELECT thing, first(family ORDER BY belief DESC, family) AS family,
                   max(belief) ** 2 / sum(belief) AS sureness
            FROM beliefs WHERE belief > 0 GROUP BY thing
        )
        SELECT ranged.*, family, sureness FROM ranged JOIN kin ON thing = object
    """)


def _define_class_families(wiki: MappedWiki) -> None:
    """The first root wins, since a person is also of a species."""
    roots = [(PREFIXES["dbo"] + name, family) for family, names in _ROOTS.items() for name in names.split()]
    rows = {
        iri: {"class": iri, "family": family, "rank": rank}
        for rank, (root, family) in reversed(list(enumerate(roots)))
        for iri in wiki.ontology.classes
        if root in wiki.ontology.types(iri)
    }
    schema = pa.schema({"class": pa.string(), "family": pa.string(), "rank": pa.int32()})
    wiki.define("class_families", pa.Table.from_pylist(list(rows.values()), schema))


def _define_coarse_families(wiki: MappedWiki) -> None:
    objects = f"FROM pages SEMI JOIN known_facts ON iri = object WHERE lang = {quote(wiki.kb.lang)}"
    ids = np.asarray(wiki.tables.execute(f"SELECT id {objects}").fetchnumpy()["id"])
    PAGE_TYPES.build(wiki.kb.generation)
    kinds, confidences = wiki.kb.get(PageTypes).of(ids)
    wiki.define("coarse_objects", pa.table({"id": ids, "kind": kinds, "confidence": confidences}))
    families = " ".join(f"WHEN {kind} THEN '{family}'" for kind, family in _OF_KINDS.items())
    wiki.tables.execute(f"""
        CREATE VIEW coarse_families AS
        SELECT iri AS thing, CASE kind {families} END AS family,
               confidence ** 2 * CASE WHEN part IS NOT NULL THEN {_TRUST_IN_A_TEXT}
                   WHEN kind = {NONE} THEN {_TRUST_IN_A_NOUN} ELSE {_TRUST_IN_A_NAME} END AS belief
        FROM pages JOIN coarse_objects USING (id) WHERE family IS NOT NULL
    """)
