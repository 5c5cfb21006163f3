import bz2
import gc
import gzip
import lzma
import random
import re
import tracemalloc

import pyarrow as pa
import pytest
from dumps import FOOTER, dump, header, page, revision
from graphs import edges, titles, whole_graph

import kg

RIVERS = {
    "Oslo": "A city on the [[Akerselva]] in [[Norge]]. [[Category:Cities]]",
    "Norge": "#REDIRECT [[Norway]]",
    "Norway": "[[Oslo]] is its capital. {{Nordic}}",
    "Category:Cities": "[[Category:Places]]",
}


def test_links_follow_chains_of_redirects(make_wiki):
    wiki = make_wiki({"Start": "[[A]]", "A": "#REDIRECT [[B]]", "B": "#REDIRECT [[C#Part]]", "C": ""})
    assert edges(wiki, "LINKS_TO") == {("Start", "C")}
    assert edges(wiki, "REDIRECTS_TO") == {("A", "C"), ("B", "C")}


def test_redirect_loops_are_counted_and_give_no_edges(make_wiki):
    wiki = make_wiki(
        {"A": "#REDIRECT [[B]]", "B": "#REDIRECT [[A]]", "S": "#REDIRECT [[S]]", "Start": "[[A]] [[S]]"}
    )
    assert wiki.info().unresolved_redirects == 3
    assert edges(wiki, "LINKS_TO") == edges(wiki, "REDIRECTS_TO") == titles(wiki, "RedLink") == set()
    with pytest.raises(kg.UnknownTitleError, match="loop"):
        wiki.page("A")


@pytest.mark.parametrize(
    ("lang", "text"),
    [("de", "#WEITERLEITUNG [[Mill]]"), ("en", "#redirect[[Mill]]"), ("en", "#Redirect: [[mill]]")],
)
def test_redirects_are_found_in_the_wikitext(make_wiki, lang, text):
    assert edges(make_wiki({"Old": text, "Mill": ""}, lang=lang), "REDIRECTS_TO") == {("Old", "Mill")}


@pytest.mark.parametrize("target", ["wikt:weir", ":fr:Weir", ":Category:Weir", "Wikipedia:Weir"])
def test_a_redirect_out_of_the_articles_has_no_local_target(make_wiki, target):
    wiki = make_wiki({"Dam": f"#REDIRECT [[{target}]]", "Weir": ""})
    assert edges(wiki, "REDIRECTS_TO") == set()
    assert (wiki.info().redirects, wiki.info().unresolved_redirects) == (1, 1)


def test_a_declared_redirect_needs_no_known_word_or_text(make_wiki):
    declared = '<redirect title="Mill"/>'
    pages = page("A", declared + revision("#ZZZ [[Mill]]")) + page("B", declared + revision(""))
    assert edges(make_wiki(header() + pages + FOOTER), "REDIRECTS_TO") == {("A", "Mill"), ("B", "Mill")}


def test_two_links_to_one_page_are_one_edge_and_two_anchors(make_wiki):
    wiki = make_wiki({"Vale": "[[Brook]] [[Stream]] [[Vale]]", "Brook": "#REDIRECT [[Stream]]", "Stream": ""})
    assert wiki.cypher("MATCH ()-[e:LINKS_TO]->() RETURN count(e) AS n")["n"] == [1]
    assert [(link.target, link.anchor) for link in wiki.page("Vale").links[:2]] == [
        ("Stream", "Brook"),
        ("Stream", "Stream"),
    ]


def test_a_colon_in_a_title_makes_no_namespace(make_wiki):
    assert titles(make_wiki({"Harbour: A Film": "", "Wikipedia:About": ""}), "Article") == {"Harbour: A Film"}


def test_a_case_sensitive_wiki_keeps_both_spellings(make_wiki):
    wiki = make_wiki({"reed": "[[Reed]]", "Reed": "[[reed]]"}, case="case-sensitive")
    assert edges(wiki, "LINKS_TO") == {("reed", "Reed"), ("Reed", "reed")}
    assert wiki.page("reed").title == "reed"


