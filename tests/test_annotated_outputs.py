"""In every output of `kg annotate`, a text stays the text that it was."""

import csv
import io
import json
import random
import re

import lxml.html
import pytest
import rdflib
from ontologies import EX, write_thesaurus

from kg.rows.aligned import printable

NIF = rdflib.Namespace("http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#")
ITS = rdflib.Namespace("http://www.w3.org/2005/11/its/rdf#")
PIECES = [
    "Oslo",
    "Marie Curie",
    "tiger",
    "🐅",
    "e\u0301",
    "\r\n",
    "<script>",
    "&amp;",
    '"""',
    "\\",
    "\x1b[2J",
    "=1",
]
TEXTS = [" ".join(random.Random(seed).choices(PIECES, k=seed)) for seed in range(25)]


@pytest.fixture(scope="module")
def annotate(example, command):
    def run(format, *options, lines=tuple({"text": text, "id": "<b>\x07"} for text in TEXTS)):
        piped = "".join(json.dumps(line) + "\n" for line in lines)
        result = command("annotate", "--format", format, "--kb", example.folder, *options, input=piped)
        assert result.exit_code == 0, result.stderr
        return result.stdout_bytes.decode()

    return run


@pytest.fixture(scope="module")
def rows(annotate):
    found = json.loads(annotate("json"))
    assert len(found) > 20
    return found


def test_rows_agree_in_every_format(annotate, rows):
    assert all(TEXTS[row["document"]][row["start"] : row["end"]] == row["text"] for row in rows)
    assert list(map(json.loads, annotate("jsonl").splitlines())) == rows
    assert [row["title"] for row in csv.DictReader(io.StringIO(annotate("csv")))] == [
        r["title"] for r in rows
    ]


def test_html(annotate, rows):
    page = lxml.html.fromstring(annotate("html"))
    assert {each.tag for each in page.body.iter()} == {"body", "article", "h2", "p", "a"}
    assert [each.text_content() for each in page.iter("p")] == TEXTS
    assert [(each.text, each.get("href")) for each in page.iter("a")] == [
        (row["text"], "https://dbpedia.org/resource/" + row["title"].replace(" ", "_")) for row in rows
    ]


def test_nif(annotate, rows):
    graph = rdflib.Graph().parse(data=annotate("nif"), format="turtle")
    assert sorted(map(str, graph.objects(None, NIF.isString))) == sorted(TEXTS)
    phrases = list(graph.subjects(ITS.taIdentRef))
    assert len(phrases) == len(rows)
    for phrase in phrases:
        text = graph.value(graph.value(phrase, NIF.referenceContext), NIF.isString)
        start, end = (int(graph.value(phrase, each)) for each in (NIF.beginIndex, NIF.endIndex))
        assert text[start:end] == str(graph.value(phrase, NIF.anchorOf))


def test_only_our_colours_reach_a_terminal(annotate, monkeypatch):
    assert "\x1b" not in annotate("text")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = annotate("text")
    plain = re.sub(r"\x1b\[[\d;]+m", "", coloured)
    assert ("\x1b[4;36mOslo\x1b[0m" in coloured, printable(plain)) == (True, plain)


def test_concepts_keywords_and_overlaps_are_marked(annotate, tmp_path):
    options = "--ontology", write_thesaurus(tmp_path / "cats.ttl", {"T": "tiger"})
    lines = [{"text": "A tiger in Oslo, a tiger."}]
    marked = "A [tiger](Tiger = tiger) in Oslo, a [tiger](Tiger = tiger).\n"
    assert annotate("text", *options, "--limit", 1, lines=lines).endswith(marked)
    assert annotate("nif", *options, lines=lines).count(f"itsrdf:taClassRef <{EX}T>") == 2
    lines = [{"text": "Marie Curie", "mentions": [[6, 11], [0, 11]]}]
    assert annotate("text", lines=lines).endswith("\n[Marie Curie](Marie Curie)\n")


@pytest.mark.parametrize("options", [(), ("--keywords",)])
def test_an_empty_document_gives_no_rows(annotate, options):
    assert (annotate("json", *options, lines=()), annotate("jsonl", *options, lines=())) == ("[]\n", "")


def test_a_bad_line_is_reported_and_the_rest_go_on(example, command):
    piped = '{"text": "Oslo", "mentions": [[0, 4]]}\n{"text"\n{"text": "Paris", "mentions": [[0, 5]]}\n'
    result = command("annotate", "--format", "json", "--kb", example.folder, input=piped)
    assert [(row["document"], row["title"]) for row in json.loads(result.stdout)] == [
        (0, "Oslo"),
        (2, "Paris"),
    ]
    assert (result.exit_code, "line 2 cannot be read" in result.stderr) == (0, True)
