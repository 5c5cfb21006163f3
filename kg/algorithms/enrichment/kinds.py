"""What the knowledge base says that each linked thing is, apart from any text."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from kg.algorithms.page_types import PAGE_TYPES, TYPE_NAMES, PageTypes
from kg.algorithms.page_types.seed_words import UNKNOWN, seed_words
from kg.schema.graph import CLASS, HAS_TYPE, SUBCLASS_OF
from kg.schema.site import Namespace
from kg.stores.link_index import LinkIndex
from kg.stores.tables import Tables, loaded_edges, quote


def define_class_kinds(tables: Tables) -> None:
    """Make `class_kinds (id, iri, class)`: each loaded class as ours, by its nearest known ancestor."""
    listed = seed_words("any").ontology
    known = ", ".join(f"({quote(word)}, {quote(name)})" for name in listed for word in listed[name].split())
    tables.execute(f"""
        CREATE TABLE IF NOT EXISTS class_kinds AS
        WITH RECURSIVE reached(id, class, steps) AS (
            SELECT id, class, 0 FROM resources
            JOIN (VALUES {known}) known(name, class) ON name = regexp_extract(iri, '[^/#]*$')
            WHERE label = '{CLASS.label}' OR lang IS NULL
            UNION
            SELECT source, class, steps + 1 FROM {SUBCLASS_OF.table} JOIN reached ON target = id
            WHERE steps < 20
        )
        SELECT id, iri, first(class ORDER BY steps, class) AS class
        FROM resources JOIN reached USING (id) GROUP BY id, iri
    """)


def define_kinds(tables: Tables, lang: str, *, has_text: bool, is_wanted: bool) -> None:
    """Make `kinds (id, class, confidence)`. A loaded type outranks the one that we give a page.

    Unless it `is_wanted`, it stays empty.
    """
    define_class_kinds(tables)
    tables.execute(f"""
        CREATE TABLE kinds AS SELECT source AS id, min(class) AS class, 1.0::FLOAT AS confidence
        FROM {loaded_edges(HAS_TYPE)} JOIN class_kinds ON target = class_kinds.id
        GROUP BY source HAVING count(DISTINCT class) = 1 AND {is_wanted}
    """)
    # With neither text nor seed words in the wiki's language, page types are guesses from spelling.
    if not is_wanted or not (has_text or seed_words(lang).nouns):
        return
    span = LinkIndex(tables.generation).span(lang, Namespace.MAIN)
    ids = np.arange(span.start, span.stop, dtype=np.int32)
    PAGE_TYPES.build(tables.generation)
    kinds, confidences = PageTypes(tables.generation, lang).of(ids)
    is_known = kinds != UNKNOWN
    typed = pa.table(  # noqa: F841 (DuckDB finds it by its name)
        {"id": ids[is_known], "kind": kinds[is_known], "confidence": confidences[is_known]}
    )
    tables.execute(f"""
        INSERT INTO kinds
        SELECT id, {list(TYPE_NAMES)}[kind + 1], confidence FROM typed ANTI JOIN kinds USING (id)
    """)
