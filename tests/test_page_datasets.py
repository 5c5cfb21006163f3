"""DBpedia's smaller datasets: addresses, pictures, coordinates, disambiguations and red links' labels."""

import pytest
from dumps import dump
from graphs import whole_graph
from triples import exported

import kg

FILES = "http://en.wikipedia.org/wiki/Special:FilePath/"
PAGES = {
    "Mill": "{{Infobox mill|signature=Sign.png|image=old mill?.JPG|website=www.mill.example}}"
    "{{Infobox album|name=Songs|website=http://songs.example|cover=Songs.jpg}}"
    "{{coord|59|57|N|10|45|W|display=title}} On the [[Lost river]]. [[File:Wheel.png|thumb]]"
    "[http://a.example/x\\y?q=[1 A] [http://a.example/100% B] [//b.example/é#top C] [//b.example/é#top D]",
    "Weir": "A dam. [[File:Sound.ogg]] [[File:Weir.svg]] {{Official website|https://weir.example/}}",
    "TM (disambiguation)": "TM is:\n* [[Tide Mill]]\n* [[TM (band)]], of [[Oslo]]\n* [[TM Hall]]{{dab}}",
    "TM Hall": "#REDIRECT [[Weir]]",
    "Gone": "#REDIRECT [[Nowhere]]",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("datasets")
    (folder / "dump.xml").write_text(dump(PAGES), encoding="utf-8")
    with kg.load(folder / "dump.xml", kb=folder / "kb") as wiki:
        yield wiki


def said(wiki, predicate):
    rows = wiki.sparql(f"SELECT ?s ?o {{ ?s {predicate} ?o }}").records()
    return {tuple(str(each).removeprefix("http://dbpedia.org/resource/") for each in row) for row in rows}


def test_the_homepage_is_the_subjects_own(wiki):
    assert said(wiki, "foaf:homepage") == {
        ("Mill", "http://www.mill.example"),
        ("Weir", "https://weir.example/"),
    }


def test_external_links_are_sound_iris(wiki):
    links = {address for page, address in said(wiki, "dbo:wikiPageExternalLink") if page == "Mill"}
    assert links == {"http://songs.example", "http://a.example/x%5Cy?q=", "https://b.example/é#top"}


def test_the_picture_is_the_infoboxes_or_else_the_texts(wiki):
    pictures = {("Mill", f"{FILES}Old_mill%3F.JPG"), ("Weir", f"{FILES}Weir.svg")}
    assert said(wiki, "foaf:depiction") == pictures
    assert said(wiki, "dbo:thumbnail") == {(page, f"{file}?width=300") for page, file in pictures}


def test_coordinates(wiki):
    query = "SELECT ?lat ?long ?point { dbr:Mill geo:lat ?lat ; geo:long ?long ; georss:point ?point }"
    assert list(wiki.sparql(query).records()) == [(59.95, -10.75, "59.95 -10.75")]


def test_a_disambiguation_leads_to_its_meanings_only(wiki):
    assert {page for _, page in said(wiki, "dbo:wikiPageDisambiguates")} == {"Tide_Mill", "TM_(band)", "Weir"}


def test_red_links_have_labels_and_stay_red_in_a_loaded_export(wiki, load, tmp_path):
    assert said(wiki, "rdfs:label") >= {("Lost_river", "Lost river"), ("Nowhere", "Nowhere")}
    again = load(wiki.export(tmp_path / "all.nt"))
    for ours, theirs in zip(whole_graph(wiki), whole_graph(again), strict=True):
        assert ours == theirs
    assert exported(again, tmp_path / "b.nt") == exported(wiki, tmp_path / "a.nt")
