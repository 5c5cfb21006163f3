"""All commands, in the order of the help."""

from typing import Annotated

import typer

import kg
from kg.cli import (
    adapting,
    annotating,
    categories,
    checking,
    demo,
    dictionary,
    enriching,
    evaluation,
    exporting,
    facts,
    loading,
    matching,
    mcp,
    neo4j,
    ontologies,
    pages,
    querying,
    rdf,
    relatedness,
    roles,
    search,
    serving,
    subsets,
    taggers,
    tasks,
    terms,
    translation,
)
from kg.cli.command import group

app = group("Turn Wikipedia dumps into a knowledge graph, and query it. Start with `kg demo`.")

for family in (
    demo,
    loading,
    checking,
    subsets,
    exporting,
    pages,
    querying,
    translation,
    search,
    dictionary,
    relatedness,
    enriching,
):
    app.add_typer(family.commands)
app.add_typer(taggers.page_commands)
app.add_typer(roles.commands)
app.add_typer(serving.commands)
app.add_typer(serving.token_commands, name="tokens")
app.add_typer(matching.commands)
app.add_typer(terms.commands)
app.add_typer(annotating.commands)
taggers.commands.add_typer(adapting.commands)
app.add_typer(taggers.commands, name="tagger")
app.add_typer(ontologies.commands, name="ontology")
app.add_typer(facts.commands, name="facts")
app.add_typer(categories.commands, name="categories")
app.add_typer(mcp.commands)
app.add_typer(tasks.commands, name="tasks")
app.add_typer(neo4j.commands, name="neo4j")
app.add_typer(rdf.commands, name="rdf")
app.add_typer(evaluation.commands, name="evaluate")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"kg {kg.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    pass
