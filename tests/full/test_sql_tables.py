import random

import pytest
from graphs import edges, whole_graph
from sql_dumps import COLUMNS, table_dump, write_table

import kg

PAGES = [
    (5, 0, "Orm", 0, 5_000_000_000),
    (6, 0, "Tide_mill", 0, 61),
    (7, 0, "Mill", 1, 62),
    (8, 0, "Weir", 1, 63),
    (9, 14, "Lakes", 0, 64),
    (10, 2, "Someone", 0, 65),
]
REDIRECTS = [(7, 0, "Tide_mill", ""), (8, 0, "Orm", "wikt")]
TARGETS = [
    (80, 14, "Lakes"),
    (81, 0, "Mill"),
    (82, 0, "Sea"),
    (83, 0, "Orm"),
    (84, 14, "Water"),
    (85, 4, "Help"),
]
TITLES = {number: target for number, *target in TARGETS}
LINKS = [(5, 0, 81), (5, 0, 82), (5, 0, 83), (5, 0, 85), (6, 0, 80), (7, 0, 82), (10, 2, 83)]
MEMBERS = [(5, 80), (9, 84), (10, 84)]


def categories(members):
    return [(page, b"ORM\xc3", "2026-01-01 00:00:00", "", "page", 1, target) for page, target in members]


@pytest.fixture
def table(tmp_path):
    return lambda *arguments, **options: write_table(tmp_path, *arguments, **options)


@pytest.fixture
def current(table):
    rows = {"page": PAGES, "redirect": REDIRECTS, "linktarget": TARGETS, "pagelinks": LINKS}
    return {name: table(name, each) for name, each in (rows | {"categorylinks": categories(MEMBERS)}).items()}


def assert_is_the_wiki(wiki):
    assert edges(wiki, "LINKS_TO") == {("Orm", "Tide mill"), ("Orm", "Sea")}
    assert edges(wiki, "REDIRECTS_TO") == {("Mill", "Tide mill")}
    assert edges(wiki, "IN_CATEGORY") == {("Orm", "Lakes")}
    assert edges(wiki, "SUBCATEGORY_OF") == {("Lakes", "Water")}
    assert wiki.info().dangling_rows == 0


def test_the_current_layout(current, load):
    wiki = load(current.values())
    assert_is_the_wiki(wiki)
    page = wiki.page("orm")
    assert (page.page_id, page.revision, page.text) == (5, 5_000_000_000, "")
    assert [link.target for link in page.links] == ["Sea", "Tide mill"]


def test_the_old_layout(current, table, load):
    links = [(*TITLES[target], page) for page, _, target in LINKS]
    old = [
        table("pagelinks", links, "pl_namespace pl_title pl_from"),
        table("categorylinks", [(page, TITLES[target][1]) for page, target in MEMBERS], "cl_from cl_to"),
    ]
    assert_is_the_wiki(load(current["page"], current["redirect"], old))


@pytest.mark.parametrize("has_titles", [True, False])
def test_the_mixed_layout_needs_targets_only_for_rows_without_a_title(current, table, load, has_titles):
    links = [(page, *TITLES[target], None if page == 5 else target) for page, _, target in LINKS]
    if not has_titles:
        links[0] = (5, 0, "", 81)
    members = [(page, TITLES[target][1], None) for page, target in MEMBERS]
    table("pagelinks", links, "pl_from pl_namespace pl_title pl_target_id")
    table("categorylinks", members, "cl_from cl_to cl_target_id")
    assert_is_the_wiki(load(path for name, path in current.items() if name != "linktarget" or not has_titles))


def test_a_missing_table_is_named_and_nothing_is_lost(current, load, tmp_path):
    kb = tmp_path / "kb"
    with pytest.raises(kg.KgError, match=r"enwiki-20260101-page\.sql and enwiki-20260101-linktarget\.sql"):
        load(current["categorylinks"], kb=kb)
    before = load(current["page"], kb=kb).info()
    with pytest.raises(kg.KgError, match=r"together with enwiki-20260101-linktarget\.sql"):
        load(current["categorylinks"], kb=kb)
    with kg.open(kb) as wiki:
        assert wiki.info() == before
    load(current["linktarget"], kb=kb)
    assert load(current["categorylinks"], kb=kb).page("Orm").categories == ["Lakes"]


def test_side_tables_wait_for_their_pages(current, table, load):
    side = [current["redirect"], table("langlinks", [(5, "fr", "Orme")])]
    early = load(side)
    assert early.info().articles == 0
    late = load(current["page"], kb=early.folder)
    assert late.page("Orm").languages == {"fr": "Orme"}
    assert whole_graph(late) == whole_graph(load(current["page"], side))


def test_a_missing_table_is_noticed_before_the_rows_are_read(current, table, load):
    with pytest.raises(kg.KgError, match="without the linktarget table"):
        load(current["page"], table("pagelinks", b"INSERT INTO `pagelinks` VALUES (damaged);\n"))


def test_rows_of_a_mixed_layout_can_need_the_targets(current, table, load):
    with pytest.raises(kg.KgError, match="without the linktarget table"):
        load(current["page"], table("categorylinks", [(5, "", 80)], "cl_from cl_to cl_target_id"))


def test_a_table_may_have_a_prefix(table, load):
    assert load(table("mw_page", PAGES, COLUMNS["page"])).info().articles == 2


