"""All commands, in the order of the help."""

import pkgutil
from typing import Annotated

import typer

import kg
from kg.cli.command import group

# By where they are declared, so that a command does not wait for all the others to be imported.
FAMILIES = {
    "demo:commands": ["demo"],
    "loading:commands": ["load", "build", "info"],
    "changes:commands": ["changes"],
    "checking:commands": ["check"],
    "subsets:commands": ["subset"],
    "exporting:commands": ["export"],
    "pages:commands": ["page"],
    "statements:commands": ["statements"],
    "querying:commands": ["cypher", "sparql", "query"],
    "serving:commands": ["serve"],
    "mcp:commands": ["mcp"],
    "search:commands": ["search"],
    "dictionary:commands": ["senses", "names", "dictionary"],
    "translation:commands": ["translate", "translations"],
    "relatedness:commands": ["related", "explain", "path"],
    "ranking:commands": ["rank", "communities"],
    "annotating:commands": ["annotate"],
    "matching:commands": ["match"],
    "terms:commands": ["terms", "domain"],
    "dbpedia:commands": ["enrich-dbpedia"],
    "taggers:page_commands": ["types"],
    "roles:commands": ["roles"],
}
_GROUPS = {
    "categories": "categories:commands",
    "ontology": "ontologies:commands",
    "facts": "facts:commands",
    "tagger": "taggers:commands",
    "tasks": "tasks:commands",
    "tokens": "serving:token_commands",
    "neo4j": "neo4j:commands",
    "rdf": "rdf:commands",
    "evaluate": "evaluation:commands",
}


def app_for(command: str = "") -> typer.Typer:
    """As much of `kg` as this command needs. For any other word it is the whole."""
    app = group("Turn Wikipedia dumps into a knowledge graph, and query it. Start with `kg demo`.")
    app.callback()(_options)
    is_known = command in _GROUPS or any(command in names for names in FAMILIES.values())
    for place, names in FAMILIES.items():
        if command in names or not is_known:
            app.add_typer(declared_at(place))
    for name, place in _GROUPS.items():
        if command == name or not is_known:
            app.add_typer(declared_at(place), name=name)
    return app


def declared_at(place: str) -> typer.Typer:
    return pkgutil.resolve_name(f"kg.cli.{place}")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"kg {kg.__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    pass
