"""Trains wikipedia2vec with its defaults, step by step. It runs in the peers' environment."""

import subprocess
import sys
from pathlib import Path

import joblib
import numpy as np
from wikipedia2vec.dictionary import Dictionary


def step(*arguments):
    subprocess.run([Path(sys.executable).with_name("wikipedia2vec"), *arguments], check=True)


def pad_link_graph(path, entities):
    """Its graph has no rows for last entities that have no links, and `train` then fails on them."""
    graph = joblib.load(path)
    graph["indptr"] = np.pad(graph["indptr"], (0, entities + 1 - len(graph["indptr"])), "edge")
    joblib.dump(graph, path)


def main(dump, model):
    pages, dictionary, links, mentions = (f"{model}.{name}" for name in ("db", "dic", "links", "mentions"))
    step("build-dump-db", dump, pages)
    step("build-dictionary", pages, dictionary)
    step("build-link-graph", pages, dictionary, links)
    pad_link_graph(links, Dictionary.load(dictionary).entity_size)
    step("build-mention-db", pages, dictionary, mentions)
    step("train-embedding", pages, dictionary, model, "--link-graph", links, "--mention-db", mentions)


if __name__ == "__main__":
    main(*sys.argv[1:])
