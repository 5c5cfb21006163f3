"""What the Neo4j commands do without a server."""

import csv
import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from graphs import whole_graph


@pytest.fixture
def kb(make_wiki):
    return make_wiki({"Mill": 'A "mill", by a [[weir]]\\'}).folder


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (None, "there is none"),
        ('java version "1.8.0_392"', "is Java 8"),
        ('openjdk version "11.0.21" 2023-10-17', "is Java 11"),
        ("Unable to locate a Java Runtime", "does not run"),
    ],
)
def test_up_names_the_java_that_it_needs(kb, command, tmp_path, monkeypatch, said, words):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    if said:
        (tmp_path / "java").write_text(f"#!/bin/sh\necho '{said}' >&2\n")
        (tmp_path / "java").chmod(0o755)
    [message] = command.error("neo4j", "up", "--kb", kb).splitlines()
    assert words in message
    assert "Install Java 17" in message


def test_up_refuses_a_busy_port_and_a_home_without_neo4j(kb, command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        for option in ("--bolt-port", "--http-port"):
            assert f"another {option}" in command.error("neo4j", "up", "--kb", kb, option, port)
    assert "not an installation" in command.error("neo4j", "up", "--kb", kb, "--home", tmp_path)


def test_down_leaves_a_process_that_has_the_number_of_an_ended_server(kb, command):
    folder = kb / "neo4j"
    folder.mkdir()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE, cwd=folder) as other:
        (folder / "server.json").write_text(json.dumps({"pid": other.pid}))
        assert not command.json("neo4j", "status", "--kb", kb)["running"]
        assert "not running" in command("neo4j", "down", "--kb", kb).stderr
        other.communicate(b"\n")
    assert other.returncode == 0


def test_status_and_down_need_no_tables_and_make_no_folder(command, tmp_path):
    assert command.json("neo4j", "status", "--kb", tmp_path / "none")["bolt"] is None
    assert command("neo4j", "down", "--kb", tmp_path / "none").exit_code == 0
    assert list(tmp_path.iterdir()) == []


def test_a_web_server_is_not_taken_for_neo4j(kb, command):
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def refuse():
            with listener.accept()[0] as client:
                client.recv(100)
                client.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

        threading.Thread(target=refuse, daemon=True).start()
        uri = f"bolt://127.0.0.1:{listener.getsockname()[1]}"
        assert "Bolt port" in command.error("neo4j", "push", uri, "--kb", kb)


def test_an_export_holds_the_graph_and_a_script_that_runs_from_anywhere(example, command, tmp_path):
    folder = tmp_path / "it's, new"
    printed = command.json("neo4j", "export", folder, "--kb", example.folder)["command"]

    def rows(kind):
        return [
            row for path in folder.glob(f"{kind}-*") for row in csv.DictReader(path.open(encoding="utf-8"))
        ]

    nodes, edges = whole_graph(example)
    assert (len(rows("nodes")), len(rows("relationships"))) == (len(nodes), len(edges))
    (tmp_path / "neo4j-admin").write_text('#!/bin/sh\ntest -f nodes-Article.csv && echo neo4j-admin "$@"\n')
    (tmp_path / "neo4j-admin").chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.check_output([folder / "import.sh"], env=path, text=True).strip() == printed


@pytest.mark.parametrize("mine", ["notes.txt", "nodes-Person.csv"])
def test_an_export_replaces_only_an_export(example, command, tmp_path, mine):
    words = ["neo4j", "export", tmp_path / "out", "--kb", example.folder]
    assert command.json(*words) == command.json(*words)
    (tmp_path / "out" / mine).write_text("mine")
    assert "left alone" in command.error(*words)
    assert (tmp_path / "out" / mine).read_text() == "mine"


def test_an_export_into_the_working_folder_shows_there(example, command, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    command("neo4j", "export", ".", "--kb", example.folder)
    assert Path("import.sh").is_file()


def test_the_style_gives_each_label_a_colour_of_its_own_and_a_title(command, tmp_path):
    rules = json.loads(command("neo4j", "style", "--kb", tmp_path / "none").stdout.removeprefix(":style "))
    colours = [rule["color"] for selector, rule in rules.items() if selector.startswith("node.")]
    assert len(set(colours)) == len(colours) > 5
    assert rules["node.Article"]["caption"] == "{title}"
