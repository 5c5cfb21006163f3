"""The commands that make a knowledge base and describe it."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

import typer

import kg
from kg import progress
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.output import Output

commands = group()

_ALWAYS_LISTED = ("articles", "redirects", "categories", "links", "red_links", "unresolved_redirects")
_SOURCES_LISTED = 30


@command(
    commands, examples=["kg load simplewiki-pages-articles.xml.bz2", "kg load parts/ --no-stores --kb enwiki"]
)
def load(
    output: Output,
    sources: Annotated[
        list[str], typer.Argument(metavar="SOURCE...", help="Dumps, or folders of their parts.")
    ],
    stores: Annotated[
        bool, typer.Option(help="Build the Cypher and SPARQL stores now, or on first use.")
    ] = True,
    replace: Annotated[bool, typer.Option("--replace", help="Drop these wikis' earlier sources.")] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default, one for each core.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language of files that do not say.")
    ] = None,
    kb: Kb = DEFAULT_KB,
) -> None:
    """Load dumps into a knowledge base."""
    started = time.monotonic()
    with kg.load(sources, kb=kb, lang=lang, stores=stores, replace=replace, workers=workers) as wiki:
        progress.say(f"Loaded into {kb} in {time.monotonic() - started:.1f} s.")
        print_info(wiki, output)


@command(commands, examples=["kg build rdf"])
def build(
    wiki: "kg.Wiki",
    output: Output,
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME...]", help="By default, all.")] = None,
) -> None:
    """Build indexes and stores, however long it takes."""
    output.rows(wiki.build(*names or []))


@command(commands, examples=["kg info", "kg info --lang fr --format json"])
def info(wiki: "kg.Wiki", output: Output) -> None:
    """Count what the knowledge base holds, and list its sources."""
    print_info(wiki, output)


def print_info(wiki: "kg.Wiki", output: Output) -> None:
    summary = wiki.info()
    output.object(summary, _info_lines(summary["languages"], summary["sources"]))


def _info_lines(languages: dict[str, dict[str, int]], sources: list[dict[str, Any]]) -> Iterator[str]:
    from kg.rows.aligned import aligned_lines

    counted = [
        name
        for name in dict.fromkeys(name for counts in languages.values() for name in counts)
        if name in _ALWAYS_LISTED or any(counts.get(name) for counts in languages.values())
    ]
    columns = {lang: [counts.get(name, 0) for name in counted] for lang, counts in languages.items()}
    yield from aligned_lines(kg.Rows({"wiki": [name.replace("_", " ") for name in counted], **columns}), None)
    yield ""
    tallies: Counter[str] = Counter()
    for number, source in enumerate(sources):
        tallies.update(source["tallies"])
        if number < _SOURCES_LISTED:
            yield f"source: {source['name']}"
    if len(sources) > _SOURCES_LISTED:
        yield f"and {len(sources) - _SOURCES_LISTED:,} more sources, which --format json lists"
    yield from (f"{description}: {number:,}" for description, number in tallies.items())
