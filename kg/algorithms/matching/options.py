"""The options of matching rows to articles."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from kg.indexes.options import ModelOptions
from kg.knowledge_base import PathLike
from kg.options import Options, option

MatchMethod = Literal["svm", "exact", "unambiguous"]


class TableOptions(Options):
    name: str | None = option(
        default=None, metavar="COLUMN", help="The column of names. By default it is found."
    )
    sheet: str | None = option(
        default=None, short="--table", metavar="NAME", help="A workbook's sheet, or a database's table."
    )


class ProbabilityOptions(ModelOptions):
    threshold: float = option(
        default=0.5, min=0, max=1, metavar="P", help="The least probability of a match."
    )


class MatchOptions(ProbabilityOptions, TableOptions):
    labels: PathLike | Any | None = option(
        default=None, metavar="FILE", help="Known answers: row or name, and title (empty for no article)."
    )
    method: MatchMethod = option(default="svm", help="The classifier, or a baseline.")
    augment: bool = option(default=False, help="Add what the table and the infoboxes lack, and stubs.")
    output: PathLike | None = option(
        default=None, short="-o", metavar="FILE", help="Write the table here, with the results added."
    )


class MatchReviewOptions(TableOptions):
    limit: int = option(default=1, min=1, help="How many candidates for each row.")


class CandidateOptions(Options):
    properties: Sequence[Mapping[str, str | Sequence[str]]] | None = option(
        default=None, kw_only=False, help="For each name, its row's other cells."
    )
    type: str | None = option(default=None, help="What the names are, in any words.")
    limit: int = option(default=5, min=1, help="How many candidates for each name.")
    apart: bool = option(default=False, help="Keep the names from informing each other.")
