"""The commands that say what is central, and what belongs together."""

import kg
from kg.api.communities import CommunityOptions
from kg.api.ranking import RankOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=["kg rank", "kg rank --seed Tiger --limit 5", "kg rank --category Physics --method hub"],
)
def rank(wiki: "kg.Wiki", output: Output, options: RankOptions) -> None:
    """List the most central articles, by PageRank or another measure."""
    output.rows(wiki.rank(**vars(options)))


@command(commands, examples=["kg communities --limit 10", "kg communities --members --format csv"])
def communities(wiki: "kg.Wiki", output: Output, options: CommunityOptions) -> None:
    """List the groups of articles that link mostly to each other."""
    output.rows(wiki.communities(**vars(options)))
