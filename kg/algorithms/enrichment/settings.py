"""How a published enrichment was learned, as it says of itself."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg.algorithms.enrichment.options import LearningOptions, UnmappedOptions
from kg.algorithms.enrichment.stored_ranges import enrichment_name
from kg.schema.rdf import term
from kg.stores.folder import Generation
from kg.stores.rdf.enriched_triples import ENRICHED


@dataclass(frozen=True)
class EnrichmentSettings:
    options: LearningOptions
    confidence: float
    decisions: str
    """The fingerprint of those that it heeded."""


def settings_of(generation: Generation, lang: str) -> EnrichmentSettings | None:
    if (name := enrichment_name(lang)) not in generation.manifest.enrichments:
        return None
    about = pq.read_table(
        generation.tables / f"{ENRICHED}.parquet",
        columns=["predicate", "object"],
        filters=pc.field("subject") == term(f"kg:enrichment:{name}"),
    )
    literals = {row["predicate"]: row["object"] for row in about.to_pylist()}

    def said(predicate: str) -> Any:
        return literals.get(term(f"kg:{predicate}"), "")[1:].rpartition('"')[0].replace("\\\\", "\\")

    options = LearningOptions(
        tagger=said("tagger") or LearningOptions.tagger,
        method=said("method"),
        share=float(said("shareOver")),
        support=float(said("supportOver")),
        count=int(said("countOver")),
        whole_text=bool(said("wholeText")),
    )
    return EnrichmentSettings(
        options, float(said("leastConfidence") or UnmappedOptions.confidence), said("decisions")
    )
