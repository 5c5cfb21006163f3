"""The command that scores translation."""

import kg
from kg.cli.command import command, group
from kg.cli.output import Output
from kg.cli.translation import LabelsFile, To

commands = group()


@command(commands, examples=["kg evaluate translation labels.tsv --lang fr --to en"])
def translation(wiki: "kg.Wiki", output: Output, gold: LabelsFile, to: To) -> None:
    """Cross-validate the filter of translations on labelled pairs, beside language links alone."""
    from kg.evaluation.translation import evaluate_translation

    output.rows(evaluate_translation(wiki, gold, to))