@pytest.mark.parametrize("order", [1, -1])
def test_the_later_revision_wins_within_a_page_and_between_files(load, write_dump, make_wiki, order):
    revisions = [revision("Old.", 90, 2020), revision("New.", 60, 2024)][::order]
    in_one_page = make_wiki(header() + page("Mill", "".join(revisions), 5) + FOOTER)
    in_two_files = load(*(write_dump(header() + page("Mill", each, 5) + FOOTER) for each in revisions))
    for wiki in (in_one_page, in_two_files):
        found = wiki.page("Mill")
        assert (found.text, found.page_id, found.revision, wiki.info().articles) == ("New.", 5, 60, 1)


def test_unknown_elements_change_nothing(make_wiki):
    unknown = "<future><id>9</id><title>No</title><text>[[No]]</text></future><!-- note -->"
    plain = dump(RIVERS)
    extended = plain.replace("<revision>", f"{unknown}<revision>{unknown}").replace(
        "</page>", f"</page>{unknown}"
    )
    assert whole_graph(make_wiki(extended)) == whole_graph(make_wiki(plain))


@pytest.mark.parametrize(
    "spelling",
    [
        "<text>[[R&amp;D]] &#233;&#xE9; a > b</text>",
        "<text><![CDATA[[[R&D]] éé]]> a<!-- note --> &gt; b</text >",
        "<text space = 'x'>[[R&amp;D]] <b>é</b>é a > b\r\n</text>",
        '<text>[[R&amp;D]] éé a > b</text><text xmlns="urn:other">No</text>',
    ],
)
def test_any_spelling_of_xml_is_read(make_wiki, spelling):
    xml = re.sub("<text.*</text>", lambda _: spelling, dump({"Oslo": "Text"}))
    assert make_wiki(xml).page("Oslo").text == "R&D éé a > b"


def test_an_old_export_takes_namespaces_from_the_titles(make_wiki):
    old = dump(RIVERS).replace("<ns>0</ns>", "").replace("<ns>14</ns>", "")
    assert whole_graph(make_wiki(old)) == whole_graph(make_wiki(RIVERS))


def multistream(content):
    return b"".join(bz2.compress(line) for line in content.splitlines(keepends=True))


def as_windows_saves_it(content):
    return b'\xef\xbb\xbf<?xml version="1.0" encoding="UTF-8"?>\r\n' + content.replace(b"\n", b"\r\n")


@pytest.mark.parametrize(
    "pack", [bz2.compress, multistream, gzip.compress, lzma.compress, as_windows_saves_it]
)
def test_packing_changes_nothing(load, make_wiki, tmp_path, pack):
    (tmp_path / "any-name").write_bytes(pack(dump(RIVERS).encode()))
    assert whole_graph(load(tmp_path / "any-name")) == whole_graph(make_wiki(RIVERS))


def test_a_folder_of_parts_is_one_wiki(load, make_wiki, tmp_path):
    parts = tmp_path / "parts"
    parts.mkdir()
    for number, (title, text) in enumerate(RIVERS.items()):
        (parts / f"enwiki-multistream{number}.xml-p1p2.bz2").write_bytes(
            multistream(dump({title: text}).encode())
        )
    (parts / "enwiki-multistream-index1.txt-p1p2.bz2").write_bytes(bz2.compress(b"0:1:Oslo\n"))
    (parts / "README").write_text("Downloaded on Monday.")
    assert edges(load(parts), "LINKS_TO") == edges(make_wiki(RIVERS), "LINKS_TO")


def test_a_dump_of_many_chunks_loses_no_page(make_wiki):
    wiki = make_wiki({f"Page {n}": f"[[Page {n + 1}]] " + "word " * 2000 for n in range(1000)})
    assert (wiki.info().articles, wiki.info().links, wiki.info().red_links) == (1000, 1000, 1)
    assert wiki.page("Page 777").links[0].target == "Page 778"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress])
def test_a_load_holds_on_to_nothing_that_it_has_read(load, tmp_path, pack):
    def held_after_loading(pages):
        path = tmp_path / f"enwiki-{pages}.xml"
        path.write_bytes(pack(dump({f"P{n}": f"<!--{n:50000}-->" for n in range(pages)}).encode()))
        load(path)
        return pa.total_allocated_bytes() + tracemalloc.get_traced_memory()[0]

    before = held_after_loading(1)
    # The command seldom looks for garbage.
    gc.disable()
    tracemalloc.start()
    try:
        assert held_after_loading(100) - before < 2_000_000
    finally:
        tracemalloc.stop()
        gc.enable()


