"""The options of mapping an ontology."""

from collections.abc import Sequence
from pathlib import Path

from kg.indexes.options import ModelOptions
from kg.knowledge_base import PathLike
from kg.options import Options, option

DEFAULT_THRESHOLD = 0.65
"""For an ontology that is not stored with one of its own."""


class ConfidenceOptions(ModelOptions):
    threshold: float | None = option(
        default=None,
        min=0,
        max=1,
        help=f"The least confidence of a concept's page.  [default: {DEFAULT_THRESHOLD}]",
    )


class MapOptions(ConfidenceOptions):
    output: PathLike | Sequence[PathLike] = option(
        default=(),
        kw_only=False,
        repeats=Path,
        short="-o",
        metavar="FILE",
        help="SSSOM (.tsv) or triples (.ttl, .nt). Repeatable.",
    )
    labels: PathLike | None = option(
        default=None, metavar="FILE", help="Corrected SSSOM. It wins, now and in later runs."
    )
    name: str | None = option(default=None, help="To store it under. By default, the file's.")
    store: bool = option(default=True, help="Put the mapping in the graph, and keep the labels.")


class MissingOptions(Options):
    limit: int | None = option(default=50, min=1, metavar="N", help="The most to list.")
    red_links: bool = option(default=False, help="List pages that are not loaded too.")
