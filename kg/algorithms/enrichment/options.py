"""The options of learning ranges and types."""

import re
from typing import Literal

from kg.algorithms.enrichment.thresholds import Thresholds
from kg.algorithms.tagging.options import TaggerChoice
from kg.errors import KgError
from kg.knowledge_base import PathLike
from kg.options import Options, option
from kg.runtime.cluster import ClusterOptions

_BASE = r'[a-zA-Z][a-zA-Z0-9+.-]*:(?:[^\x00-\x20<>"{}|^`\\#%]|%[0-9a-fA-F]{2})+(?:#|(?<=[/:]))'


class MethodOptions(Thresholds):
    method: Literal["combined", "paper"] = option(
        default="combined", help="'paper' goes by the tags in the text alone, as Mika et al. did."
    )


class LearningOptions(MethodOptions, TaggerChoice):
    """All that decides which ranges are learned. A stored enrichment records them."""

    whole_text: bool = option(
        default=False, help="Tag all text, not only openings and the sentences that have an infobox value."
    )


class UnmappedOptions(Options):
    confidence: float = option(
        default=0.7, min=0.3, max=1, help="The least for what is learned from mappings and types."
    )


class RangeListOptions(LearningOptions):
    examples: int = option(default=0, min=0, metavar="N", help="Show so many values of each key.")


class InfoboxMappingOptions(RangeListOptions):
    reviewed: bool = option(default=True, help="Let reviewers' decisions overrule the method's own answer.")


class EnrichmentOptions(ClusterOptions, UnmappedOptions, RangeListOptions):
    output: PathLike | None = option(
        default=None,
        kw_only=False,
        short="-o",
        metavar="FILE",
        help="Also write it as .ttl, .nt, .nq, .rdf or .jsonld.",
    )
    publish: PathLike | None = option(
        default=None, metavar="DIR", help="Write types, facts, ranges, mappings, errors and a report there."
    )
    base: str | None = option(
        default=None, metavar="IRI", help="Where the published files name what DBpedia has no name for."
    )
    multitag: PathLike | None = option(
        default=None, metavar="FILE", help="Write every token with its two tags."
    )
    cooccurrence: PathLike | None = option(
        default=None, metavar="FILE", help="Write the graph of keys and tags, as .net (Pajek) or .graphml."
    )

    def check(self) -> None:
        super().check()
        if self.base is not None and not self.publish:
            raise KgError("--base is for the files that --publish writes. Name a folder for them.")
        if self.base is not None and not re.fullmatch(_BASE, self.base):
            raise KgError("--base needs an IRI that ends in /, # or :, such as https://example.org/kg/.")
