import random

import numpy as np
import pytest
import rdflib
from agreement import assert_counts_agree
from plain_relatedness import PlainMilneWitten
from shared_data import DUMPS, GOLD
from triples import stored

import kg

# Pages in the main namespace, articles and redirects together.
MAIN_PAGES = {
    "elwikivoyage-pages-articles.xml.bz2": 1518,
    "enwiki-2016-head.xml.bz2": 205,
    "enwiki-2021-pages.xml.bz2": 26,
    "enwiki-export-0.11.xml.bz2": 70,
    "enwiki-export-0.3.xml.bz2": 40,
    "frwiki-sample.xml.bz2": 2037,
    "itwiki-categories.xml.gz": 0,
}


@pytest.mark.parametrize("name", MAIN_PAGES)
def test_every_dump_loads_and_its_counts_agree(load, name):
    wiki = load(DUMPS / name)
    assert wiki.info().articles + wiki.info().redirects == MAIN_PAGES[name]
    assert len(wiki.categories.tree()) > 0
    assert_counts_agree(wiki)


def by_value(triples):
    """An `xsd:float` has 32 bits, as the store knows. rdflib tells apart digits that mean the same one."""
    return {
        (s, p, np.float32(o.value) if getattr(o, "datatype", None) == rdflib.XSD.float else o)
        for s, p, o in triples
    }


def test_ltgwiki(ltgwiki, tmp_path):
    assert (ltgwiki.info().articles, ltgwiki.info().redirects) == (903, 147)
    assert_counts_agree(ltgwiki)
    exported = rdflib.Graph().parse(ltgwiki.export(tmp_path / "ltg.ttl"))
    assert by_value(exported) == by_value(stored(ltgwiki))


def test_the_reference_corpus(reference):
    assert reference.info().articles == 11_988
    assert_counts_agree(reference)


@pytest.mark.parametrize("links", ["in", "out", "both"])
def test_milne_witten_equals_the_plain_version(reference, links):
    plain = PlainMilneWitten(reference, links)
    chance = random.Random(links)
    linked = sorted(title for title, others in plain.sets.items() if len(others) > 5)
    pairs = [chance.sample(linked, 2) for _ in range(3000)]
    expected = [plain.score(*pair) for pair in pairs]
    assert sum(score > 0 for score in expected) > 100
    for engine in ("index", "cypher"):
        with kg.open(reference.folder, engine=engine) as wiki:
            assert wiki.related(pairs=pairs, links=links)["score"] == pytest.approx(expected)


def test_milne_witten_on_wikisim(reference, command):
    rows = command.json("evaluate", "relatedness", GOLD / "wikisim.tsv", "--kb", reference.folder)
    assert {row["measure"]: row["spearman"] for row in rows}["milne-witten"] == pytest.approx(0.37, abs=0.015)
