"""A push makes our part of a server equal to the knowledge base, and leaves the rest alone."""

import random

import pytest
from full.answers import algorithm_answers
from full.relay import cut_after
from full.servers import AWKWARD_TEXTS, AWKWARD_TITLES, awkward_sources, held_graph
from graphs import whole_graph
from typed_wiki import typed_sources

import kg
from kg.servers.neo4j.push import PushedChanges, _Writer

PAGES = {
    "Mill": "By a [[stream]] and a [[weir]]. [[Category:Water]]",
    "Stream": "It turns a [[mill]]. [[Dam]] [[Category:Water]]",
    "Dam": "It blocks a [[stream]].",
}


def served(wiki, server):
    with kg.open(wiki.folder, neo4j=server.uri) as remote:
        return whole_graph(remote)


def random_pages(chance):
    titles = [f"P{number}" for number in range(8)]

    def text():
        if chance.random() < 0.2:
            return f"#REDIRECT [[{chance.choice(titles)}]]"
        links = " ".join(f"[[{title}]]" for title in chance.sample(titles, 3))
        fields = "".join(
            f"|{key}=[[{chance.choice(titles[:2])}]]" for key in chance.sample(["a", "b", "c"], 2)
        )
        category = f"[[Category:C{chance.randrange(3)}]]"
        return f"{{{{Infobox thing{fields}}}}} Text {chance.randrange(2)}. {links} {category}"

    return {title: text() for title in chance.sample(titles, 6)}


def test_after_any_change_a_push_equals_a_fresh_one_and_a_second_writes_nothing(empty_neo4j, make_wiki):
    chance = random.Random(1)
    for _ in range(4):
        wiki = make_wiki(random_pages(chance))
        assert wiki.neo4j.push(empty_neo4j.uri, force=True) != PushedChanges()
        assert served(wiki, empty_neo4j) == whole_graph(wiki)
    everything = "MATCH (a) RETURN elementId(a), [(a)-[e]->() | elementId(e)]"
    before = empty_neo4j.run(everything), empty_neo4j.run("SHOW INDEXES YIELD id, name")
    assert wiki.neo4j.push(empty_neo4j.uri) == PushedChanges()
    assert (empty_neo4j.run(everything), empty_neo4j.run("SHOW INDEXES YIELD id, name")) == before


def test_what_is_not_ours_stays_and_changes_no_result(empty_neo4j, make_wiki):
    empty_neo4j.run(
        "CREATE (:Article {title: 'Mill', lang: 'en', iri: 'http://dbpedia.org/resource/Mill', mine: 1})"
    )
    wiki = make_wiki(PAGES)
    wiki.neo4j.push(empty_neo4j.uri)
    empty_neo4j.run("""
        MATCH (mine {mine: 1}), (dam {title: 'Dam'}), (weir {title: 'Weir'}), (stream {title: 'Stream'})
        CREATE (mine)-[:LINKS_TO]->(dam), (dam)-[:LINKS_TO]->(mine), (stream)-[:FEEDS]->(weir)
        SET weir.note = 'Write this', weir:Wanted
    """)
    with kg.open(wiki.folder, neo4j=empty_neo4j.uri) as remote:
        assert algorithm_answers(remote, wiki) == algorithm_answers(wiki, wiki)
    assert wiki.neo4j.push(empty_neo4j.uri) == PushedChanges()

    later = make_wiki({"Stream": "[[Weir]]", "Weir": "A low dam."})
    later.neo4j.push(empty_neo4j.uri, force=True)
    nodes = empty_neo4j.run("MATCH (n) RETURN n.title, labels(n), n.note, n.mine")
    assert {(title, frozenset(labels), *rest) for title, labels, *rest in nodes} == {
        ("Mill", frozenset(["Article"]), None, 1),
        ("Stream", frozenset(["Article"]), None, None),
        ("Weir", frozenset(["Article", "Wanted"]), "Write this", None),
        ("Dam", frozenset(["Vanished"]), None, None),
    }
    assert set(empty_neo4j.run("MATCH (a)-[e]->(b) RETURN a.title, type(e), b.title")) == {
        ("Mill", "LINKS_TO", "Dam"),
        ("Dam", "LINKS_TO", "Mill"),
        ("Stream", "FEEDS", "Weir"),
        ("Stream", "LINKS_TO", "Weir"),
    }
    assert later.neo4j.push(empty_neo4j.uri) == PushedChanges()

    wiki.neo4j.push(empty_neo4j.uri, force=True)
    assert empty_neo4j.run("MATCH ({mine: 1})-->(dam) RETURN labels(dam)") == [(["Article"],)]


