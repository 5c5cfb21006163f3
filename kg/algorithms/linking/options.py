"""The options of linking."""

from typing import Literal

from kg.errors import KgError
from kg.indexes.options import ModelOptions
from kg.options import Options, option

MethodName = Literal["wikifier", "grounder", "commonest"]


class ChunkerOptions(Options):
    chunker: bool = option(default=False, help="Link only noun phrases. It needs spaCy.")


class LinkOptions(ChunkerOptions, ModelOptions):
    method: MethodName = option(default="wikifier", help="How to choose each mention's page.")
    threshold: float | None = option(
        default=None, min=0, max=1, help="The least confidence. Higher gives fewer and surer links."
    )
    red_links: bool = option(default=True, help="Link to pages that are linked to but not loaded.")
    candidates: int = option(default=0, min=0, metavar="N", help="List the N best pages of each mention.")
    smoothing: float = option(default=0, min=0, max=1, help="The λ of --method grounder.")
    scheduler: str | None = option(
        default=None, metavar="ADDRESS", help="Share the work among this Dask cluster's workers."
    )

    def check(self) -> None:
        if self.smoothing and self.method != "grounder":
            raise KgError("Leave out --smoothing: only the method grounder has one.")