def test_dangling_ids_are_counted(current, table, load):
    table("pagelinks", [*LINKS, (99, 0, 81), (5, 0, 999), (99, 0, 999)])
    wiki = load(current.values(), table("langlinks", [(98, "fr", "Rien")]))
    assert (wiki.info().dangling_rows, wiki.info().links) == (4, 2)


def test_page_properties(current, table, load):
    rows = [
        (5, "defaultsort", "O'Hara),(x\\", None),
        (5, "wikibase_item", "Q42", None),
        (6, "disambiguation", "", None),
        (6, "wikibase_item", "nonsense", None),
        (6, "templatedata", b"\x1f\x8b\xff", 0.5),
        (9, "hiddencat", "", None),
    ]
    wiki = load(current["page"], table("page_props", rows))
    assert [(page.wikidata, page.disambiguation) for page in map(wiki.page, ["Orm", "Tide mill"])] == [
        ("Q42", False),
        (None, True),
    ]
    assert wiki.cypher("MATCH (c:Category) RETURN c.hidden AS hidden")["hidden"] == [True]


def test_tables_decide_links_and_the_xml_gives_text(current, write_dump, load):
    xml = write_dump({"Tide mill": "[[Orm]]", "Orm": "A [[Mill|wheel]].[[Category:Ponds]]"})
    wiki = load(xml, current.values())
    assert_is_the_wiki(wiki)
    assert (wiki.page("Orm").text, wiki.page("Orm").links[0].anchor) == ("A wheel.", "wheel")


def test_the_xml_explains_page_ids(write_dump, table, load):
    older = write_dump({"Old name": "", "Sea": "[[Orm]]"}, year=2020)
    newer = write_dump({"Orm": "[[Sea]]"})
    languages = [(1, "fr", "Lac d'Orm"), (1, "ru", "Орм".encode()[:-1]), (77, "fr", "Aide")]
    wiki = load(
        older, newer, table("langlinks", languages), table("page_props", [(1, "wikibase_item", "Q1", 0)])
    )
    assert (wiki.page("Orm").languages, wiki.page("Orm").wikidata) == ({"fr": "Lac d'Orm"}, "Q1")
    assert wiki.page("Old name").languages == {}
    assert (wiki.info().links, wiki.info().rows_without_page) == (2, 1)
    assert any(each.tallies.get("langlinks rows skipped: not UTF-8") == 1 for each in wiki.info().sources)


def test_an_empty_table_gives_a_message_and_decides_nothing(write_dump, table, command, tmp_path):
    result = command(
        "load", write_dump({"A": "[[B]]"}), table("pagelinks", []), "--no-stores", "--kb", tmp_path / "kb"
    )
    assert "pagelinks.sql has no rows" in result.stderr
    assert command.json("info", "--kb", tmp_path / "kb")["links"] == 1


@pytest.mark.parametrize(
    "newer", [{"day": "20260201"}, {"day": "latest", "completed": " on 2026-02-02  1:00:00"}]
)
def test_the_newer_dump_of_a_table_wins(current, table, load, newer):
    wiki = load(table("pagelinks", [(6, 0, 83)], **newer), current.values())
    assert [[link.target for link in wiki.page(title).links] for title in ("Orm", "Tide mill")] == [
        [],
        ["Orm"],
    ]


def test_other_tables_of_a_folder_are_skipped(current, table, command, tmp_path_factory):
    folder = table("templatelinks", [(5, 1)], "tl_from tl_target_id").parent
    result = command("load", folder, "--no-stores", "--kb", tmp_path_factory.mktemp("kb"))
    assert result.exit_code == 0
    assert "templatelinks, which kg does not use" in result.stderr


@pytest.mark.parametrize(
    ("database", "name", "lang"),
    [("frwiki", "a.sql", "de"), ("db", "frwiki-page.sql", None), ("db", "a.sql", "fr")],
)
def test_the_wiki_and_its_own_namespace_names(tmp_path, load, database, name, lang):
    (tmp_path / name).write_bytes(table_dump("page", PAGES, database=database))
    iris = load(tmp_path / name, lang=lang).cypher("MATCH (c:Category) RETURN c.iri AS iri")["iri"]
    assert iris == ["http://fr.dbpedia.org/resource/Catégorie:Lakes"]


def test_the_order_of_loading_changes_nothing(current, table, write_dump, load, tmp_path):
    first = [current.pop("page"), current.pop("linktarget")]
    rest = [*current.values(), write_dump({"Orm": "[[Ice]]"}), table("pagelinks", LINKS[:1], day="20250101")]
    expected = whole_graph(load(first, rest))
    random.Random(1).shuffle(rest)
    for path in [*reversed(first), *rest]:
        wiki = load(path, kb=tmp_path / "stepwise")
    assert whole_graph(wiki) == expected


def test_a_table_that_names_no_wiki_is_of_the_only_one_beside_it(write_dump, load, tmp_path):
    path = tmp_path / "possums"
    path.write_bytes(table_dump("langlinks", [(1, "de", "Mühle")], database="my_db"))
    english, french = write_dump({"Mill": ""}), write_dump({"Moulin": ""}, lang="fr")
    assert load(path, english).page("Mill").languages == {"de": "Mühle"}
    with pytest.raises(kg.KgError, match="--lang"):
        load(path, english, french)
