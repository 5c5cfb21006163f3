"""The commands that say how pages, words and texts are connected."""

from pathlib import Path
from typing import Annotated, Any

import typer

import kg
from kg import progress
from kg.cli.categories import drawn_tree
from kg.cli.command import ENGINE_OPTIONS, command, group
from kg.cli.output import Output
from kg.schema.measures import DEFAULT_SIZE, EXPLAINED_SIZE, ExplainingName, Links, MeasureName

commands = group()

Words = Annotated[bool, typer.Option("--words", help="Compare words or whole texts in place of titles.")]
LinksOption = Annotated[Links, typer.Option(help="Which links milne-witten compares.")]
Rooted = Annotated[bool, typer.Option("--rooted", help="Keep esa to the articles in CHESA's hierarchy.")]


@command(
    commands,
    *ENGINE_OPTIONS,
    examples=[
        "kg related Tiger Lion",
        "kg related Tiger",
        "kg related Tiger Lion --measure combined --why",
        "kg related --words 'big cat' 'The tiger hunts at night.'",
        "kg related --pairs pairs.csv",
    ],
)
def related(
    wiki: "kg.Wiki",
    output: Output,
    a: Annotated[str | None, typer.Argument(help="Alone: list its most related articles.")] = None,
    b: Annotated[str | None, typer.Argument()] = None,
    pairs: Annotated[Path | None, typer.Option(metavar="FILE", help="A table with columns a and b.")] = None,
    words: Words = False,
    measure: Annotated[
        MeasureName | None, typer.Option(help="By default milne-witten for pages, and combined for words.")
    ] = None,
    why: Annotated[bool, typer.Option("--why", help="Show what the two have in common.")] = False,
    links: LinksOption = "in",
    size: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="K", help=f"Nodes for chesa-k ({DEFAULT_SIZE}), or concepts for esa (all)."
        ),
    ] = None,
    rooted: Rooted = False,
    limit: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="How many articles to list (20), or of each kind for --why (5)."
        ),
    ] = None,
    red_links: Annotated[
        bool, typer.Option("--red-links", help="List titles that have no page too.")
    ] = False,
) -> None:
    """Score how related pages, words or texts are, from 0 to 1."""
    if (a is None) == (pairs is None):
        raise typer.BadParameter("Give one title, two titles or --pairs FILE.")
    if why and b is None:
        raise typer.BadParameter("--why needs two titles, or two words.")
    settings: dict[str, Any] = {
        "words": words,
        "measure": measure,
        "links": links,
        "size": size,
        "rooted": rooted,
    }
    limits: dict[str, Any] = {"limit": limit} if limit else {}
    if a is None:
        assert pairs is not None
        rows = wiki.related(pairs=pairs, **settings)
    elif b is None:
        rows = wiki.related(a, red_links=red_links, **settings, **limits)
        if not rows:
            progress.say(f"Nothing that is related to {a!r} was found.")
    elif why:
        rows = wiki.why(a, b, **settings, **limits)
    else:
        rows = wiki.related_pair(a, b, **settings)
    unknown = rows["score"].count(None)
    if unknown and words and a is not None and b is not None:
        lacking = [each for each in dict.fromkeys((a, b)) if wiki.related(each, each, **settings) is None]
        progress.say(f"There is no score: the measure knows no word of {' or '.join(map(repr, lacking))}.")
    elif unknown:
        noun = "word" if words else "title"
        progress.say(f"{unknown:,} of {len(rows):,} pairs have an unknown {noun}, and so no score.")
    output.rows(rows)


@command(
    commands,
    examples=[
        "kg explain tiger",
        "kg explain tiger --measure esa",
        "kg explain tiger --measure chesa-top-down",
    ],
)
def explain(
    wiki: "kg.Wiki",
    output: Output,
    word: Annotated[str, typer.Argument(help="A word, or a whole text.")],
    measure: Annotated[ExplainingName, typer.Option(help="Whose representation to show.")] = "chesa-k",
    size: Annotated[
        int | None,
        typer.Option(min=1, metavar="K", help=f"Nodes for chesa-k, or concepts for esa ({EXPLAINED_SIZE})."),
    ] = None,
) -> None:
    """Draw the categories and articles that a word stands out in."""
    rows = wiki.explain(word, measure=measure, size=size)
    if not rows:
        progress.say(f"No article that {measure} uses has a word of {word!r}, stop words aside.")
    if output.width and measure != "esa":
        output.lines(drawn_tree(_as_category_tree(rows)))
    else:
        output.rows(rows)


def _as_category_tree(rows: "kg.Rows") -> "kg.Rows":
    """Each node under a label with its score, the highest first. An article is marked with a dot."""
    labels = {row.node: f"{row.node}  {row.score:.2f}" for row in rows if row.kind == "category"}
    return kg.Rows.from_dicts(
        [
            {
                "category": labels[row.node] if row.kind == "category" else f"· {row.node}  {row.score:.2f}",
                "parents": [labels[row.parent]] if row.parent else [],
                "articles": 0,
            }
            for row in sorted(rows, key=lambda row: -row.score)
        ]
    )


@command(commands, *ENGINE_OPTIONS, examples=["kg path Tiger Oslo"])
def path(
    wiki: "kg.Wiki", output: Output, a: Annotated[str, typer.Argument()], b: Annotated[str, typer.Argument()]
) -> None:
    """Find the shortest chain of links from one page to another."""
    rows = wiki.path(a, b)
    if not rows:
        progress.say(f"No chain of links leads from {wiki.title(a)!r} to {wiki.title(b)!r}.")
    output.rows(rows)
