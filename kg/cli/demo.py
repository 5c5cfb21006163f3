"""A tour of the product on the example wiki."""

import os
import shlex
from pathlib import Path

import kg
from kg import progress
from kg.cli.categories import drawn_tree
from kg.cli.command import DEFAULT_KB, Kb, command, group
from kg.cli.dbpedia import print_enrichment
from kg.cli.loading import print_info
from kg.cli.output import Output
from kg.example import EXAMPLE_DUMPS, EXAMPLE_MAPPINGS

commands = group()

_CYPHER = (
    'MATCH (a:Article)-[:IN_CATEGORY]->(:Category {title: "Physicists"}), (b:Article)-[:LINKS_TO]->(a) '
    "RETURN a.title AS physicist, count(b) AS links ORDER BY links DESC, physicist LIMIT 5"
)
_SPARQL = (
    "SELECT ?name ?born WHERE { ?person a dbo:Scientist ; foaf:name ?name ; dbo:birthDate ?born ; "
    "dbo:birthPlace dbr:London } ORDER BY ?born"
)


@command(commands, examples=["kg demo"])
def demo(kb: Kb = DEFAULT_KB) -> None:
    """Load a small example wiki, and show what can be done with it."""
    kb = _folder_without_other_data(kb)
    output = Output("table")
    folder_option = [] if kb == Path(os.environ.get("KG_KB") or DEFAULT_KB) else ["--kb", str(kb)]

    def introduce(heading: str, *arguments: str) -> None:
        output.lines(["", f"# {heading}", f"$ {shlex.join(['kg', *arguments, *folder_option])}", ""])

    with kg.load(EXAMPLE_DUMPS, EXAMPLE_MAPPINGS, kb=kb, replace=True) as wiki:
        introduce(f"The example wiki is loaded into {kb}", "info")
        print_info(wiki, output)
        introduce("Cypher: the physicists that most articles link to", "cypher", _CYPHER)
        output.rows(wiki.cypher(_CYPHER))
        introduce("SPARQL, in DBpedia's vocabulary: the scientists born in London", "sparql", _SPARQL)
        output.rows(wiki.sparql(_SPARQL))
        introduce("Relatedness: the articles closest to Tiger", "related", "Tiger", "--limit", "5")
        output.rows(wiki.related("Tiger", limit=5))
        introduce("The category tree under Science", "categories", "tree", "Science", "--depth", "2")
        output.lines(drawn_tree(wiki.categories.tree("Science", depth=2)))
        introduce("Enrichment: what infobox keys hold", "enrich-dbpedia")
        print_enrichment(wiki.enrich_dbpedia(), output)
    introduce("Next: read an article", "page", "Marie Curie")
    introduce("Or browse it all", "serve")
    introduce(
        "Then load a dump from dumps.wikimedia.org, which takes the example's place", "load", "DUMP.xml.bz2"
    )


def _folder_without_other_data(kb: Path) -> Path:
    from kg.knowledge_base import folder_at

    while (manifest := folder_at(kb).manifest()) and not all(
        source.is_example for source in manifest.sources
    ):
        beside = Path(f"{kb.resolve()}-demo")
        progress.say(f"{kb} holds your data, so the example goes into {beside}.")
        kb = beside
    return kb
