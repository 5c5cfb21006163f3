"""The command that offers the knowledge base to assistants."""

from typing import Annotated

import typer

import kg
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.indexes.options import ModelOptions
from kg.web.guarded.limits import Limits, QueryLimits

commands = group()


@command(commands, examples=["kg mcp --kb /data/simplewiki"])
def mcp(
    limits: QueryLimits,
    encoder: ModelOptions,
    kb: Kb = DEFAULT_KB,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="The wiki to use unless asked.")] = None,
) -> None:
    """Offer tools to an assistant, by the Model Context Protocol."""
    kg.mcp(kb, lang=lang, limits=Limits(**vars(limits)), model=encoder.model)
