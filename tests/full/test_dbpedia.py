import pytest
from graphs import edges, titles, whole_graph
from triples import PREFIXES, exported, facts

PAGES = """
dbr:Oslo rdfs:label "Oslo"@en ; dbo:wikiPageID 7 ; dct:subject dbc:Capitals ; a dbo:City ;
    dbo:abstract "Oslo is a \\"city\\". It is old."@en, "Oslo est une ville."@fr ; rdfs:comment "Short."@en ;
    dbo:wikiPageWikiLink dbr:Norge, dbr:Fjord, dbc:Capitals, <http://dbpedia.org/resource/File:Oslo.png> ;
    owl:sameAs <http://www.wikidata.org/entity/Q585> ; dbo:country dbr:Norge ; dbo:leader dbr:Oslo__1 ;
    dbo:wikiPageInterLanguageLink <http://de.dbpedia.org/resource/Oslo> ;
    <http://dbpedia.org/property/wikiPageUsesTemplate> <http://dbpedia.org/resource/Template:Infobox> .
dbr:Oslo__1 rdfs:label "Mayor"@en ; a dbo:Office .
dbr:Bergen dbo:wikiPageWikiLink dbr:Norway, dbr:Fjord, dbr:Oslo .
dbr:Norway rdfs:label "Norway"@en .
dbr:Norge dbo:wikiPageRedirects dbr:Norway .
<http://dbpedia.org/resource/Oslo_%28disambiguation%29> dbo:wikiPageDisambiguates dbr:Oslo .
dbc:Capitals a skos:Concept ; skos:broader dbc:Cities .
"""
ONTOLOGY = """
dbo:City a owl:Class ; rdfs:label "city"@en ; rdfs:subClassOf dbo:Place .
:C1 rdfs:subClassOf dbo:City ; rdfs:label "Dorf"@de, "small \\"town\\""@en .
:ours a :C1 ; skos:broader :theirs ; owl:sameAs :mine .
"""


@pytest.fixture
def turtle(tmp_path):
    def write(text, name="data.ttl"):
        (tmp_path / name).write_text(PREFIXES + text, encoding="utf-8")
        return tmp_path / name

    return write


def test_dbpedia_files_alone_make_pages(turtle, load):
    wiki = load(turtle(PAGES))
    assert titles(wiki, "Article") == {"Oslo", "Bergen", "Norway", "Oslo (disambiguation)"}
    assert titles(wiki, "RedLink") == {"Fjord"}
    assert edges(wiki, "REDIRECTS_TO") == {("Norge", "Norway")}
    assert edges(wiki, "SUBCATEGORY_OF") == {("Capitals", "Cities")}
    assert edges(wiki, "USES_TEMPLATE") == {("Oslo", "Infobox")}
    assert edges(wiki, "HAS_TYPE") == {("Oslo", "City"), ("Oslo  1", "Office")}
    assert facts(wiki) == {
        ("Oslo", "country", "Norway"),
        ("Oslo", "leader", "Oslo  1"),
        ("Oslo (disambiguation)", "wikiPageDisambiguates", "Oslo"),
    }
    page = wiki.page("Oslo")
    assert (page.page_id, page.wikidata, page.abstract) == (7, "Q585", 'Oslo is a "city". It is old.')
    assert (page.categories, page.languages) == (["Capitals"], {"de": "Oslo"})
    assert [link.target for link in page.links] == ["Fjord", "Norway"]
    assert wiki.page("Oslo (disambiguation)").disambiguation
    assert wiki.path("Bergen", "Norge")["title"] == ["Bergen", "Norway"]


def test_such_a_wiki_holds_only_the_triples_that_were_loaded(turtle, load, tmp_path):
    wiki = load(turtle(PAGES))
    assert len(exported(wiki, tmp_path / "out.nt")) == wiki.info().loaded_triples


def test_a_general_file_belongs_to_no_wiki(turtle, load, command):
    wiki = load(turtle(ONTOLOGY), stores=True)
    info = command.json("info", "--kb", wiki.folder)
    assert (info["languages"], info["articles"], info["types"]) == ({}, 0, 1)
    assert edges(wiki, "SUBCLASS_OF") == {("City", "Place"), ('small "town"', "City")}
    assert edges(wiki, "SAME_AS") == {("ours", "mine")}
    assert ("ours", "core#broader", "theirs") in facts(wiki)
    assert len(wiki.sparql("SELECT * { ?thing a/rdfs:subClassOf* dbo:Place }")) == 1
    assert "no wiki" in command.error("page", "Oslo", "--kb", wiki.folder)


