"""How texts and pages are looked up: in the dictionary, and by a model."""

from collections.abc import Sequence
from typing import Literal, cast, get_args

from kg.options import Options, option

Match = Literal["best", "exact", "normalised", "stemmed", "variant"]
LinkSource = Literal["wiki", "languages", "web"]
"""Links in the wiki, links to the same article in other loaded wikis, and links from outside."""
SOURCES: tuple[LinkSource, ...] = get_args(LinkSource)


class NameOptions(Options):
    sources: Sequence[LinkSource] = option(
        default=SOURCES,
        flag="--source",
        repeats=cast("type", LinkSource),
        metavar=f"<{'|'.join(SOURCES)}>",
        help="Count only these links. Repeatable.",
    )
    limit: int | None = option(default=None, min=1, metavar="N", help="List only the first few.")


class SenseOptions(NameOptions):
    match: Match = option(default="best", help="best is the strictest, up to stemmed, that finds a link.")


class ModelOptions(Options):
    """For a method that can use `load_encoder`. A server passes its owner's model, never a client's."""

    model: str | None = option(
        default=None,
        metavar="NAME",
        help="Also compare meanings, with this sentence encoder: a Hugging Face name, or a folder.",
    )
