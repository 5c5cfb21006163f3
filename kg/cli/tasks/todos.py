"""The commands that make, find, run and finish tasks."""

from dataclasses import replace
from typing import Annotated

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.output import Output
from kg.cli.querying import named_values
from kg.cli.tasks.options import As, Id, tasks_of
from kg.cli.tasks.printing import print_change, print_in_full, print_tasks
from kg.schema.tasks import EditOptions, NewTaskOptions, TaskFilter

commands = group()

Text = Annotated[str, typer.Argument()]
Arguments = Annotated[list[str] | None, typer.Option(metavar="K=V", help="An argument of the operation.")]


@command(
    commands,
    examples=[
        "kg tasks add 'Publish the ranges' --due friday --priority high",
        "kg tasks add 'Write the file' --parent 1 --run export --arg file=ranges.ttl",
    ],
)
def add(
    wiki: "kg.Wiki",
    output: Output,
    text: Text,
    options: NewTaskOptions,
    arg: Arguments = None,
    person: As = None,
) -> None:
    """Add a task, or a step of one."""
    options = replace(options, arguments=named_values(arg, "--arg"))
    print_change(tasks_of(wiki, person).add(text, **vars(options)), output)


@command(
    commands, name="list", examples=["kg tasks list", "kg tasks list --view mine --due friday --no-done"]
)
def list_tasks(wiki: "kg.Wiki", output: Output, options: TaskFilter, person: As = None) -> None:
    """List the tasks that you can see."""
    print_tasks(tasks_of(wiki, person).list(**vars(options)), output)


@command(commands, examples=["kg tasks show 1"])
def show(wiki: "kg.Wiki", output: Output, task: Id, person: As = None) -> None:
    """Show a task with its evidence, comments and result."""
    print_in_full(tasks_of(wiki, person).show(task), output)


@command(commands, examples=["kg tasks edit 2 --due 'next week'", "kg tasks edit 2 --due none --parent 0"])
def edit(
    wiki: "kg.Wiki", output: Output, task: Id, options: EditOptions, arg: Arguments = None, person: As = None
) -> None:
    """Change a task's text, date, priority, parent or arguments."""
    options = replace(options, arguments=named_values(arg, "--arg"))
    print_change(tasks_of(wiki, person).edit(task, **vars(options)), output)


@command(commands, examples=["kg tasks comment 1 'Waiting for the new dump'"])
def comment(wiki: "kg.Wiki", output: Output, task: Id, text: Text, person: As = None) -> None:
    """Comment on a task."""
    print_change(tasks_of(wiki, person).comment(task, text), output)


@command(commands, examples=["kg tasks done 2"])
def done(wiki: "kg.Wiki", output: Output, task: Id, person: As = None) -> None:
    """Finish a task."""
    print_change(tasks_of(wiki, person).done(task), output)


@command(commands, examples=["kg tasks reopen 2"])
def reopen(wiki: "kg.Wiki", output: Output, task: Id, person: As = None) -> None:
    """Open a task again, and take back its decision."""
    print_change(tasks_of(wiki, person).reopen(task), output)


@command(commands, examples=["kg tasks remove 2"])
def remove(wiki: "kg.Wiki", task: Id, person: As = None) -> None:
    """Delete a task with its steps."""
    progress.say(f"Removed task {task}, and {tasks_of(wiki, person).remove(task) - 1:,} under it.")


@command(commands, examples=["kg tasks run 1"])
def run(wiki: "kg.Wiki", output: Output, task: Id, person: As = None) -> None:
    """Run an automatic step, or all those of a task."""
    print_in_full(tasks_of(wiki, person).run(task), output)


@command(commands, examples=["kg tasks operations"])
def operations(wiki: "kg.Wiki", output: Output) -> None:
    """List what an automatic step can be."""
    output.rows(wiki.tasks.operations())
