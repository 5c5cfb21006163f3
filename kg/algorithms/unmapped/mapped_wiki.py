"""What every step is given, and the tables that the steps fill."""

from __future__ import annotations

from dataclasses import dataclass

import pyarrow as pa

from kg.knowledge_base import KnowledgeBase
from kg.stores.rdf.ontology import LoadedOntology
from kg.stores.tables import Tables

RESULTS = """
    -- The classes of articles and red links, with a row for each superclass too. `via` is `loaded` for
    -- those of mappings and files, in any wiki, and says else how the class was learned.
    CREATE TABLE page_classes (
        id INTEGER, class VARCHAR, is_direct BOOLEAN, confidence DOUBLE, via VARCHAR);

    -- `kinds` says which columns each kind has. `evidence` is a sentence for the reviewer.
    -- Doubtful findings are kept for review, but not stated.
    CREATE TABLE findings (
        kind VARCHAR, template VARCHAR, key VARCHAR, page INTEGER, property VARCHAR, class VARCHAR,
        value VARCHAR, confidence DOUBLE, count BIGINT, evidence VARCHAR, is_stated BOOLEAN);

    -- In these two, an `object` is spelt as in N-Triples. Neither repeats what is loaded.
    CREATE TABLE learned_facts (
        subject VARCHAR, property VARCHAR, object VARCHAR, confidence DOUBLE, template VARCHAR, key VARCHAR);
    CREATE TABLE learned_axioms (
        subject VARCHAR, property VARCHAR, object VARCHAR, confidence DOUBLE, count BIGINT);
"""
"""Pages are ids. Subjects, properties and classes are IRIs."""


@dataclass(frozen=True)
class MappedWiki:
    kb: KnowledgeBase
    tables: Tables
    """With the `RESULTS`, and the views of `enrichment.values`."""
    ontology: LoadedOntology
    threshold: float
    """The least confidence of what is stated."""

    def define(self, name: str, rows: pa.Table) -> None:
        """Make a table of these rows."""
        self.tables.execute(f"DROP TABLE IF EXISTS {name}")
        self.tables.connection.from_arrow(rows).create(name)
