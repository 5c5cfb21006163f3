import pytest
from agreement import assert_counts_agree
from graphs import whole_graph
from shared_data import DUMPS, LTGWIKI

import kg

LAYOUTS = [LTGWIKI.parent / name for name in ("sql-titles", "sql-linktarget")]


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name)
@pytest.mark.parametrize("xml", [[], [LTGWIKI]], ids=["alone", "with the XML"])
def test_ltgwiki_has_the_links_that_mediawiki_found(load, layout, xml):
    wiki = load(layout, xml)
    patterns = [
        "(:Article)-[:LINKS_TO]->(:Article)",
        "(:Article)-[:IN_CATEGORY]->()",
        "()-[:SUBCATEGORY_OF]->()",
    ]
    counts = [wiki.cypher(f"MATCH {pattern} RETURN count(*) AS n")[0].n for pattern in patterns]
    assert counts == [7880, 2087, 944]
    assert (wiki.info().articles, wiki.info().redirects, wiki.info().dangling_rows) == (903, 147, 0)
    assert bool(wiki.page("Latveja").text) == bool(xml)
    assert_counts_agree(wiki)


def test_both_layouts_give_one_graph(load):
    old, current, both = (whole_graph(load(each)) for each in [*LAYOUTS, LAYOUTS])
    assert old == current == both


def test_queries_cross_between_english_and_french(load):
    wiki = load(DUMPS / "enwiki-sample", DUMPS / "frwiki-sample.xml.bz2")

    def by_cypher(start, end):
        query = "MATCH (a:Article {lang: $start})-[:SAME_AS]->(b:Article {lang: $end}) RETURN a.iri, b.iri"
        return set(wiki.cypher(query.replace("$start", repr(start)).replace("$end", repr(end))).records())

    pairs = by_cypher("en", "fr")
    assert pairs
    assert by_cypher("fr", "en") == {(b, a) for a, b in pairs}
    by_sparql = wiki.sparql("""
        SELECT DISTINCT ?a ?b { ?a owl:sameAs ?b ; a kg:Article . ?b a kg:Article ; rdfs:label ?label
                                FILTER (lang(?label) = 'fr') }
    """)
    assert set(by_sparql.records()) == pairs
    with kg.open(wiki.folder, lang="fr") as french:
        assert all("en" in french.page(iri).languages for _, iri in pairs)
