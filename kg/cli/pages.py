"""The command that shows one article."""

import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

import kg
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands, examples=["kg page Tiger", "kg page https://en.wikipedia.org/wiki/Marie_Curie --format json"]
)
def page(wiki: "kg.Wiki", output: Output, title: Annotated[str, typer.Argument()]) -> None:
    """Show an article's text, infoboxes, categories and links."""
    found = wiki.page(title)
    lines = _page_lines(found)
    if width := output.width:
        lines = (piece for line in lines for piece in textwrap.wrap(line, min(width, 100)) or [""])
    output.object(found, lines)


def _page_lines(page: "kg.Page") -> Iterator[str]:
    yield f"# {page.title}"
    for infobox in page.infoboxes:
        yield from ("", infobox.template)
        yield from (f"  {key}: {'; '.join(value.splitlines())}" for key, value in infobox.fields.items())
    starts = [0, *(section.start for section in page.sections), len(page.text)]
    headings = [None, *(f"{'#' * section.level} {section.heading}" for section in page.sections)]
    for heading, start, end in zip(headings, starts, starts[1:], strict=False):
        for paragraph in filter(None, [heading, *page.text[start:end].splitlines()]):
            yield from ("", paragraph)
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