def test_types_alone_make_no_wiki_and_do_not_become_the_default(turtle, load, write_dump):
    wiki = load(turtle("<http://ga.dbpedia.org/resource/Éire> a dbo:Country ."), write_dump({"Oslo": ""}))
    assert list(wiki.info().languages) == ["en"]
    assert list(wiki.cypher("MATCH (n:Resource) RETURN n.lang AS a, n.title AS b").records()) == [
        ("ga", "Éire")
    ]


def test_a_languages_own_prefixes_are_known(turtle, load):
    french = "@prefix fr: <http://fr.dbpedia.org/resource/> .\n"
    wiki = load(
        turtle(
            french + "fr:Lyon dct:subject fr:Catégorie:Ville ; dbo:wikiPageWikiLink fr:Fichier:A, fr:Bond:C ."
        )
    )
    assert (wiki.lang, wiki.page("Lyon").categories) == ("fr", ["Ville"])
    assert edges(wiki, "LINKS_TO") == {("Lyon", "Bond:C")}


def test_statements_meet_a_dumps_pages_in_either_order(turtle, load, write_dump, tmp_path):
    dump = write_dump(
        {"Oslo": "Text. [[Café (Oslo)]]", "Café (Oslo)": "", "Christiania": "#REDIRECT [[Oslo]]"}
    )
    statements = turtle("""
        dbr:Oslo rdfs:label "Oslo"@en ; dbo:abstract "Older."@en .
        dbr:Christiania a dbo:City ; rdfs:label "Christiania"@en .
        <http://dbpedia.org/resource/Caf%C3%A9_%28Oslo%29> dbo:location dbr:Christiania .
    """)
    wiki = load(dump, statements, turtle('dbr:Oslo rdfs:label "Oslo"@en .', "again.ttl"))
    assert titles(wiki, "Article") == {"Oslo", "Café (Oslo)"}
    assert titles(wiki, "Resource") == set()
    assert edges(wiki, "HAS_TYPE") == {("Oslo", "City")}
    assert facts(wiki) == {("Café (Oslo)", "location", "Oslo")}
    assert wiki.page("Oslo").text.startswith("Text.")
    assert wiki.sparql("SELECT ?name { dbr:Oslo rdfs:label ?name }")["name"] == ["Oslo"]
    other = load(statements, dump)
    assert whole_graph(wiki) == whole_graph(other)
    assert exported(wiki, tmp_path / "a.nt") == exported(other, tmp_path / "b.nt")


@pytest.mark.parametrize("ending", ["nt", "ttl", "rdf", "jsonld"])
def test_our_own_export_loads_back_to_the_same_graph(ending, example, load, tmp_path):
    again = load(example.export(tmp_path / f"all.{ending}"))
    assert list(again.info().languages) == ["en", "fr"]
    assert exported(again, tmp_path / "b.nt") == exported(example, tmp_path / "a.nt")
    if ending == "nt":
        assert whole_graph(again) == whole_graph(example)


def test_a_few_pages_may_share_a_file_with_their_classes(turtle, load):
    classes = 'dbo:City a owl:Class ; rdfs:subClassOf dbo:Place ; rdfs:label "city"@en, "Stadt"@de .'
    wiki = load(turtle(f'{classes} dbr:Oslo a dbo:City ; dbo:abstract "A city.", "Eine Stadt."@de .'))
    assert wiki.page("Oslo").abstract == "A city."


def test_an_export_of_some_sources_names_no_scratch_file(turtle, write_dump, load, command, tmp_path):
    wiki = load(turtle("dbr:Oslo is broken . dbr:Oslo a dbo:City ."), write_dump({"Oslo": ""}))
    result = command("export", tmp_path / "out.nt", "--source", "rdf", "--kb", wiki.folder)
    assert (result.exit_code, "set-aside" in result.stderr) == (0, False)
