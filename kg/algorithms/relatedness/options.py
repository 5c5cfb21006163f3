"""The options of relatedness."""

from typing import Any, Literal

from kg.errors import KgError
from kg.indexes.options import ModelOptions
from kg.knowledge_base import PathLike
from kg.options import Options, option

MeasureName = Literal["milne-witten", "esa", "chesa-top-down", "chesa-bottom-up", "chesa-k", "combined"]
ExplainingName = Literal["esa", "chesa-top-down", "chesa-bottom-up", "chesa-k"]
Links = Literal["in", "out", "both"]

DEFAULT_SIZE = 100
EXPLAINED_SIZE = 20


class ComparisonOptions(ModelOptions):
    words: bool = option(default=False, help="Compare words or whole texts in place of titles.")
    links: Links = option(default="in", help="Which links milne-witten compares.")
    rooted: bool = option(default=False, help="Keep esa to the articles in CHESA's hierarchy.")


class MeasureOptions(ComparisonOptions):
    measure: MeasureName | None = option(
        default=None, help="By default milne-witten for pages, and combined for words or with a model."
    )
    size: int | None = option(
        default=None,
        min=1,
        metavar="K",
        help=f"Nodes for chesa-k ({DEFAULT_SIZE}), or concepts for esa (all).",
    )

    @property
    def name(self) -> MeasureName:
        return self.measure or ("combined" if self.words or self.model else "milne-witten")

    def check(self) -> None:
        name = self.name
        if self.links != "in" and name != "milne-witten":
            raise KgError(f"{name} has no choice of links. Leave out --links, or use --measure milne-witten.")
        if self.size is not None and name not in ("esa", "chesa-k"):
            raise KgError(f"{name} has no size. Leave out --size, or use --measure esa or chesa-k.")
        if self.model and name != "combined":
            raise KgError(f"{name} uses no model. Leave out --model, or use --measure combined.")
        if self.rooted and name in ("milne-witten", "combined"):
            raise KgError(f"{name} always uses all articles. Leave out --rooted, or use --measure esa.")


class RelatedOptions(MeasureOptions):
    pairs: PathLike | Any | None = option(default=None, metavar="FILE", help="A table with columns a and b.")
    limit: int = option(default=20, min=1, is_in_command=False, help="How many articles to list.")
    red_links: bool = option(default=False, help="List titles that have no page too.")


class WhyOptions(MeasureOptions):
    limit: int = option(default=5, min=1, help="How much evidence of each kind.")


class ExplainOptions(Options):
    measure: ExplainingName = option(default="chesa-k", help="Whose representation to show.")
    size: int | None = option(
        default=None, min=1, metavar="K", help=f"Nodes for chesa-k, or concepts for esa ({EXPLAINED_SIZE})."
    )

    def check(self) -> None:
        MeasureOptions(measure=self.measure, size=self.size)
