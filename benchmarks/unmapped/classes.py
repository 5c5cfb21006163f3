"""Scores the classes of the articles whose templates are hidden, against DBpedia's own extraction."""

import bz2
import re
import tempfile
from collections import defaultdict
from pathlib import Path
from urllib.parse import unquote

import kg
from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, print_table, run
from benchmarks.unmapped.hiding import ONTOLOGY, mappings_file, write_without_hidden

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


def hidden_classes():
    with tempfile.TemporaryDirectory() as scratch:
        french = DATA / "dumps" / "frwiki-sample.xml.bz2"
        trials = {
            "en": ("a third of the English", [write_without_hidden(Path(scratch))]),
            "fr": ("all the French", [mappings_file("en"), french]),
        }
        rows = []
        for lang, (hidden, sources) in trials.items():
            folder = Path(scratch, lang)
            run(KG, "load", REFERENCE_CORPUS, ONTOLOGY, *sources, "--kb", folder, "--no-stores")
            run(KG, "enrich-dbpedia", "--kb", folder, "--lang", lang)
            rows.append({"hidden": hidden, **score(folder, lang)})
        return rows


if __name__ == "__main__":
    found = hidden_classes()
    print_table(list(found[0]), [row.values() for row in found])
