"""The commands that make, find, run and finish tasks."""

from typing import Annotated

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.output import Output
from kg.cli.querying import named_values
from kg.cli.tasks.options import As, Due, Id, Parent, tasks_of
from kg.cli.tasks.printing import print_change, print_in_full, print_tasks
from kg.schema.tasks import Kind, Priority, Status, View

commands = group()

Text = Annotated[str, typer.Argument()]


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
    parent: Parent = None,
    due: Due = None,
    priority: Annotated[Priority, typer.Option(help="High ones are listed first.")] = "normal",
    run: Annotated[
        str | None,
        typer.Option(metavar="OPERATION", help="Make it an automatic step; see `kg tasks operations`."),
    ] = None,
    arg: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="An argument of the operation.")
    ] = None,
    person: As = None,
) -> None:
    """Add a task, or a step of one."""
    added = tasks_of(wiki, person).add(
        text, parent=parent, due=due, priority=priority, operation=run, arguments=named_values(arg, "--arg")
    )
    print_change(added, output)


@command(
    commands, name="list", examples=["kg tasks list", "kg tasks list --view mine --due friday --no-done"]
)
def list_tasks(
    wiki: "kg.Wiki",
    output: Output,
    view: Annotated[
        View, typer.Option(help="Yours to do, those you assigned, those shared with you, or calls for help.")
    ] = "all",
    status: Annotated[Status | None, typer.Option(help="Only those that stand so.")] = None,
    kind: Annotated[Kind | None, typer.Option(help="'review' is every kind of suggestion.")] = None,
    under: Annotated[int | None, typer.Option(metavar="ID", help="Only the steps of this task.")] = None,
    due: Annotated[str | None, typer.Option(metavar="DATE", help="Only those due by this day.")] = None,
    done: Annotated[bool, typer.Option(help="Whether to list the finished ones.")] = True,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="How many at most.")] = None,
    person: As = None,
) -> None:
    """List the tasks that you can see."""
    found = tasks_of(wiki, person).list(
        view=view, status=status, kind=kind, under=under, due=due, done=done, limit=limit
    )
    print_tasks(found, output)


@command(commands, examples=["kg tasks show 1"])
def show(wiki: "kg.Wiki", output: Output, task: Id, person: As = None) -> None:
    """Show a task with its evidence, comments and result."""
    print_in_full(tasks_of(wiki, person).show(task), output)


@command(commands, examples=["kg tasks edit 2 --due 'next week'", "kg tasks edit 2 --due none --parent 0"])
def edit(
    wiki: "kg.Wiki",
    output: Output,
    task: Id,
    text: Annotated[str | None, typer.Option(help="Its new text.")] = None,
    due: Due = None,
    priority: Annotated[Priority | None, typer.Option(help="Its new priority.")] = None,
    parent: Annotated[int | None, typer.Option(metavar="ID", help="Its new parent, or 0 for none.")] = None,
    person: As = None,
) -> None:
    """Change a task's text, date, priority or parent."""
    print_change(
        tasks_of(wiki, person).edit(task, text=text, due=due, priority=priority, parent=parent), output
    )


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
