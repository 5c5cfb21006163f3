import bz2
import json
import random
import re
from pathlib import Path

import pyoxigraph
import pytest
from pyoxigraph import Literal, NamedNode, Quad, RdfFormat
from triples import PREFIXES, exported

import kg
from kg.loaders.rdf import lines, parsing
from kg.loaders.rdf.limits import MAX_DEPTH, MAX_LINE_BYTES

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SAYS = "<http://example.org/a> <http://example.org/p>"


@pytest.fixture
def write(tmp_path):
    def write(content, name="data"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def objects(tmp_path):
    return lambda wiki: {str(quad.object) for quad in exported(wiki, tmp_path / "out.nt")}


def rdf_xml(body, entities=""):
    return (
        f'<?xml version="1.0"?>\n<!DOCTYPE rdf:RDF [{entities}]>\n<rdf:RDF xmlns:rdf="{RDF}" '
        f'xmlns="http://example.org/"><rdf:Description rdf:about="http://example.org/a">{body}'
        "</rdf:Description></rdf:RDF>"
    )


def random_quads(seed):
    chance = random.Random(seed)

    def iri():
        return NamedNode(
            "http://example.org/" + "".join(chance.choices(["a", "é", "ም", "%20", "'", "(", "&"], k=3))
        )

    def value():
        text = "".join(chance.choices("an\"\\'\n\t<>#[(.;@^ 😀\u2028", k=chance.randrange(8)))
        kind = chance.choice([{}, {"language": "en-gb"}, {"datatype": NamedNode(XSD + "gYear")}, None])
        return iri() if kind is None else Literal(f"x{text}x", **kind)

    return {Quad(iri(), NamedNode(f"http://example.org/p{chance.randrange(3)}"), value()) for _ in range(300)}


@pytest.mark.parametrize("ending", ["nt", "ttl", "rdf", "jsonld"])
def test_each_syntax_is_recognised_by_content_and_read_across_chunks(
    ending, write, load, tmp_path, monkeypatch
):
    monkeypatch.setattr(lines, "_BLOCK_BYTES", 5000)
    monkeypatch.setattr(parsing, "_STATEMENTS_PER_CHUNK", 100)
    quads = random_quads(ending)
    content = pyoxigraph.serialize(
        quads, format=RdfFormat.from_extension(ending), prefixes={"x": "http://example.org/"}
    )
    assert exported(load(write(bz2.compress(content))), tmp_path / "out.nt") == quads


@pytest.mark.parametrize("start", ["", PREFIXES], ids=["N-Triples", "Turtle"])
def test_dbpedias_faults_are_repaired_and_counted(start, write, load, objects):
    values = [
        f'"Orm"^^<{RDF}langString>',
        "<http://example.org/Top_5%>",
        "<http://example.org/Hall__2^3__1>",
        "<http://example.org/\ufffc>",
        f'"1974-01-01T00:00:00"^^<{XSD}gYear>',
        f'"007"^^<{XSD}integer>',
        r'"\u00e9"@EN',
    ]
    wiki = load(write("\ufeff" + start + "".join(f"{SAYS} {value} .\r\n" for value in values)))
    assert objects(wiki) == {
        '"Orm"',
        "<http://example.org/Top_5%25>",
        "<http://example.org/Hall__2%5E3__1>",
        "<http://example.org/%EF%BF%BC>",
        *values[4:6],
        '"é"@en',
    }
    assert wiki.info().sources[0].tallies == {
        "triples read": 7,
        "triples repaired: IRI percent-encoded": 3,
        "triples repaired: rdf:langString with no language": 1,
    }


@pytest.mark.parametrize(
    ("start", "bad"),
    [
        ("", b"not a triple"),
        ("", b"not a triple;"),
        ("", SAYS.encode() + b" 12 or so"),
        ("", SAYS.encode() + b' "unclosed .'),
        ("", SAYS.encode() + b' "no dot"'),
        ("", SAYS.encode() + b" <relative> ."),
        ("", SAYS.encode() + b' "caf\xe9" .'),
        (PREFIXES, b':a :p "unclosed .'),
        (PREFIXES, b":a :p <http://unclosed ."),
        (PREFIXES, b":a :p unknown:prefix ;\n  :q 5 ."),
        (PREFIXES, b':a :p "caf\xe9" .'),
    ],
)
def test_an_unreadable_line_is_kept_with_its_number(start, bad, write, command, objects, tmp_path):
    path = write(f'{start}{SAYS} "1" .\n'.encode() + bad + f'\n{SAYS} "3" .\n'.encode(), "some.ttl")
    result = command("load", path, "--kb", tmp_path / "kb", "--no-stores")
    kept = Path(re.search(r"numbers, in (.*)", result.stderr)[1]).read_text("utf-8")
    comment, _, text = kept.partition("\n")
    assert comment.startswith(f"# some.ttl, line {start.count(chr(10)) + 2}: ")
    assert text == bad.decode(errors="backslashreplace") + "\n"
    assert "lines set aside as unreadable: 1" in result.stdout
    with kg.open(tmp_path / "kb") as wiki:
        assert objects(wiki) == {'"1"', '"3"'}


def test_turtle_needs_no_prefixes_and_its_strings_span_blocks(write, load, objects, monkeypatch):
    monkeypatch.setattr(lines, "_BLOCK_BYTES", 16)
    text = "it's (\n" * 300
    wiki = load(write(f'{SAYS} 1.50 ,\n """{text}""" ; # "\n <http://example.org/q> true .'))
    assert objects(wiki) == {f'"1.50"^^<{XSD}decimal>', str(Literal(text)), f'"true"^^<{XSD}boolean>'}


def test_blank_nodes_hold_within_a_file_only(write, load, tmp_path, monkeypatch):
    monkeypatch.setattr(lines, "_BLOCK_BYTES", 30)
    monkeypatch.setattr(parsing, "_STATEMENTS_PER_CHUNK", 1)
    files = [
        write('_:n <http://example.org/p> "1" .\n_:n <http://example.org/q> "2" .\n', "a.nt"),
        write(PREFIXES + '_:n :p "3" ; :q "4" . [] :p "5" ; :q "6" .', "b.ttl"),
    ]
    wiki = load(files)
    query = "SELECT ?p ?q { ?n <http://example.org/p> ?p ; <http://example.org/q> ?q }"
    assert sorted(wiki.sparql(query).records()) == [("1", "2"), ("3", "4"), ("5", "6")]
    assert exported(wiki, tmp_path / "a.nq") == exported(load(files[::-1]), tmp_path / "b.nq")


def test_named_graphs_can_be_queried_and_come_back(write, load, tmp_path):
    content = f'{SAYS} "a b" <urn:g:1> .\n{SAYS}  "a b"\t<urn:g:2>.\n{SAYS} "c" .\n'
    wiki = load(write(content))
    assert sorted(wiki.sparql(f"SELECT ?o {{ {SAYS} ?o }}")["o"]) == ["a b", "c"]
    assert sorted(wiki.sparql("SELECT ?g { GRAPH ?g { ?s ?p ?o } }")["g"]) == ["urn:g:1", "urn:g:2"]
    assert exported(wiki, tmp_path / "out.nq") == set(pyoxigraph.parse(content, RdfFormat.N_QUADS))
    assert len(exported(wiki, tmp_path / "out.ttl")) == 2


def test_an_ontology_may_declare_entities_and_an_encoding(write, load, objects):
    entities = '<!ENTITY base "http://example.org/"><!ENTITY terms "&base;terms#">'
    content = rdf_xml('<p rdf:resource="&terms;b"/><p>é&#13;</p>', entities)
    wiki = load(write(content.replace('"1.0"', '"1.0" encoding="ISO-8859-1"').encode("latin-1")))
    assert objects(wiki) == {"<http://example.org/terms#b>", r'"é\r"'}


def test_a_file_of_comments_is_empty_rdf(write, load):
    assert load(write("# started\n# completed\n", "none.ttl")).info().loaded_triples == 0


def test_a_long_value_loads(write, load):
    wiki = load(write(f'{SAYS} "{"x" * (5 << 20)}" .'))
    assert wiki.sparql(f"SELECT (STRLEN(?o) AS ?n) {{ {SAYS} ?o }}")["n"] == [5 << 20]


DEEP = MAX_DEPTH + 1
GROWING = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
REFUSED = {
    "long line": (lambda: f'{SAYS} "a" .\n{SAYS} "{"x" * MAX_LINE_BYTES}" .', "12 MiB, at line 2"),
    "long string": (lambda: PREFIXES + ':a :p """' + ("x" * 999 + "\n") * 13000, "12 MiB, at line 11"),
    "long text": (lambda: rdf_xml(f"<p>{'x' * MAX_LINE_BYTES}x</p>"), "12 MiB"),
    "deep Turtle": (lambda: PREFIXES + ":a :p " + "[ :p " * DEEP, "levels deep"),
    "deep line": (lambda: f'{SAYS} "a" .\n{SAYS} ' + f"<<( {SAYS} " * DEEP, "levels deep"),
    "deep XML": (lambda: rdf_xml("<p><rdf:Description>" * DEEP), "levels deep"),
    "deep JSON": (lambda: '{"@id": "urn:a", ' + '"urn:p": {' * DEEP, "levels deep"),
    "growing entities": (lambda: rdf_xml("<p>&e10;</p>", GROWING), "amplification"),
    "outside entity": (lambda: rdf_xml("<p>&e;</p>", '<!ENTITY e SYSTEM "other.txt">'), "never reads"),
    "outside context": (lambda: json.dumps({"@context": "other.txt", "@id": "urn:a"}), "never reads"),
    "cut XML": (lambda: rdf_xml("<p>a</p>")[:-5], "cannot be read as XML"),
    "not RDF's XML": (lambda: rdf_xml("<p>a<b/><b/></p>"), "not valid RDF/XML"),
    "prose": (lambda: "About\n\nthese\n\nfiles:\n" + PREFIXES, "is not"),
    "web page": (lambda: f'<html xmlns:rdf="{RDF}"><p rdf:about="a"/></html>', "is not"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_past_a_limit_or_reaches_outside_is_refused(case, write, load, tmp_path):
    content, message = REFUSED[case]
    write("{}", "other.txt")
    with pytest.raises(kg.KgError, match=message):
        load(write(content()), kb=tmp_path / "kb")
    assert not (tmp_path / "kb").exists()


def test_turtle_may_be_plain_for_the_most_part(write, load, objects):
    wiki = load(write(f'{SAYS} "1" .\n{SAYS} "2" .\n{SAYS} "3", "4" .\n'))
    assert objects(wiki) == {'"1"', '"2"', '"3"', '"4"'}


@pytest.mark.parametrize("plain", [1, 300, 6000])
@pytest.mark.parametrize(
    "rest",
    [
        '<urn:a> <urn:name> "Oslo"@en, "Oslo"@fr .',
        '<urn:a> <urn:name> "Oslo"@en;\n  <urn:size> 7 .\n',
        "<urn:a> <urn:name> [ <urn:size> 7 ] .\n",
        '@prefix u: <urn:> .\nu:a u:name "Oslo";\n  u:size 7 .',
        '  PREFIX u: <urn:>\n<urn:a> <urn:name> "Oslo" .\nu:a u:size 7 .\n',
    ],
)
def test_turtle_may_start_with_any_number_of_plain_lines(load, tmp_path, plain, rest):
    lines = "".join(
        f'<urn:thing:{number}> <urn:name> "A name, and a long one" .\n' for number in range(plain)
    )
    (tmp_path / "data.ttl").write_text(lines + rest)
    assert load(tmp_path / "data.ttl").info().shared["loaded_triples"] == plain + 2


def test_a_fault_after_a_late_prefix_has_its_line(load, tmp_path):
    lines = f'<urn:thing> <urn:name> "{"A long name " * 20}" .\n' * 2000
    (tmp_path / "data.ttl").write_text(f"{lines}@prefix u: <urn:> .\nu:a v:b 1 .\nu:a u:b 2 .\n")
    with pytest.warns(UserWarning, match="could not be read"):
        [kept] = load(tmp_path / "data.ttl").folder.glob("tables/*/set-aside.txt")
    assert "line 2002:" in kept.read_text()
    assert kept.read_text().endswith("\nu:a v:b 1 .\n")
