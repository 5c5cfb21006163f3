"""The commands that score a method on a gold file, one for each task."""

from kg.cli.command import group
from kg.cli.evaluation import (
    enrichment,
    facts,
    linking,
    matching,
    ontology,
    relatedness,
    roles,
    tagger,
    terms,
    translation,
)

commands = group("Score a method on a gold file.")

commands.add_typer(relatedness.commands)
commands.add_typer(translation.commands)
commands.add_typer(tagger.commands)
commands.add_typer(enrichment.commands)
commands.add_typer(roles.commands)
commands.add_typer(linking.commands)
commands.add_typer(ontology.commands)
commands.add_typer(matching.commands)
commands.add_typer(terms.commands)
commands.add_typer(facts.commands)
