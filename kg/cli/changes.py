"""The command that says what the last load changed."""

import kg
from kg import progress
from kg.api.changes import ChangeOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands, examples=["kg changes", "kg changes --of facts", "kg changes --of passages --format jsonl"]
)
def changes(wiki: "kg.Wiki", output: Output, options: ChangeOptions) -> None:
    """List what the last load added, edited, renamed and removed.

    For an RDF changeset, run `kg export` with a name that ends in .rdfp (RDF Patch) or .ru (SPARQL Update).
    """
    if not (rows := wiki.changes(**vars(options))):
        where = "" if options.of == "triples" else f" of the {wiki.lang} wiki"
        progress.say(f"The last load changed no {options.of}{where}.")
    output.rows(rows)
