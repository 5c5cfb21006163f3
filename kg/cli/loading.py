"""The commands that make a knowledge base and describe it."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

import typer

import kg
from kg import progress
from kg.api.building import BuildOptions
from kg.api.loading import LoadOptions
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.interrupts import ending_promptly
from kg.cli.output import Output

commands = group()

_ALWAYS_LISTED = ("articles", "redirects", "categories", "links", "red_links", "unresolved_redirects")
_TEMPLATES_LISTED = 10
_SOURCES_LISTED = 30


@command(
    commands,
    examples=[
        "kg load simplewiki --contact you@example.org",
        "kg load enwiki-pages-articles.xml.bz2 --limit 10000",
        "kg load parts/ --no-stores --kb english",
        "kg load dbpedia:en",
        "kg load Mapping_en.xml ontology.owl",
    ],
)
def load(
    output: Output,
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="Files, folders, addresses, wikis' names, dbpedia:LANG or dbpedia-mappings:LANG.",
        ),
    ],
    options: LoadOptions,
    kb: Kb = DEFAULT_KB,
) -> None:
    """Load dumps into a knowledge base."""
    started = time.monotonic()
    with ending_promptly():
        wiki = kg.load(sources, **vars(replace(options, kb=kb)))
    with wiki:
        progress.say(f"Loaded into {kb} in {time.monotonic() - started:.1f} s.")
        print_info(wiki, output)


@command(commands, examples=["kg build rdf", "kg build dictionary search --memory 2GB"])
def build(
    wiki: "kg.Wiki",
    output: Output,
    options: BuildOptions,
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME...]", help="By default, all.")] = None,
) -> None:
    """Build indexes and stores, however long it takes."""
    with ending_promptly():
        output.rows(wiki.build(*names or [], **vars(options)))


@command(commands, examples=["kg info", "kg info --lang fr --format json"])
def info(wiki: "kg.Wiki", output: Output) -> None:
    """Count what the knowledge base holds, and list its sources."""
    print_info(wiki, output)


def print_info(wiki: "kg.Wiki", output: Output) -> None:
    summary = wiki.info()
    output.object(summary, _info_lines(summary))


def _info_lines(summary: dict[str, Any]) -> Iterator[str]:
    yield from _count_lines(summary["languages"])
    yield from (
        f"{name.replace('_', ' ')}: {number:,}" for name, number in summary["shared"].items() if number
    )
    yield ""
    yield from _source_lines(summary["sources"])
    yield from _expansion_lines([each["expansion"] for each in summary["sources"] if each["expansion"]])
    for lang, changes in summary["changes"].items():
        if any(changes.values()):
            listed = ", ".join(f"{number:,} {kind}" for kind, number in changes.items())
            yield f"{lang} articles in the last load: {listed}"
    for each in summary["work"]:
        yield "work/{file}: {pages:,} pages, {renamed:,} renamed, {stale:,} stale".format_map(each)


def _count_lines(languages: dict[str, dict[str, int]]) -> Iterator[str]:
    from kg.rows.aligned import aligned_lines

    counted = [
        name
        for name in dict.fromkeys(name for counts in languages.values() for name in counts)
        if name in _ALWAYS_LISTED or any(counts.get(name) for counts in languages.values())
    ]
    columns = {lang: [counts.get(name, 0) for name in counted] for lang, counts in languages.items()}
    if columns:
        names = [name.replace("_", " ") for name in counted]
        yield from aligned_lines(kg.Rows({"wiki": names, **columns}), None)


def _expansion_lines(expansions: list[dict[str, Any]]) -> Iterator[str]:
    calls, failed = (sum(each[name] for each in expansions) for name in ("calls", "failed_calls"))
    if calls > failed:
        yield f"template calls expanded: {calls - failed:,}"
    if failed:
        failures = sum((Counter(each["failures"]) for each in expansions), Counter[str]())
        listed = [f"{name} {number:,}" for name, number in failures.most_common(_TEMPLATES_LISTED)]
        more = ", and more that --format json lists" * (len(failures) > _TEMPLATES_LISTED)
        yield f"template calls that failed: {failed:,} ({', '.join(listed)}{more})"


def _source_lines(sources: list[dict[str, Any]]) -> Iterator[str]:
    tallies: Counter[str] = Counter()
    for number, source in enumerate(sources):
        tallies.update(source["tallies"])
        if number < _SOURCES_LISTED:
            share = f" (a trial of its first {source['limit']:,})" if source["limit"] else ""
            yield f"source: {source['name']}{share}"
    if len(sources) > _SOURCES_LISTED:
        yield f"and {len(sources) - _SOURCES_LISTED:,} more sources, which --format json lists"
    yield from (f"{description}: {number:,}" for description, number in tallies.items() if number)