@pytest.mark.parametrize(
    "damage",
    [
        "MATCH (:Article {title: 'Dam'})-[e]->() DELETE e",
        "MATCH (a:Article {title: 'Dam'})-[:LINKS_TO]->(b) CREATE (a)-[:LINKS_TO]->(b)",
        "MATCH (a:Article {title: 'Dam'}) CREATE (b:Article) SET b = properties(a)",
        "MATCH (a:Article {title: 'Dam'}) SET a.page_id = [1, 2] WITH a MATCH (b:RedLink) DETACH DELETE b",
    ],
)
def test_a_damaged_graph_gives_no_scores_until_a_push_mends_it(empty_neo4j, make_wiki, command, damage):
    wiki = make_wiki(PAGES)
    wiki.neo4j.push(empty_neo4j.uri)
    empty_neo4j.run(damage)
    words = ["related", "Mill", "Dam", "--kb", wiki.folder]
    assert "kg neo4j push" in command.error(*words, "--neo4j", empty_neo4j.uri)
    wiki.neo4j.push(empty_neo4j.uri)
    assert served(wiki, empty_neo4j) == whole_graph(wiki)
    assert command.json(*words, "--neo4j", empty_neo4j.uri) == command.json(*words)


def test_another_state_gives_no_scores_even_to_a_wiki_that_is_open(empty_neo4j, make_wiki, command):
    wiki, twin, other = (
        make_wiki(PAGES),
        make_wiki(PAGES),
        make_wiki(PAGES | {"Dam": "It blocks a [[mill]]."}),
    )
    twin.neo4j.push(empty_neo4j.uri)
    with kg.open(wiki.folder, neo4j=empty_neo4j.uri) as remote:
        assert remote.path("Dam", "Mill") == wiki.path("Dam", "Mill")
        other.neo4j.push(empty_neo4j.uri, force=True)
        with pytest.raises(kg.KgError, match="present state"):
            remote.path("Dam", "Mill")
    assert (
        "present state" in command("query", "orphans", "--kb", wiki.folder, "--neo4j", empty_neo4j.uri).stderr
    )


def test_a_push_that_is_cut_off_can_be_repeated(empty_neo4j, ltgwiki, example, command):
    with cut_after(1000, empty_neo4j.uri, start=b"CREATE (a)-[") as uri:
        message = command.error("neo4j", "push", uri, "--kb", ltgwiki.folder)
    assert message.splitlines()[-1].startswith(f"kg: Neo4j at {uri} stopped answering")
    assert empty_neo4j.run("MATCH (a:Article) RETURN count(a)") == [(903,)]
    assert "present state" in command.error(
        "path", "Rēzne", "Latgola", "--kb", ltgwiki.folder, "--neo4j", empty_neo4j.uri
    )
    assert "--force" in command.error("neo4j", "push", empty_neo4j.uri, "--kb", example.folder)
    assert command.json("neo4j", "push", empty_neo4j.uri, "--kb", ltgwiki.folder)["edges_added"] > 0
    assert served(ltgwiki, empty_neo4j) == whole_graph(ltgwiki)


