"""The command that learns ranges and types."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import kg
from kg import progress
from kg.algorithms.enrichment.options import EnrichmentOptions
from kg.cli.command import command, group
from kg.cli.output import Output

if TYPE_CHECKING:
    from kg.api.dbpedia import LearnedRanges

commands = group()

_ERRORS_SHOWN = 5


@command(
    commands,
    examples=[
        "kg enrich-dbpedia -o enrichment.ttl",
        "kg enrich-dbpedia --publish learned --base https://example.org/kg/",
        "kg enrich-dbpedia --count 5 --examples 3",
        "kg enrich-dbpedia --method paper --multitag tags.tsv --cooccurrence tags.net",
    ],
)
def enrich_dbpedia(wiki: "kg.Wiki", output: Output, options: EnrichmentOptions) -> None:
    """Learn the ranges of infobox keys, the types of things, and the mappings that are missing."""
    result = wiki.enrich_dbpedia(**vars(options))
    print_enrichment(result, output)
    for path in filter(None, (options.output, options.multitag, options.cooccurrence)):
        progress.say(f"Wrote {path}: {Path(path).expanduser().stat().st_size:,} bytes.")
    if options.publish:
        progress.say(f"Wrote the files in {options.publish}. Its report.md says what they hold.")
    basis = f"{result.words:,} tagged words" if result.words else "the values and their types, without text"
    progress.say(f"Learned from {basis}, and stored as the graph <urn:wiki-kg:enrichment:{result.name}>.")


def print_enrichment(result: "LearnedRanges", output: Output) -> None:
    """For programs, the rows are all of the output, and the summary is a message."""
    output.rows(result)
    if output.format == "table":
        output.lines(_summary_lines(result))
    else:
        progress.say("\n".join(_summary_lines(result)))


def _summary_lines(result: "LearnedRanges") -> Iterator[str]:
    from kg.rows.aligned import aligned_lines

    if result.disagreements:
        yield from ["", "A loaded ontology declares other ranges for these:"]
        yield from aligned_lines(result.disagreements, None)
    yield ""
    yield from aligned_lines(result.summary, None)
    if result.unmapped:
        yield from ["", *aligned_lines(result.unmapped, None)]
    if errors := result.errors[:_ERRORS_SHOWN]:
        yield from ["", "The likeliest errors:"]
        yield from (f"- {row.title or 'The ontology'}, {row.property}: {row.evidence}" for row in errors)
