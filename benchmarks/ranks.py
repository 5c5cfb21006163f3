"""Times PageRank and communities beside igraph, NetworKit and NetworkX.

`python -m benchmarks.ranks KB` takes a knowledge base, such as one of the scaled corpus. Ours start from the
link index, and igraph and NetworKit from a graph that they have built already.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import networkx
import numpy as np

import kg
from benchmarks.timing import peer_programs, print_table, seconds_of
from kg.schema.graph import LINKS_TO
from kg.stores.analytics.properties import compute_communities, compute_pagerank

ENGLISH_LINKS = 250_000_000

# igraph is under the GPL, so the peers run in an environment of their own.
PEERS = """
import json, sys, time
import igraph, networkit, numpy as np
from networkit.centrality import PageRank, SinkHandling

size, links = int(sys.argv[1]), np.load(sys.argv[2])
ties = np.unique(np.sort(links), axis=0)
directed, undirected = igraph.Graph(size, links, directed=True), igraph.Graph(size, ties)
arrows, lines = (
    networkit.GraphFromCoo(tuple(np.ascontiguousarray(pairs.T, np.uint64)), size, directed=pairs is links)
    for pairs in (links, ties)
)
sinks = SinkHandling.DistributeSinks

def timed(call):
    started = time.perf_counter()
    result = call()
    return time.perf_counter() - started, result

def median(call):
    return sorted(timed(call) for _ in range(5))[2]

print(json.dumps([
    {
        "igraph": median(directed.pagerank),
        "NetworKit": median(lambda: PageRank(arrows, distributeSinks=sinks).run().scores()),
    },
    {
        "igraph, Leiden": median(lambda: undirected.community_leiden("modularity").membership),
        "NetworKit, PLM": median(lambda: networkit.community.PLM(lines).run().getPartition().getVector()),
    },
]))
"""


def timed(call):
    started = time.perf_counter()
    result = call()
    return time.perf_counter() - started, result


def of_peers(size, links):
    python = peer_programs("igraph", "networkit") / "python"
    with tempfile.TemporaryDirectory() as folder:
        np.save(file := Path(folder, "links.npy"), links)
        return json.loads(subprocess.check_output([python, "-c", PEERS, str(size), file]))


def of_networkx(wiki, titles):
    """Each time includes that of `to_networkx`."""
    copying, graph = timed(lambda: wiki.to_networkx(red_links=False))
    ranking, scores = timed(lambda: networkx.pagerank(graph, tol=1e-6 / len(graph), max_iter=1000))
    grouping, groups = timed(lambda: networkx.community.louvain_communities(graph.to_undirected(), seed=0))
    numbers = {title: number for number, group in enumerate(groups) for title in group}
    return (
        (copying + ranking, [scores[title] for title in titles]),
        (copying + grouping, [numbers[title] for title in titles]),
    )


def modularity(ties, communities):
    ends = np.asarray(communities)[ties]
    return (ends[:, 0] == ends[:, 1]).mean() - ((np.bincount(ends.ravel()) / ends.size) ** 2).sum()


def report(name, figure, results, measure):
    ours = results["kg"][0]
    rows = [
        [tool, f"{seconds:.3f}", f"{seconds / ours:.2f}", f"{measure(result):.4g}"]
        for tool, (seconds, result) in results.items()
    ]
    print_table([name, "Seconds", "Times ours", figure], rows)
    print()


def main(folder):
    with kg.open(folder) as wiki:
        catalog = wiki.knowledge_base.catalog
        index, articles = catalog.index, catalog.index.articles(wiki.lang)
        sources = index.neighbours(LINKS_TO, articles, incoming=True)
        links = np.column_stack([np.searchsorted(articles, sources.ids), sources.owners])

        def ours(compute):
            result = compute(index, articles)
            return {"kg": (seconds_of(lambda: compute(index, articles)), result)}

        ranks, groups = ours(compute_pagerank), ours(compute_communities)
        for results, peers in zip((ranks, groups), of_peers(len(articles), links), strict=True):
            results.update(peers)
        ranks["NetworkX"], groups["NetworkX"] = of_networkx(wiki, catalog.titles(articles).to_pylist())
    print(f"{len(articles):,} articles, with {len(links):,} links between them.\n")
    exact, ties = np.array(ranks["NetworkX"][1]), np.unique(np.sort(links), axis=0)
    report("PageRank", "Distance from NetworkX's", ranks, lambda scores: np.abs(exact - scores).sum())
    report("Communities", "Modularity", groups, lambda communities: modularity(ties, communities))
    for name, results in {"PageRank": ranks, "Communities": groups}.items():
        print(f"{name} of English, at this rate: {results['kg'][0] * ENGLISH_LINKS / len(links):.0f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
