"""The RDF store of a wiki that counts as large: it is filled by another process, or not at all."""

from collections import Counter

from shared_data import LTGWIKI

ALL = "SELECT * { ?s ?p ?o }"


def test_many_merged_blocks_hold_what_one_does(load, ltgwiki, monkeypatch):
    monkeypatch.setattr("kg.stores.rdf.bulk_loading._SMALLEST_BLOCK", 1000)
    monkeypatch.setattr("kg.stores.rdf.store._MOST_TRIPLES_UNMERGED", 0)
    wiki = load(LTGWIKI, stores=True)
    ranked = "SELECT * { ?s kg:pagerank ?o }"
    in_blocks = [Counter(wiki.sparql(query).records()) for query in (ALL, ranked)]
    monkeypatch.undo()
    assert in_blocks == [Counter(ltgwiki.sparql(query).records()) for query in (ALL, ranked)]


def test_a_build_that_is_too_long_names_both_ways_on(make_wiki, command, monkeypatch):
    wiki = make_wiki({"Oslo": "[[Norway]]"})
    monkeypatch.setattr("kg.stores.derived._LONGEST_UNASKED_SECONDS", 0)
    said = " ".join(command.error("sparql", ALL, "--kb", wiki.folder).split())
    assert ("kg build rdf" in said, "kg rdf export" in said) == (True, True)