def test_a_dump_that_names_no_language(load, tmp_path):
    bare = "<mediawiki>" + page("Mill", revision("A mill.")) + FOOTER
    for name in ("export.xml", "frwiki-latest.xml"):
        (tmp_path / name).write_text(bare)
    assert load(tmp_path / "frwiki-latest.xml").lang == "fr"
    assert load(tmp_path / "export.xml", lang="DE").lang == "de"
    with pytest.raises(kg.InputError, match="--lang"):
        load(tmp_path / "export.xml")


def test_simple_english_is_its_own_wiki_with_english_text(make_wiki):
    wiki = make_wiki({"Mill": "A mill."}, dbname="simplewiki")
    assert wiki.sparql('SELECT ?page { ?page rdfs:label "Mill"@en }')["page"] == [
        "http://simple.dbpedia.org/resource/Mill"
    ]


def test_categories_and_templates_exist_when_used_or_described(make_wiki):
    wiki = make_wiki(
        RIVERS | {"Category:Empty": "", "Template:Nordic": "#REDIRECT [[Template:Nordic countries]]"}
    )
    assert titles(wiki, "Category") == {"Cities", "Places", "Empty"}
    assert edges(wiki, "SUBCATEGORY_OF") == {("Cities", "Places")}
    assert edges(wiki, "USES_TEMPLATE") == {("Norway", "Nordic countries")}


def test_iris_are_dbpedias(make_wiki):
    wiki = make_wiki({"Salt & Ice/Ö's (why?)": "", '100% "Pure"': ""})
    assert wiki.page("Salt & Ice/Ö's (why?)").iri == "http://dbpedia.org/resource/Salt_&_Ice/Ö's_(why%3F)"
    assert wiki.page('100% "Pure"').iri == "http://dbpedia.org/resource/100%25_%22Pure%22"


@pytest.mark.parametrize("seed", range(5))
def test_random_wikis_resolve_as_a_plain_walk_does(make_wiki, seed):
    chance = random.Random(seed)
    names = [f"P{number}" for number in range(60)]
    redirects = {name: chance.choice(names) for name in names[:25]}
    links = {name: chance.choices(names, k=6) for name in names[25:50]}

    def end_of(title, seen=()):
        if title in redirects:
            return None if title in seen else end_of(redirects[title], (*seen, title))
        return title

    wiki = make_wiki(
        {name: f"#REDIRECT [[{target}]]" for name, target in redirects.items()}
        | {name: " ".join(f"[[{target.lower()}]]" for target in targets) for name, targets in links.items()}
    )
    assert edges(wiki, "REDIRECTS_TO") == {(name, end_of(name)) for name in redirects if end_of(name)}
    assert edges(wiki, "LINKS_TO") == {
        (name, end_of(target))
        for name in links
        for target in links[name]
        if end_of(target) not in (None, name)
    }


def test_a_dump_written_by_hand(make_wiki):
    gone = page("Gone", revision(""))
    wiki = make_wiki(
        f'<mediawiki xml:lang="de"><!-- {gone} --><page ><title>Bach</title>'
        "<revision><text>alt</text></revision>"
        "<revision><text><![CDATA[neu [[Kategorie:Gewässer]]]]></text></revision>"
        f"</page ><!-- {gone} --></mediawiki >"
    )
    assert (wiki.info().articles, wiki.page("Bach").text) == (1, "neu")
    assert wiki.categories.members("Kategorie:Gewässer")["title"] == ["Bach"]
    assert wiki.cypher("MATCH (c:Category) RETURN c.iri")["c.iri"] == [
        "http://de.dbpedia.org/resource/Kategorie:Gewässer"
    ]


def test_portals_and_drafts_are_no_articles_where_a_dump_lists_no_namespaces(make_wiki):
    wiki = make_wiki({"Mill": "[[Portal:Energy]] [[Draft:Weir]] [[Weir]]"}, namespaces={})
    assert [link.target for link in wiki.page("Mill").links] == ["Weir"]