def test_a_push_replaces_another_knowledge_bases_graph_only_when_told_to(
    empty_neo4j, make_wiki, load, write_dump, command
):
    wiki, other = make_wiki(PAGES), make_wiki({"Lock": "[[Canal]]"})
    wiki.neo4j.push(empty_neo4j.uri)
    assert "--force" in command.error("neo4j", "push", empty_neo4j.uri, "--kb", other.folder)
    assert served(wiki, empty_neo4j) == whole_graph(wiki)
    # As if the first release had pushed it.
    (wiki.folder / "pushes.txt").unlink()
    later = load(write_dump(PAGES | {"Weir": ""}), kb=wiki.folder, replace=True, neo4j=empty_neo4j.uri)
    assert served(later, empty_neo4j) == whole_graph(later)
    command.json("neo4j", "push", empty_neo4j.uri, "--kb", other.folder, "--force")
    assert served(other, empty_neo4j) == whole_graph(other)
    with pytest.raises(kg.LossError):
        later.neo4j.push(empty_neo4j.uri)


def test_a_push_spares_what_became_the_users_after_it_was_read(empty_neo4j, make_wiki, monkeypatch):
    """That is what it finds when the server has given the id of a deleted node to a new one."""
    make_wiki(PAGES).neo4j.push(empty_neo4j.uri)
    users = "MATCH (n:Mine) RETURN labels(n), properties(n), [(n)-[e]-() | elementId(e)] ORDER BY n.title"
    write, before = _Writer.write_differences, []

    def write_late(*arguments):
        empty_neo4j.run("MATCH (n) REMOVE n._kg SET n:Mine")
        before.extend(empty_neo4j.run(users))
        return write(*arguments)

    monkeypatch.setattr(_Writer, "write_differences", write_late)
    with pytest.raises(kg.KgError, match="whatever else writes"):
        make_wiki({"Mill": "Now by a [[lock]].", "Weir": ""}).neo4j.push(empty_neo4j.uri, force=True)
    assert empty_neo4j.run(users) == before != []


def test_the_password_is_for_one_server_and_the_folders_own_needs_none(empty_neo4j, command, monkeypatch):
    words = ["cypher", "RETURN 1 AS n", "--neo4j", empty_neo4j.uri]
    monkeypatch.setenv("NEO4J_URI", empty_neo4j.uri.replace("bolt", "neo4j"))
    assert command.json(*words) == [{"n": 1}]
    monkeypatch.setenv("NEO4J_URI", "bolt://127.0.0.1:1")
    assert "was not sent" in command.error(*words)
    monkeypatch.delenv("NEO4J_URI")
    monkeypatch.setenv("NEO4J_PASSWORD", "for-another-server")
    assert command.json(*words, "--kb", empty_neo4j.kb) == [{"n": 1}]


def test_awkward_strings_and_typed_values_arrive_unchanged_by_import_and_by_push(
    spare_neo4j, empty_neo4j, load, tmp_path
):
    load(*awkward_sources(tmp_path), *typed_sources(tmp_path)).neo4j.push(empty_neo4j.uri)
    pushed = [node for (node,) in empty_neo4j.run("MATCH (n:Article) RETURN properties(n)")]
    assert held_graph(empty_neo4j) == spare_neo4j.imported_graph
    assert {node["title"] for node in pushed} >= set(AWKWARD_TITLES)
    abstracts = {node.get("abstract") for node in pushed}
    assert [text[:20] for text in AWKWARD_TEXTS if text not in abstracts] == []


def test_a_name_too_long_for_an_index_arrives(empty_neo4j, make_wiki, load, tmp_path):
    make_wiki(PAGES).neo4j.push(empty_neo4j.uri)
    iri = "http://example.org/" + "x" * 20_000
    (tmp_path / "long.nt").write_text(f"<{iri}> <http://example.org/p> <http://example.org/o> .\n")
    load(tmp_path / "long.nt").neo4j.push(empty_neo4j.uri, force=True)
    assert empty_neo4j.run("MATCH (a)-[:FACT]->() RETURN a.iri") == [(iri,)]


def test_a_wrong_password_gives_one_message_without_it(empty_neo4j, example, command, monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "not-the-password")
    [message] = command.error("neo4j", "push", empty_neo4j.uri, "--kb", example.folder).splitlines()
    assert "NEO4J_PASSWORD" in message
    assert "not-the-password" not in message
    monkeypatch.delenv("NEO4J_PASSWORD")
    assert "NEO4J_PASSWORD" in command.error("neo4j", "push", empty_neo4j.uri, "--kb", example.folder)
