"""What every step is given, and the tables that the steps fill."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from kg.knowledge_base import KnowledgeBase
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.rdf.ontology import LoadedOntology
from kg.stores.tables import Tables, read_parquet

_VERSION_OF_GUESSES = "2"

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

    -- An `object` is spelt as in N-Triples. No fact repeats what is loaded.
    CREATE TABLE learned_facts (
        subject VARCHAR, property VARCHAR, object VARCHAR, confidence DOUBLE, template VARCHAR, key VARCHAR);

    -- Ranges and domains, of a property or of a key. The `predicate` says whether one is an axiom.
    CREATE TABLE learned_bounds (
        property VARCHAR, template VARCHAR, key VARCHAR, predicate VARCHAR, class VARCHAR,
        confidence DOUBLE, count BIGINT);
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

    def keep(self, what: str, views: Sequence[str], guess: Callable[[], None], given: object = None) -> None:
        """Make views of the tables that `guess` makes. It runs once for a load and for what it is `given`.

        So a review costs no training.
        """

        def write(_: Generation, folder: Path) -> None:
            guess()
            for name in views:
                self.tables.copy(f"FROM {name}", folder / f"{name}.parquet")
                self.tables.execute(f"DROP TABLE {name}")

        inputs = hashlib.sha256(repr((self.threshold, given)).encode()).hexdigest()[:12]
        folder = Derived(
            f"guessed-{what}-{self.kb.lang}-{inputs}",
            f"the model of {what}",
            _VERSION_OF_GUESSES,
            write,
            lambda manifest: Cost(seconds=0, size=manifest.totals()["articles"] * 100),
        ).build(self.tables.generation)
        for name in views:
            self.tables.execute(f"CREATE VIEW {name} AS FROM {read_parquet([folder / f'{name}.parquet'])}")
