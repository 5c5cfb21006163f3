"""A server goes on through loads."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from waiting import wait_until

from kg.runtime import files
from kg.web import index_builder
from kg.web.wiki_pool import WikiPool

BEFORE = {"Oslo": "A harbour of [[Norway]].", "Norway": "A country."}
AFTER = {"Bergen": "A harbour of [[Norway]].", "Norway": "A kingdom."}
TITLES = {"query": "MATCH (a:Article) RETURN min(a.title) AS title"}


def generations(folder):
    return {path.name for path in [*folder.glob("tables/*"), *folder.glob("derived/*")]} - {"raw"}


def test_it_answers_during_a_load_then_serves_the_new_data(load, write_dump, serve):
    with load(write_dump(BEFORE), stores=True) as wiki:
        folder = wiki.folder
    client, loaded = serve(folder), threading.Event()

    def look():
        return (
            client.get("/api/page?title=Norway").json()["text"],
            client.get("/api/search?text=harbour").json()[0]["title"],
            client.post("/api/cypher", json=TITLES).json()[0]["title"],
        )

    def keep_looking():
        while not loaded.wait(0.02):
            look()

    assert look() == ("A country.", "Oslo", "Norway")
    with ThreadPoolExecutor() as pool:
        looking = pool.submit(keep_looking)
        try:
            load(write_dump(AFTER, year=2025), kb=folder, replace=True, stores=True).close()
        finally:
            loaded.set()
        looking.result()
    assert look() == ("A kingdom.", "Bergen", "Bergen")
    assert wait_until(lambda: len(generations(folder)) == 1)


def test_searches_keep_the_old_state_while_their_index_is_built(load, write_dump, monkeypatch):
    monkeypatch.setattr(index_builder, "SECONDS_OF_A_SHORT_WAIT", 1e-12)
    with load(write_dump(BEFORE)) as wiki:
        folder = wiki.folder
        wiki.build("titles")
    with WikiPool(folder) as wikis:

        def completions():
            with wikis.wiki(indexed=["titles"]) as wiki:
                return [
                    title for start in ("os", "be") for title in wiki.search(start, complete=True)["title"]
                ]

        with wikis.wiki() as borrowed:
            with ExitStack() as holding_up:
                # The build must not start before it can be held up.
                with wikis._lock:
                    loaded = load(write_dump(AFTER, year=2025), kb=folder, replace=True)
                    holding_up.enter_context(
                        files.take_turn(loaded.knowledge_base.generation.derived / "titles.lock", "")
                    )
                with wikis.wiki() as latest:
                    assert latest.page("Norway").text == "A kingdom."
                assert completions() == ["Oslo"]
            assert wait_until(lambda: not wikis.is_indexing)
            assert completions() == ["Bergen"]
            assert borrowed.page("Norway").text == "A country."
        assert wait_until(lambda: len(generations(folder)) == 1)


def test_what_is_taught_meanwhile_is_served(make_wiki, serve, tmp_path):
    wiki = make_wiki(BEFORE)
    client = serve(wiki.folder)
    assert client.get("/api/senses?text=Tigerstaden").json() == []
    (links := tmp_path / "links.csv").write_text(
        "anchor,url,count\nTigerstaden,https://en.wikipedia.org/wiki/Oslo,3\n"
    )
    wiki.dictionary.add(links)
    assert wait_until(lambda: client.get("/api/senses?text=Tigerstaden").json())[0]["title"] == "Oslo"
