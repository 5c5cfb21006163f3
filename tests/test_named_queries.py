import pytest
from dumps import dump

import kg
from kg.queries.named import library

PAGES = {
    "Mill": "A mill by a [[Brook]], a [[weir]] and a [[Bank]]. {{Water}} "
    "[[Category:Water]] [[Category:Works]] [[fr:Moulin]]",
    "Stream": "It turns a [[mill]] at a [[weir]]. {{Water}} {{Stub}} [[Category:Water]]",
    "Dam": "It blocks a [[stream]]. [[Category:Water]] [[Category:Works]]",
    "Bank": "{{disambiguation}} [[Sandbank]] [[Category:Upkeep]]",
    "Brook": "#REDIRECT [[Stream]]",
    "Sluice": "#REDIRECT [[Lock]]",
    "Category:Upkeep": "__HIDDENCAT__",
}
RESOURCE = "http://dbpedia.org/resource/"
# For each query, its parameters and its rows.
EXPECTED = {
    "ambiguous-links": ({}, [("Bank", 1)]),
    "backlinks": ({"title": "weir"}, [("Mill",), ("Stream",)]),
    "broken-redirects": ({}, [("Sluice", "Lock")]),
    "dead-ends": ({}, [("Bank",)]),
    "in-both-categories": ({"a": "Category:Water", "b": "works"}, [("Dam",), ("Mill",)]),
    "largest-categories": ({}, [("Water", 3), ("Works", 2)]),
    "largest-classes": ({}, []),
    "linking-to-both": ({"a": "Brook", "b": "Weir"}, [("Mill",)]),
    "links": ({"title": "Mill"}, [("Bank",), ("Stream",)]),
    "most-linked": ({"limit": "2"}, [("Stream", 2), ("Bank", 1)]),
    "most-used-templates": ({"limit": 1}, [("Water", 2)]),
    "mutual-links": ({"title": "Stream"}, [("Mill",)]),
    "orphans": ({}, [("Dam",)]),
    "other-languages": ({"title": "Mill"}, [("fr", "Moulin")]),
    "redirects": ({"title": "Stream"}, [("Brook",)]),
    "relationships": ({"title": "Mill"}, []),
    "same-categories": ({"title": "Mill"}, [("Dam", 2), ("Stream", 1)]),
    "uncategorised": ({}, [("Bank",)]),
    "using-template": ({"template": "Template:water"}, [("Mill",), ("Stream",)]),
    "wanted-pages": ({}, [("Weir", 2), ("Sandbank", 1)]),
    "abstracts": (
        {"category": "Works"},
        [("Dam", "It blocks a stream."), ("Mill", "A mill by a Brook, a weir and a Bank.")],
    ),
}
# For these, a row that must be among the others.
INCLUDED = {
    "classes": ({}, ("urn:wiki-kg:Article", 5)),
    "describe": ({"title": "brook"}, ("http://purl.org/dc/terms/subject", f"{RESOURCE}Category:Water")),
    "predicates": ({}, ("http://dbpedia.org/ontology/wikiPageRedirects", 2)),
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("named")
    (folder / "en.xml").write_text(dump(PAGES), "utf-8")
    # The same titles in another language must not show.
    (folder / "de.xml").write_text(
        dump({"Stream": "[[Mill]] [[Weir]] {{Water}} [[Category:Water]]"}, "de"), "utf-8"
    )
    with kg.load(folder / "en.xml", folder / "de.xml", kb=folder / "kb") as wiki:
        yield wiki


@pytest.mark.parametrize("name", library())
def test_each_named_query_gives_its_rows(wiki, name):
    params, expected = (EXPECTED | INCLUDED)[name]
    rows = list(wiki.query(name, params).records())
    assert rows == expected if name in EXPECTED else expected in rows


def test_the_queries_are_listed_without_a_knowledge_base(command, tmp_path):
    listed = command.json("query", "--kb", tmp_path / "none")
    assert [row["name"] for row in listed] == list(library())
    assert all(row["description"].endswith(".") for row in listed)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["backlink"], "Did you mean backlinks?"),
        (["backlinks"], "needs --param title=PAGE"),
        (["orphans", "--param", "size=3"], "It takes: [limit=20]"),
        (["orphans", "--param", "limit=many"], "whole number"),
        (["links", "--param", "title=Mil"], "Did you mean: Mill"),
    ],
)
def test_mistakes_are_named(wiki, command, arguments, message):
    assert message in command.error("query", *arguments, "--kb", wiki.folder)
