"""Learns ranges and types from the infoboxes and the text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from kg.api.taggers import Tagging
from kg.rows import Rows

if TYPE_CHECKING:
    from kg.algorithms.enrichment.evidence import Reader

Method = Literal["combined", "paper"]


class Enriching(Tagging):
    def infobox_mappings(
        self,
        *,
        tagger: str = "wiki",
        method: Method = "combined",
        share: float = 0.8,
        support: float = 0.8,
        count: int = 25,
        whole_text: bool = False,
        examples: int = 0,
    ) -> Rows:
        """What `enrich_dbpedia` would learn of keys and templates. Nothing is stored."""
        from kg.algorithms.enrichment.learning import learn
        from kg.algorithms.enrichment.thresholds import Thresholds

        reader, thresholds = self._reader(tagger, whole_text), Thresholds(share, support, count)
        with learn(self._generation, self.lang, reader, method, thresholds) as learned:
            return Rows.from_arrow(learned.mappings(examples))

    def _reader(self, name: str, whole_text: bool) -> Reader:
        from kg.algorithms.enrichment.evidence import Reader
        from kg.algorithms.tagging.wiki import WIKI_TAGGER

        state = WIKI_TAGGER.version
        if name != "wiki" and name.partition(":")[0] != "spacy":
            shelf = self.tagger.shelf
            state = f"{shelf.about(name)} {shelf._file(name).stat().st_mtime_ns}"
        return Reader(name, state, lambda: self.tagger.get(name), whole_text)
