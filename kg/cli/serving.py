"""The commands that start the server and let people in."""

import signal
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

import kg
from kg import progress
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.output import Output
from kg.options import Options, option
from kg.web.guarded.limits import Limits
from kg.web.settings import ServerSettings

commands = group()
token_commands = group("Manage the tokens with which people sign in to the server.")


class _Processes(Options):
    processes: int | None = option(
        default=None,
        min=1,
        flag="--workers",
        metavar="N",
        help="How many processes answer, on Linux. By default one for each core, up to 8.",
    )


@command(
    commands,
    examples=[
        "kg serve",
        "kg serve --port 8080 --allow-origin http://127.0.0.1:3333",
        "kg serve --host 0.0.0.0",
    ],
)
def serve(settings: ServerSettings, asked: _Processes, limits: Limits, kb: Kb = DEFAULT_KB) -> None:
    """Open the knowledge base to a browser and to other programs."""
    from kg.web.server import run

    # Being told to end is how a server finishes, and its processes must end with it.
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        run(replace(settings, kb=kb, limits=limits), asked.processes)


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
