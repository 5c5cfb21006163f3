"""Real Neo4j, Fuseki and Virtuoso servers. Each runs from a test's first need to the session's end."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import neo4j
import pytest
import requests
from dumps import dump
from graphs import hashable
from shared_data import LTGWIKI
from typed_wiki import typed_sources

import kg
from kg.servers import maven
from kg.servers.neo4j.local import Status
from kg.servers.sparql import OUR_GRAPH

FUSEKI_JAR = {
    "org/apache/jena/jena-fuseki-server/5.6.0/jena-fuseki-server-5.6.0.jar": (
        "d28c1eaf703122ee628895a460c20fa4aa60a892f435d403ea8c036f241da1f8"
    )
}
DOCKER = Path(__file__).parents[2] / "docker"
# A server that lives for a minute spends more on optimising its code than it gains.
QUICK_JAVA = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}
FUSEKI_LOGIN = ("wiki", "only-for-tests")
VIRTUOSO_LOGIN = ("dba", "dba")
VIRTUOSO_SETTINGS = """
[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
DirsAllowed = {allowed}
NumberOfBuffers = 4000
[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerThreads = 4
[SPARQL]
ResultSetMaxRows = 10000
"""

AWKWARD_TITLES = ['Say "when"', "It's", "Back\\", "One, two", 'Both\\"', "𝔘nicode"]
AWKWARD_TEXTS = [
    'a "quote"',
    "ends in \\",
    "two\nlines",
    "cr\r\nlf",
    "a, b",
    '\\"',
    " padded ",
    'é"\n' * (5 << 18),
]


@dataclass(frozen=True)
class Neo4j:
    """A running server, as its owner uses it."""

    kb: Path
    status: Status

    @property
    def uri(self):
        return self.status.bolt

    def run(self, query, **parameters):
        with neo4j.GraphDatabase.driver(self.uri, auth=(self.status.user, self.status.password)) as driver:
            return [tuple(record) for record in driver.execute_query(query, parameters).records]

    def clear(self):
        """The indexes stay, since they take long to make."""
        self.run("MATCH (n) DETACH DELETE n")
        for (name,) in self.run("SHOW INDEXES YIELD name WHERE name STARTS WITH 'kg_holds'"):
            self.run(f"DROP INDEX {name}")


@contextmanager
def started(kb, *sources, home=None):
    with kg.load(*sources, kb=kb, stores=False) as wiki:
        try:
            with patch.dict(os.environ, QUICK_JAVA):
                status = wiki.neo4j.up(home=home)
            yield Neo4j(kb, status)
        finally:
            wiki.neo4j.down()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, folder, is_ready, environment=None):
    with (
        (folder / "log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + 300
            while not is_ready():
                assert process.poll() is None, (folder / "log").read_text()
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield
        finally:
            process.kill()


def installed(jars, home):
    """A folder that `kg neo4j up --home` takes."""
    (home / "lib").mkdir(parents=True)
    for jar in jars:
        (home / "lib" / jar.name).symlink_to(jar)
    return home


def java_home(oldest):
    homes = [*filter(None, [os.environ.get("JAVA_HOME")]), *sorted(Path("/usr/lib/jvm").glob("*"))]
    for release in filter(Path.is_file, (Path(home, "release") for home in homes)):
        if int(re.search(r'JAVA_VERSION="(\d+)', release.read_text())[1]) >= oldest:
            return str(release.parent)
    pytest.fail(f"Set JAVA_HOME to Java {oldest} or newer, as .ci/run does.")


def awkward_sources(folder):
    """A dump with the awkward titles, and triples that give articles the awkward abstracts."""
    import pyoxigraph as rdf

    links = " ".join(f"[[{title}]]" for title in AWKWARD_TITLES)
    (folder / "awkward.xml").write_text(dump(dict.fromkeys(AWKWARD_TITLES, links)), "utf-8")
    abstract = rdf.NamedNode("http://dbpedia.org/ontology/abstract")
    triples = [
        rdf.Triple(
            rdf.NamedNode(f"http://dbpedia.org/resource/T{number}"),
            abstract,
            rdf.Literal(text, language="en"),
        )
        for number, text in enumerate(AWKWARD_TEXTS)
    ]
    rdf.serialize(triples, folder / "awkward.nt")
    return [folder / "awkward.xml", folder / "awkward.nt"]


@pytest.fixture(scope="session")
def imported_ltgwiki(tmp_path_factory):
    """Neo4j filled with the Latgalian Wikipedia by bulk import. Write nothing to it."""
    with started(tmp_path_factory.mktemp("imported") / "kb", LTGWIKI) as server:
        yield server


@dataclass(frozen=True)
class Spare:
    server: Neo4j
    imported_graph: tuple
    """What the bulk import of the awkward strings and the typed wiki gave, before any test emptied it."""


def held_graph(server):
    """With every label and mark. `repr` tells 1 from 1.0."""
    nodes = server.run("MATCH (n) RETURN labels(n), properties(n)")
    edges = server.run("MATCH (a)-[e]->(b) RETURN a.iri, type(e), b.iri, properties(e)")
    return (
        {(frozenset(labels), repr(sorted(properties.items()))) for labels, properties in nodes},
        {(*ends, hashable(properties)) for *ends, properties in edges},
    )


@pytest.fixture(scope="session")
def spare_neo4j(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spare")
    with started(folder / "kb", *awkward_sources(folder), *typed_sources(folder)) as server:
        yield Spare(server, held_graph(server))


@pytest.fixture
def empty_neo4j(spare_neo4j, monkeypatch):
    """An empty Neo4j to push to, with its login in the environment."""
    server = spare_neo4j.server
    server.clear()
    monkeypatch.setenv("NEO4J_USERNAME", server.status.user)
    monkeypatch.setenv("NEO4J_PASSWORD", server.status.password)
    monkeypatch.delenv("NEO4J_DATABASE", raising=False)
    return server


@pytest.fixture(scope="session")
def _fuseki_process(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuseki")
    [jar] = maven.fetch(FUSEKI_JAR, "Fuseki")
    port = free_port()
    command = [DOCKER / "fuseki.sh", "--localhost", f"--port={port}"]
    login = dict(zip(["SPARQL_USERNAME", "SPARQL_PASSWORD"], FUSEKI_LOGIN, strict=True))
    environment = os.environ | QUICK_JAVA | login | {"CLASSPATH": str(jar)}
    with running(command, folder, lambda: is_listening(port), environment):
        yield f"http://127.0.0.1:{port}/wiki"


@pytest.fixture
def fuseki(_fuseki_process, monkeypatch):
    """The address of a dataset, with its login in the environment. It holds no graph of ours."""
    requests.delete(_fuseki_process, params={"graph": OUR_GRAPH}, auth=FUSEKI_LOGIN)
    monkeypatch.setenv("SPARQL_USERNAME", FUSEKI_LOGIN[0])
    monkeypatch.setenv("SPARQL_PASSWORD", FUSEKI_LOGIN[1])
    return _fuseki_process


@pytest.fixture(scope="session")
def _virtuoso_process(tmp_path_factory):
    folder = tmp_path_factory.mktemp("virtuoso")
    port, sql_port = free_port(), free_port()
    allowed = tmp_path_factory.getbasetemp()
    settings = VIRTUOSO_SETTINGS.format(sql_port=sql_port, http_port=port, allowed=allowed)
    (folder / "virtuoso.ini").write_text(settings)
    with running(
        ["virtuoso-t", "+foreground"], folder, lambda: "Server online" in (folder / "log").read_text()
    ):
        yield f"http://127.0.0.1:{port}", f"127.0.0.1:{sql_port}"


@pytest.fixture
def isql(_virtuoso_process):
    """Call it to run statements in Virtuoso's client, and get what that prints."""

    def run(statements):
        command = ["isql-vt", _virtuoso_process[1], *VIRTUOSO_LOGIN]
        ended = subprocess.run(command, input=statements, capture_output=True, text=True, check=True)
        assert "*** Error" not in ended.stdout + ended.stderr
        return ended.stdout

    return run


@pytest.fixture
def index_virtuoso(isql):
    """Call it to make the texts that the server holds searchable."""
    indexing = "DB.DBA.RDF_OBJ_FT_RULE_ADD(null, null, 'texts');\nDB.DBA.VT_INC_INDEX_DB_DBA_RDF_OBJ();\n"
    return lambda: isql(indexing)


@pytest.fixture
def virtuoso(_virtuoso_process, monkeypatch):
    """The server's address, with its login in the environment. It caps a reply at 10,000 rows."""
    monkeypatch.setenv("SPARQL_USERNAME", VIRTUOSO_LOGIN[0])
    monkeypatch.setenv("SPARQL_PASSWORD", VIRTUOSO_LOGIN[1])
    return _virtuoso_process[0]
