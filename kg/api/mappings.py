"""The result of mapping an ontology."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np

from kg.algorithms.ontology.duplicates import find_duplicates
from kg.algorithms.ontology.mapping import page_weights
from kg.algorithms.ontology.missing import find_missing
from kg.algorithms.ontology.table import MappingTable
from kg.algorithms.relatedness.domains import Domain
from kg.destinations import check_outputs, output_file
from kg.exports.mappings import mapping_writer
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase, PathLike
from kg.rows import Rows
from kg.schema.graph import MAPPING_SCORES
from kg.work.decisions import Decision, decisions

_DIGITS = 4


class Mapping(Rows):
    """A row for each term and page of each concept, best first. The rows of its one page are `chosen`."""

    def __init__(self, kb: KnowledgeBase, table: MappingTable, inputs: Sequence[Path] = ()) -> None:

        self._kb, self._table, self._synsets = kb, table, table.synsets
        self._inputs = inputs
        self.name = table.synsets.ontology.name
        self.concepts = len(table.synsets)
        """How many the ontology has."""
        entries = [entry for own in table.entries for entry in own]
        pages = np.array([entry.page for entry in entries], np.int32)
        chosen = {(entry.concept, entry.page) for entry in table.chosen}
        super().__init__(
            {
                "concept": [self._synsets.concepts[entry.concept].iri for entry in entries],
                "label": [self._synsets.labels[entry.concept] for entry in entries],
                "term": [entry.term for entry in entries],
                "title": kb.catalog.titles(pages),
                **{name: [getattr(entry, name) for entry in entries] for name in MAPPING_SCORES},
                "chosen": [(entry.concept, entry.page) in chosen for entry in entries],
                **kb.catalog.wikidata_column(pages),
            }
        )

    @cached_property
    def matches(self) -> Rows:
        """The one page of each concept that has one. `via` is method, ontology, review or labels."""
        return Rows.from_records(
            ["concept", "label", "title", "confidence", "via"],
            (
                (*self._naming(concept), match.title, match.confidence, match.via)
                for concept, match in self._table.matches.items()
            ),
        )

    @cached_property
    def duplicates(self) -> Rows:
        """Pairs of concepts with the same terms or the same page, unless a reviewer told them apart."""

        told_apart = {each.item for each in _rejections(self._kb, "duplicate")}
        matches, records = self._table.matches, []
        for concept, other, reason in find_duplicates(self._table, self._kb.get(Dictionary).language):
            first, second = self._naming(concept), self._naming(other)
            if (first[0], second[0]) not in told_apart:
                match = matches.get(concept) or matches.get(other)
                records.append((*first, *second, match and match.title, reason))
        return Rows.from_records(["concept", "label", "other", "other_label", "title", "reason"], records)

    @cached_property
    def missing(self) -> Rows:
        """The articles in the ontology's domain that are no concept's page, the most related first."""
        return missing_pages(self._kb, self._table)

    def export(self, file: PathLike) -> None:
        """Write the matches as SSSOM to a `.tsv` file, or as `skos:closeMatch` triples to an RDF file."""

        check_mapping_outputs(self._kb, [path := Path(file).expanduser()], self._inputs)
        with output_file(self._kb.generation, path) as opened:
            mapping_writer(path)(self._synsets.ontology, self._kb.catalog.site, self.matches, opened)

    def _naming(self, concept: int) -> tuple[str, str]:
        return self._synsets.concepts[concept].iri, self._synsets.labels[concept]


def missing_pages(kb: KnowledgeBase, table: MappingTable, red_links: bool = False) -> Rows:
    catalog, domain = kb.catalog, Domain.of(kb, page_weights(kb, table))
    unwanted = {each.title for each in _rejections(kb, "missing", table.synsets.ontology.name)}
    found = find_missing(table, domain, catalog.index, red_links) if domain else []
    found = [each for each in found if catalog.title(each.page) not in unwanted]
    pages = np.array([each.page for each in found], np.int32)
    return Rows(
        {
            "title": catalog.titles(pages),
            "domain_relatedness": [round(each.domain_relatedness, _DIGITS) for each in found],
            "neighbours": [each.neighbours for each in found],
            **catalog.wikidata_column(pages),
        }
    )


def _rejections(kb: KnowledgeBase, kind: Literal["duplicate", "missing"], scope: str = "") -> list[Decision]:
    return [each for each in decisions(kb.generation, kb.catalog, kind, scope) if not each.accepted]


def check_mapping_outputs(kb: KnowledgeBase, paths: Sequence[Path], inputs: Sequence[Path]) -> None:
    check_outputs(kb.generation, paths, inputs)
    for path in paths:
        mapping_writer(path)
