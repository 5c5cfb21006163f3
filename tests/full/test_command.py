import re
import shlex
import subprocess
import sys

import pytest
import typer

import kg
from kg.cli.app import FAMILIES, declared_at


def test_the_demo_prints_commands_that_give_what_it_shows(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown = re.findall(r"^\$ kg (.*)\n\n((?:(?!#).*\n)*)", command("demo").stdout, re.MULTILINE)
    assert {"cypher", "sparql", "related", "categories", "enrich-dbpedia"} <= {
        line.split()[0] for line, _ in shown
    }
    assert [line.split()[0] for line, _ in shown[-2:]] == ["serve", "load"]
    for line, output in shown[:-2]:
        result = command(*shlex.split(line))
        assert result.exit_code == 0
        if line.split()[0] in ("cypher", "sparql", "related", "enrich-dbpedia"):
            assert result.stdout.strip() == output.strip() != ""


def test_the_example_wiki_never_mixes_with_a_users_data(command, write_dump, tmp_path):
    kb = tmp_path / "kb"
    command("demo", "--kb", kb)
    assert command.json("load", write_dump({"Mill": ""}), "--kb", kb)["articles"] == 1
    assert command.json("info", "--kb", kb)["work"] == []
    assert command.json("sparql", "ASK { ?key rdfs:range ?class }", "--kb", kb) == [{"answer": False}]
    assert f"--kb {kb}-demo" in command("demo", "--kb", kb).stdout
    assert command.json("info", "--kb", kb)["articles"] == 1


def test_the_folder_comes_from_the_environment(example, command, monkeypatch):
    monkeypatch.setenv("KG_KB", str(example.folder))
    assert command.json("info", "--lang", "fr")["articles"] == kg.open(lang="fr").info().articles == 26


def test_mistakes_get_one_message(example, command, tmp_path):
    assert "kg load" in command.error("info", "--kb", tmp_path / "none")
    assert "It holds: en, fr" in command.error("info", "--lang", "de", "--kb", example.folder)
    assert "links, graph, rdf" in command.error("build", "nothing", "--kb", example.folder)
    assert command("related", "--kb", example.folder).exit_code == 2


@pytest.mark.parametrize(
    ("format", "printed"),
    [
        ("table", "n  t\n-  -\n1  é\n"),
        ("json", '[\n{"n":1,"t":"é"}\n]\n'),
        ("jsonl", '{"n":1,"t":"é"}\n'),
        ("csv", '"n","t"\n1,"é"\n'),
    ],
)
def test_formats(example, command, format, printed):
    result = command(
        "cypher", "-", "--format", format, "--kb", example.folder, input="RETURN 1 AS n, 'é' AS t"
    )
    assert result.stdout == printed


def test_a_reader_that_stops_early_causes_no_message(example):
    query = [sys.executable, "-m", "kg", "sparql", "SELECT * { ?s ?p ?o }", "--kb", example.folder]
    with subprocess.Popen(query, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_load_starts_to_unpack_before_it_imports_a_heavy_library():
    script = "import sys, kg.loaders.load; kg.load; print(*{'numpy', 'pyarrow', 'duckdb'} & set(sys.modules))"
    assert not subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip()


@pytest.mark.parametrize(("place", "names"), FAMILIES.items())
def test_each_command_is_listed_with_its_family(place, names):
    assert list(typer.main.get_group(declared_at(place)).commands) == names


def test_the_help_imports_no_heavy_library():
    script = (
        "import sys, kg.cli.app; kg.cli.app.app_for();"
        "print(*{'numpy', 'pyarrow', 'duckdb', 'rich', 'msgspec'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
    )


def test_translating_imports_no_learner(example):
    script = "import sys, kg; kg.open(sys.argv[1]).translate('tiger', 'fr'); print('sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, example.folder]).strip() == b"False"
