"""The command that shows one article."""

import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

import kg
from kg import progress
from kg.api.pages import PageOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=[
        "kg page Tiger",
        "kg page Tiger --section 0",
        "kg page https://en.wikipedia.org/wiki/Marie_Curie --format json",
    ],
)
def page(
    wiki: "kg.Wiki", output: Output, title: Annotated[str, typer.Argument()], options: PageOptions
) -> None:
    """Show an article's text, infoboxes, tables, references, categories and links."""
    found = wiki.page(title, **vars(options))
    if advice := wiki.knowledge_base.manifest.old_rows_advice(
        "tables, references and coordinates", wiki.lang
    ):
        progress.warn(advice)
    lines = _page_lines(found)
    if width := output.width:
        lines = (piece for line in lines for piece in _wrapped(line, min(width, 100)))
    output.object(found, lines)


def _wrapped(line: str, width: int) -> list[str]:
    """An address stays whole, so that it can be followed."""
    whole = "://" in line
    return textwrap.wrap(line, width, break_long_words=not whole, break_on_hyphens=not whole) or [""]


def _page_lines(page: "kg.Page") -> Iterator[str]:
    yield f"# {page.title}"
    if page.coordinates:
        yield from ("", f"Coordinates: {page.coordinates.lat:.6g}, {page.coordinates.lon:.7g}")
    for infobox in page.infoboxes:
        yield from ("", infobox.template)
        yield from (f"  {key}: {'; '.join(value.splitlines())}" for key, value in infobox.fields.items())
    starts = [0, *(section.start for section in page.sections), len(page.text)]
    headings = [None, *(f"{'#' * section.level} {section.heading}" for section in page.sections)]
    for heading, start, end in zip(headings, starts, starts[1:], strict=False):
        for paragraph in filter(None, [heading, *page.text[start:end].splitlines()]):
            yield from ("", paragraph)
    for table in page.tables or []:
        yield from ("", f"Table: {table.caption}" if table.caption else "Table")
        for row in filter(None, [table.header, *table.rows]):
            yield "  " + " | ".join("; ".join(cell.splitlines()) for cell in row)
    if page.references:
        yield from ("", "References")
        yield from ("  " + " ".join(filter(None, [each.title, each.url])) for each in page.references)
    lists = {
        "Types": page.types,
        "Facts": [f"{each.property} {each.value}" for each in page.facts if each.subject == page.title],
        "Categories": page.categories,
        "Languages": [f"{lang}: {title}" for lang, title in page.languages.items()],
        "Links": list(dict.fromkeys(link.target for link in page.links)),
    }
    for name, items in lists.items():
        if items:
            yield from ("", f"{name}: {'; '.join(items)}")
    if source := ", as of ".join(filter(None, [page.url, page.timestamp])):
        yield from ("", f"Source: {source}")
