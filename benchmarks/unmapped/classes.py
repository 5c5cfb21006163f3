"""Scores the classes of the articles whose templates are hidden, against DBpedia's own extraction."""

import bz2
import re
from collections import defaultdict
from urllib.parse import unquote

import kg
from benchmarks.timing import DATA

_TYPE = re.compile(r"<[^>]*?/resource/([^>]*)> <[^>]*#type> <http://dbpedia.org/ontology/([^>]*)>")
_TYPED = """
    MATCH (a:Article {lang: $lang})-[t:HAS_TYPE]->(c) WHERE c.iri STARTS WITH 'http://dbpedia.org/ontology/'
    RETURN a.title, c.title, t.enrichment IS NULL
"""


def oracle_classes(lang):
    classes = defaultdict(set)
    with bz2.open(DATA / "oracles" / f"{lang}wiki-sample-framework.nt.bz2", "rt", encoding="utf-8") as file:
        for found in filter(None, map(_TYPE.match, file)):
            classes[unquote(found[1]).replace("_", " ")].add(found[2])
    return classes


def score(folder, lang):
    """Over the articles that the oracle types, and the loaded mappings do not."""
    learned, mapped = defaultdict(set), set()
    with kg.open(folder) as wiki:
        titles = set(wiki.cypher("MATCH (a:Article {lang: $lang}) RETURN a.title", {"lang": lang})["a.title"])
        for title, name, is_loaded in wiki.cypher(_TYPED, {"lang": lang}).records():
            learned[title].add(name)
            mapped |= {title} if is_loaded else set()
    lost = titles - mapped
    gold = {title: names for title, names in oracle_classes(lang).items() if title in lost}
    right = sum(len(names & learned[title]) for title, names in gold.items())
    given, wanted = sum(len(learned[title]) for title in gold), sum(map(len, gold.values()))
    return {
        "precision": right / given,
        "recall": right / wanted,
        "f1": 2 * right / (given + wanted),
        "articles": len(gold),
    }
