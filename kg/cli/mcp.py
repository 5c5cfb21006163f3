"""The command that offers the knowledge base to assistants."""

from typing import Annotated

import typer

import kg
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.serving import QueryMegabytes, QueryRows, QuerySeconds
from kg.web.guarded.limits import Limits

commands = group()


@command(commands, examples=["kg mcp --kb /data/simplewiki"])
def mcp(
    query_seconds: QuerySeconds = Limits.seconds,
    query_megabytes: QueryMegabytes = Limits.megabytes,
    query_rows: QueryRows = Limits.rows,
    kb: Kb = DEFAULT_KB,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="The wiki to use unless asked.")] = None,
) -> None:
    """Offer tools to an assistant, by the Model Context Protocol."""
    kg.mcp(kb, lang=lang, limits=Limits(seconds=query_seconds, megabytes=query_megabytes, rows=query_rows))
