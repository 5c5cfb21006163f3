"""The commands for to-dos and reviews."""

from kg.cli.command import group
from kg.cli.tasks import breakdowns, handing, reviewing, todos

commands = group("Keep to-dos, hand them to others, and review what the methods suggest.")
for family in (todos, handing, reviewing):
    commands.add_typer(family.commands)
commands.add_typer(breakdowns.commands, name="breakdowns")
