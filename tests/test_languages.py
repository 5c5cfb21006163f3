import pytest
from sql_dumps import write_table

import kg

FRENCH = {"lang": "fr", "namespaces": {10: "Modèle", 14: "Catégorie"}}


def crossings(wiki):
    query = "MATCH (a)-[:SAME_AS]->(b) RETURN a.lang + ':' + a.title AS a, b.lang + ':' + b.title AS b"
    return set(wiki.cypher(query).records())


def both_ways(*pairs):
    return {*pairs, *((b, a) for a, b in pairs)}


@pytest.fixture
def wikis(write_dump):
    return [
        write_dump({"Lake": "", "Sea": "", "Category:Water": ""}),
        write_dump({"Mer": "", "Lac": "", "Catégorie:Eau": "", "Lacs": "#REDIRECT [[Lac]]"}, **FRENCH),
    ]


def test_a_link_on_one_side_leads_both_ways(write_dump, load):
    english = {"Lake": "[[fr:lacs#Forme]] [[de:See]]", "Category:Water": "[[fr:Category:Eau]]"}
    french = {"Lac": "", "Lacs": "#REDIRECT [[Lac]]", "Catégorie:Eau": ""}
    wiki = load(write_dump(english), write_dump(french, **FRENCH))
    assert crossings(wiki) == {
        ("en:Lake", "de:See"),
        *both_ways(("en:Lake", "fr:Lac"), ("en:Water", "fr:Eau")),
    }
    with kg.open(wiki.folder, lang="fr") as french_side:
        assert french_side.page("Lac").languages == {"en": "Lake"}
    assert wiki.sparql("SELECT ?s { ?s owl:sameAs dbr:Lake }")["s"] == ["http://fr.dbpedia.org/resource/Lac"]


def test_langlinks(wikis, tmp_path, load):
    rows = [
        (1, "fr", "Lac#Forme"),
        (1, "nb", "Innsjø"),
        (1, "de", ""),
        (2, "fr", "Océan"),
        (3, "fr", "Catégorie:Eau"),
    ]
    wiki = load(wikis, write_table(tmp_path, "langlinks", rows))
    assert crossings(wiki) == {
        ("en:Lake", "no:Innsjø"),
        ("en:Sea", "fr:Océan"),
        *both_ways(("en:Lake", "fr:Lac"), ("en:Water", "fr:Eau")),
    }


def test_a_shared_wikidata_id_joins_pages_and_names_the_best(wikis, tmp_path, load):
    wiki = load(
        wikis,
        write_table(tmp_path, "page_props", [(2, "wikibase_item", "Q165", None)]),
        write_table(tmp_path, "page_props", [(1, "wikibase_item", "Q165", None)], database="frwiki"),
        write_table(tmp_path, "langlinks", [(2, "en", "Sea")], database="frwiki"),
    )
    assert crossings(wiki) == both_ways(("en:Sea", "fr:Mer"), ("en:Sea", "fr:Lac"))
    assert wiki.page("Sea").languages == {"fr": "Mer"}


def test_wikidata_items_count_only_for_loaded_pages(wikis, tmp_path, load):
    sitelinks = {
        23397: {
            "enwiki": "Lake",
            "frwiki": "Lac",
            "zh_min_nanwiki": "Ô",
            "commonswiki": "Lake",
            "dewikiquote": "See",
        },
        7: {"enwiki": "Category:Water", "frwiki": "Catégorie:Eau"},
        8: {"enwiki": "Not loaded", "dewiki": "Nicht geladen"},
        9: {"enwikivoyage": "Sea", "dewiki": "Meer"},
    }
    rows = [(0, item, *link) for item, links in sitelinks.items() for link in links.items()]
    load(write_table(tmp_path, "wb_items_per_site", rows, database="wikidatawiki"), kb=tmp_path / "kb")
    wiki = load(wikis, kb=tmp_path / "kb")
    assert crossings(wiki) == {
        ("en:Lake", "zh-min-nan:Ô"),
        ("fr:Lac", "zh-min-nan:Ô"),
        *both_ways(("en:Lake", "fr:Lac"), ("en:Water", "fr:Eau")),
    }
    assert (wiki.page("Lake").wikidata, wiki.page("Sea").wikidata, wiki.info().articles) == (
        "Q23397",
        None,
        4,
    )
