"""The command that learns ranges and types."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.loading import Scheduler
from kg.cli.output import Output
from kg.cli.taggers import TaggerName

if TYPE_CHECKING:
    from kg.api.enriching import Enrichment

commands = group()

Method = Annotated[
    Literal["combined", "paper"],
    typer.Option(help="'paper' goes by the tags in the text alone, as Mika et al. did."),
]
Share = Annotated[
    float,
    typer.Option("--share", "-n", help="The class must have over this share of the values with a class."),
]
Support = Annotated[
    float, typer.Option("--support", "-k", help="Over this share of values must have a class.")
]
Count = Annotated[int, typer.Option("--count", "-m", min=0, help="There must be over this many occurrences.")]
WholeText = Annotated[
    bool,
    typer.Option(
        "--whole-text", help="Tag all text, not only openings and the sentences that have an infobox value."
    ),
]


@command(
    commands,
    examples=[
        "kg enrich-dbpedia -o enrichment.ttl",
        "kg enrich-dbpedia --count 5 --examples 3",
        "kg enrich-dbpedia --method paper --multitag tags.tsv --cooccurrence tags.net",
    ],
)
def enrich_dbpedia(
    wiki: "kg.Wiki",
    output: Output,
    file: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Also write it as .ttl, .nt, .nq, .rdf or .jsonld."
        ),
    ] = None,
    tagger: TaggerName = "wiki",
    method: Method = "combined",
    share: Share = 0.8,
    support: Support = 0.8,
    count: Count = 25,
    whole_text: WholeText = False,
    examples: Annotated[int, typer.Option(metavar="N", min=0, help="Show so many values of each key.")] = 0,
    multitag: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every token with its two tags.")
    ] = None,
    cooccurrence: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the graph of keys and tags, as .net (Pajek) or .graphml."),
    ] = None,
    scheduler: Scheduler = None,
) -> None:
    """Learn the ranges of infobox keys, and the types of things."""
    result = wiki.enrich_dbpedia(
        file,
        tagger=tagger,
        method=method,
        share=share,
        support=support,
        count=count,
        whole_text=whole_text,
        examples=examples,
        multitag=multitag,
        cooccurrence=cooccurrence,
        scheduler=scheduler,
    )
    print_enrichment(result, output)
    for path in filter(None, (file, multitag, cooccurrence)):
        progress.say(f"Wrote {path}: {path.expanduser().stat().st_size:,} bytes.")
    basis = f"{result.words:,} tagged words" if result.words else "the values and their types, without text"
    progress.say(f"Learned from {basis}, and stored as the graph <urn:wiki-kg:enrichment:{result.name}>.")


def print_enrichment(result: "Enrichment", output: Output) -> None:
    """For programs, the rows are all of the output, and the summary is a message."""
    output.rows(result)
    if output.format == "table":
        output.lines(_summary_lines(result))
    else:
        progress.say("\n".join(_summary_lines(result)))


def _summary_lines(result: "Enrichment") -> Iterator[str]:
    from kg.rows.aligned import aligned_lines

    if result.disagreements:
        yield from ["", "A loaded ontology declares other ranges for these:"]
        yield from aligned_lines(result.disagreements, None)
    yield ""
    yield from aligned_lines(result.summary, None)
