"""The commands that start the server and let people in."""

import signal
from contextlib import suppress
from typing import Annotated

import typer

import kg
from kg import progress
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.output import Output
from kg.web.guarded.limits import Limits

commands = group()
token_commands = group("Manage the tokens with which people sign in to the server.")

QuerySeconds = Annotated[float, typer.Option(metavar="N", help="A query's time limit.")]
QueryMegabytes = Annotated[int, typer.Option(metavar="N", help="Its memory limit.")]
QueryRows = Annotated[int, typer.Option(metavar="N", help="Its limit of rows.")]


@command(
    commands,
    examples=[
        "kg serve",
        "kg serve --port 8080 --allow-origin http://127.0.0.1:3333",
        "kg serve --host 0.0.0.0",
    ],
)
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. Any but loopback requires sign-in.")
    ] = "127.0.0.1",
    sign_in: Annotated[bool, typer.Option("--sign-in", help="Require a token on loopback too.")] = False,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Let this site's pages read. May be repeated.")
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A further name of this server. Requires sign-in. May be repeated."
        ),
    ] = None,
    query_seconds: QuerySeconds = Limits.seconds,
    query_megabytes: QueryMegabytes = Limits.megabytes,
    query_rows: QueryRows = Limits.rows,
    query_workers: Annotated[int, typer.Option(metavar="N", help="How many run at once.")] = Limits.workers,
    kb: Kb = DEFAULT_KB,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="The wiki to show unless asked.")] = None,
) -> None:
    """Open the knowledge base to a browser and to other programs."""
    from kg.web.server import run
    from kg.web.settings import Settings

    settings = Settings(
        kb=kb,
        lang=lang,
        host=host,
        port=port,
        sign_in=sign_in,
        allow_origins=allow_origin or (),
        allow_hosts=allow_host or (),
        limits=Limits(
            seconds=query_seconds, megabytes=query_megabytes, rows=query_rows, workers=query_workers
        ),
    )
    # Being told to end is how a server finishes, and its processes must end with it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        run(settings)


@command(token_commands, examples=["kg tokens add ann"])
def add(
    wiki: "kg.Wiki",
    output: Output,
    person: Annotated[str, typer.Argument(help="The name that the person has in tasks.")],
) -> None:
    """Make a token for a person, and print it."""
    added = wiki.tokens.add(person)
    output.object(added, [added.token])
    progress.say(f"Give this token to {person}. It cannot be shown again.")


@command(token_commands, name="list", examples=["kg tokens list"])
def list_tokens(wiki: "kg.Wiki", output: Output) -> None:
    """List who has a token."""
    output.rows(wiki.tokens.list())


@command(token_commands, examples=["kg tokens revoke ann", "kg tokens revoke 3f9a01bc"])
def revoke(
    wiki: "kg.Wiki",
    output: Output,
    which: Annotated[str, typer.Argument(metavar="PERSON_OR_ID", help="All of a person's tokens, or one.")],
) -> None:
    """Revoke tokens. A running server refuses them at once."""
    output.rows(wiki.tokens.revoke(which))
