"""The command that verifies a knowledge base."""

from typing import Annotated

import typer

import kg
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.interrupts import ending_promptly
from kg.cli.output import Output

commands = group()


@command(commands, examples=["kg check", "kg check --repair"])
def check(
    output: Output,
    repair: Annotated[bool, typer.Option("--repair", help="First mend all that needs no dump.")] = False,
    kb: Kb = DEFAULT_KB,
) -> None:
    """Read every file, and list the damaged ones with their mend."""
    with ending_promptly():
        damaged = kg.check(kb, repair=repair)
    output.rows(damaged)
    if damaged:
        first = damaged[0]
        others = f" Other damaged files: {len(damaged) - 1:,}." if len(damaged) > 1 else ""
        raise kg.DamageError(f"{kb / first['file']} is damaged: {first['damage']}. {first['mend']}{others}")
