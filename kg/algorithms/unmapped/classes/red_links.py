"""Types red links by the ranges of the properties that point at them."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from kg.algorithms.unmapped.classes.coarse import likelihoods, sure_kinds
from kg.algorithms.unmapped.classes.taxonomy import ClassTree
from kg.algorithms.unmapped.loaded_classes import add_classes
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import heeded_types
from kg.schema.graph import FACT, RED_LINK
from kg.stores.tables import quote, rows_of

# As if a property had so many more typed values, of which this share fitted its range.
_DOUBT, _USUAL_FIT = 3, 0.75


def type_red_links(wiki: MappedWiki) -> None:
    """Editors put villages under `dbo:city`. So a class is as sure as it holds for the typed values."""
    tables, taxonomy = wiki.tables, ClassTree(wiki.ontology)
    tables.write(f"""
        CREATE TABLE ranged_pages AS
        SELECT id, property, range, count(*) AS uses FROM (
            SELECT target AS id, predicate AS property FROM {FACT.table}
            UNION ALL SELECT id, property FROM pages JOIN learned_facts ON object = iri_term(iri)
        ) JOIN declared USING (property)
        SEMI JOIN tree ON tree.class = range GROUP BY ALL
    """)
    tables.write(f"""
        CREATE TABLE red_link_classes AS
        WITH fits AS (
            SELECT property, superclass AS class,
                   (count(typed.id) + {_DOUBT * _USUAL_FIT}) / (count(known.id) + {_DOUBT}) AS confidence
            FROM ranged_pages JOIN superclasses ON class = range
            LEFT JOIN (SELECT DISTINCT id FROM page_classes) known ON known.id = ranged_pages.id
            LEFT JOIN page_classes typed ON (typed.id, typed.class) = (ranged_pages.id, superclass)
            GROUP BY ALL
        ), likeliest AS (
            SELECT id, arg_max(property, (uses, property)) AS property,
                   arg_max(range, (uses, property)) AS range
            FROM ranged_pages SEMI JOIN ({rows_of(RED_LINK)} AND lang = {quote(wiki.kb.lang)}) USING (id)
            ANTI JOIN page_classes USING (id) GROUP BY id
        )
        SELECT id, label, fits.class, confidence
        FROM likeliest JOIN tree ON tree.class = range JOIN fits USING (property)
        WHERE confidence >= {float(wiki.threshold)}
    """)
    ids, ranges = tables.execute("SELECT DISTINCT id, label FROM red_link_classes").fetchnumpy().values()
    fits = likelihoods(taxonomy)[sure_kinds(wiki.kb, np.asarray(ids)), ranges] == 1
    wiki.define("fitting_red_links", pa.table({"id": ids[fits]}))
    found = """
        SELECT id, class, confidence, 'range' AS via
        FROM red_link_classes SEMI JOIN fitting_red_links USING (id)
    """
    add_classes(wiki, heeded_types(found))
