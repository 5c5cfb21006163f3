"""The same questions, put to SQLite with indexes and to NetworkX, which hold the same data in memory."""

import os
import sqlite3
from contextlib import closing
from itertools import cycle

import msgspec

import kg
from benchmarks.everything.meter import measure

_LINKS = (
    "SELECT b.title FROM pages a JOIN links ON source = a.id JOIN pages b ON b.id = target WHERE a.title = ?"
)
_LINKING = "SELECT source FROM links WHERE target = (SELECT id FROM pages WHERE title = ?)"
_FILED = "FROM pages JOIN filed ON source = pages.id JOIN categories ON categories.id = target"
_SEARCH = "SELECT title, snippet(texts, 1, '', '', '', 30) FROM texts(?) ORDER BY rank LIMIT 10"
_SHARING = f"""
    SELECT title, shared FROM pages JOIN (
        SELECT target AS id, count(*) AS shared FROM links WHERE source IN ({_LINKING})
        GROUP BY target ORDER BY shared DESC LIMIT 20
    ) USING (id)
"""
_SCHEMA = """
    CREATE TABLE pages (id INTEGER PRIMARY KEY, title TEXT UNIQUE);
    CREATE TABLE categories (id INTEGER PRIMARY KEY, title TEXT UNIQUE);
    CREATE TABLE links (source INTEGER, target INTEGER, PRIMARY KEY (source, target)) WITHOUT ROWID;
    CREATE TABLE filed (source INTEGER, target INTEGER, PRIMARY KEY (source, target)) WITHOUT ROWID;
    CREATE TABLE ready (title TEXT PRIMARY KEY, page BLOB);
    CREATE VIRTUAL TABLE texts USING fts5 (title, text, tokenize = porter);
"""
# By case: the peer's name, its query, and the query's arguments.
_IN_SQLITE = {
    "cypher, Tiger's links": ("SQLite", _LINKS, "Tiger"),
    "sparql, Tiger's links": ("SQLite", _LINKS, "Tiger"),
    "query backlinks": ("SQLite", f"SELECT title FROM pages WHERE id IN ({_LINKING}) ORDER BY 1", "Tiger"),
    "page {any}": ("SQLite, the page as ready-made JSON", "SELECT page FROM ready WHERE title = ?", "{any}"),
    "categories of Tiger": ("SQLite", f"SELECT categories.title {_FILED} WHERE pages.title = ?", "Tiger"),
    "categories members {huge}": (
        "SQLite",
        f"SELECT pages.title {_FILED} WHERE categories.title = ?",
        "{huge}",
    ),
    "related Tiger Lion": (
        "SQLite",
        f"SELECT count(*) FROM ({_LINKING} INTERSECT {_LINKING})",
        "Tiger",
        "Lion",
    ),
    "related Tiger": ("SQLite, by shared links", _SHARING, "Tiger"),
    "related {hub}": ("SQLite, by shared links", _SHARING, "{hub}"),
    **{
        f"search '{text}'": ("SQLite FTS5", _SEARCH, text)
        for text in ("largest cat stripes", "the", "one of the first")
    },
}
_IN_NETWORKX = {"path Tiger Oslo": ("Tiger", "Oslo"), "path {hub} Tiger": ("{hub}", "Tiger")}
WITH_PEER = {*_IN_SQLITE, *_IN_NETWORKX}


def time_peers(names, kb, given, cpu):
    """For each of these cases, its peer's name and seconds."""
    import networkx

    def seconds(call):
        return measure(call, lambda: [os.getpid()], cpu=cpu).seconds

    found = {}
    with kg.open(kb) as wiki, closing(sqlite3.connect(":memory:")) as database:
        _fill(database, wiki)
        for name in names & _IN_SQLITE.keys():
            peer, query, *asked = _IN_SQLITE[name]
            arguments = cycle([[*map(given.fill, asked)] for _ in given.articles])
            found[name] = peer, seconds(lambda q=query, a=arguments: database.execute(q, next(a)).fetchall())
        graph = networkx.DiGraph()
        graph.add_edges_from(database.execute("SELECT source, target FROM links"))
        for name in names & _IN_NETWORKX.keys():
            ends = [wiki.knowledge_base.catalog.require(given.fill(each)) for each in _IN_NETWORKX[name]]
            found[name] = "NetworkX", seconds(lambda ends=ends: networkx.shortest_path(graph, *ends))
    return found


def _fill(database, wiki):
    from kg.schema.graph import ARTICLE
    from kg.stores.tables import connect

    database.executescript(_SCHEMA)
    ready = ((page.title, msgspec.json.encode(page)) for page in wiki.pages())
    database.executemany("INSERT INTO ready VALUES (?, ?)", ready)
    with connect(wiki.knowledge_base.generation) as tables:
        own, articles = f"lang = '{wiki.lang}'", tables.with_documents(ARTICLE, ["text"])
        for table, query in {
            "pages": f"SELECT id, title FROM pages WHERE namespace = 0 AND {own}",
            "categories": f"SELECT id, title FROM pages WHERE namespace = 14 AND {own}",
            "links": "SELECT source, target FROM links_to",
            "filed": "SELECT source, target FROM in_category",
            "texts (rowid, title, text)": f"SELECT id, title, text FROM ({articles}) ORDER BY id",
        }.items():
            rows = tables.execute(query).fetchall()
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    database.executescript("CREATE INDEX linking ON links (target); CREATE INDEX members ON filed (target)")
