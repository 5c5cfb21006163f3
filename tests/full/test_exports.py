import bz2
import csv
import gzip
import json
import lzma

import networkx
import pyarrow.parquet as pq
import pytest
import rdflib
from dumps import dump
from graphs import edges, whole_graph
from rdflib.namespace import DCTERMS, RDF, RDFS, VOID
from triples import PREFIXES, exported, stored

import kg

AWKWARD = ["Salt & Ice/Ö's (why?)", '=1+"a",b\\', "100% ^`", "Dot.", "Private \ue000 \ufffc", "ምሳሌ 😀"]


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    box = '{{Infobox x|depth°max=12|ስም name=a "b" \\n &lt;c&gt;|near=[[Dot.]]}}'
    pages = {
        title: f"{box} A & B. [[{AWKWARD[place - 1]}]] [[Category:R&D]]"
        for place, title in enumerate(AWKWARD)
    }
    (folder / "dump.xml").write_text(dump(pages), encoding="utf-8")
    (folder / "more.ttl").write_text(PREFIXES + ':a a :Kind ; :note "a\\r\\nb\\t\\\\r " .', encoding="utf-8")
    with kg.load(folder / "dump.xml", folder / "more.ttl", kb=folder / "kb") as wiki:
        yield wiki


def test_files_for_a_bulk_loader_hold_the_export_and_replace_only_their_like(example, tmp_path, monkeypatch):
    folder = tmp_path / "triples"
    with monkeypatch.context() as patch:
        patch.setattr("kg.exports.rdf_folder._UNPACKED_BYTES_OF_A_FILE", 1000)
        several = example.rdf.export(folder, ranks=True)
    lines = [line for path in several for line in gzip.decompress(path.read_bytes()).splitlines()]
    assert len(several) > 3
    assert sorted(lines) == sorted(example.export(tmp_path / "all.nt", ranks=True).read_bytes().splitlines())

    assert example.rdf.export(folder) == list(folder.iterdir()) == several[:1]
    with pytest.raises(kg.KgError, match="something else than an export"):
        example.rdf.export(tmp_path)


def edge_set(wiki):
    return {(a, b, dict(edge)["type"]) for a, b, edge in whole_graph(wiki)[1]}


@pytest.mark.parametrize("ending", ["nt", "nq", "ttl", "rdf", "jsonld"])
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_rdflib_reads_the_triples_of_the_store(ending, awkward, tmp_path):
    read = rdflib.Graph().parse(
        awkward.export(tmp_path / f"out.{ending}"), format="nt" if ending == "nq" else None
    )
    assert set(read) == stored(awkward)
    assert {str(label) for label in read.objects(None, RDFS.label)} == {*AWKWARD, "R&D"}
    assert (rdflib.URIRef("http://dbpedia.org/resource/Salt_&_Ice/Ö's_(why%3F)"), None, None) in read
    assert exported(awkward, tmp_path / f"out.{ending}") == exported(awkward, tmp_path / "plain.nt")


def test_the_export_says_where_it_came_from(awkward, tmp_path):
    read = rdflib.Graph().parse(awkward.export(tmp_path / "out.ttl"))
    [dataset] = read.subjects(RDF.type, VOID.Dataset)
    assert {str(name) for name in read.objects(dataset, DCTERMS.source / DCTERMS.title)} == {
        "dump.xml",
        "more.ttl",
    }
    assert "by-sa" in read.value(dataset, DCTERMS.license)
    assert "more.ttl" in read.value(dataset, DCTERMS.rights)


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        (":a <http://example.org/depth°> 1 .", "depth°"),
        (":a rdf:li 1 .", "#li"),
        (':a :p "\\u0007" .', "control"),
    ],
)
def test_what_rdf_xml_cannot_hold_is_refused(statement, named, load, tmp_path):
    (tmp_path / "in.ttl").write_text(PREFIXES + statement, encoding="utf-8")
    (tmp_path / "out.rdf").write_text("earlier")
    with pytest.raises(kg.KgError, match=f"{named}.*Export as .ttl"):
        load(tmp_path / "in.ttl").export(tmp_path / "out.rdf")
    assert (tmp_path / "out.rdf").read_text() == "earlier"


def test_networkx_reads_graphml(awkward, tmp_path):
    graph = networkx.read_graphml(awkward.export(tmp_path / "out.graphml"))
    assert set(graph.edges(data="type")) == edge_set(awkward)
    assert {node["title"] for node in graph.nodes.values() if node["label"] == "Article"} == set(AWKWARD)


def test_pyarrow_reads_edges_and_nodes(awkward, tmp_path):
    rows = pq.read_table(awkward.export(tmp_path / "edges.parquet")).to_pylist()
    assert {(row["source"], row["target"], row["type"]) for row in rows} == edge_set(awkward)
    assert {row["predicate"] for row in rows} == {None, "http://dbpedia.org/property/near"}
    nodes = pq.read_table(awkward.export(tmp_path / "nodes.parquet", nodes=True)).to_pylist()
    assert {frozenset(item for item in row.items() if item[1] is not None) for row in nodes} == whole_graph(
        awkward
    )[0]


def test_csv_is_safe_in_a_spreadsheet(awkward, tmp_path):
    with awkward.export(tmp_path / "edges.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {(row["source"], row["target"], row["type"]) for row in rows} == edge_set(awkward)
    assert {row["source_title"] for row in rows if row["type"] == "LINKS_TO"} == {
        "'" * title.startswith("=") + title for title in AWKWARD
    }


def test_text_comes_by_section_with_its_links(make_wiki, tmp_path):
    wiki = make_wiki({"A": "Lead 😀 [[B|bee]].\n== Life ==\nSee [[C]].", "B": "#REDIRECT [[C]]"})
    [article] = map(json.loads, wiki.export(tmp_path / "text.jsonl").read_bytes().splitlines())
    assert [
        (section["heading"], section["text"][link["start"] : link["end"]], link["target"])
        for section in article["sections"]
        for link in section["links"]
    ] == [("", "bee", "C"), ("Life", "C", "C")]


@pytest.mark.parametrize(("ending", "library"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
@pytest.mark.parametrize("name", ["out.ttl", "out.parquet"])
def test_any_format_can_be_compressed(name, ending, library, awkward, tmp_path):
    packed = awkward.export(tmp_path / f"{name}.{ending.upper()}")
    (tmp_path / name).write_bytes(library.decompress(packed.read_bytes()))
    if name == "out.ttl":
        assert len(rdflib.Graph().parse(tmp_path / name)) == len(awkward.to_rdflib())
    else:
        assert pq.read_table(tmp_path / name).num_rows == len(edge_set(awkward))


def test_sources_are_picked_by_name_language_or_format(write_dump, load, command, tmp_path):
    english, french = write_dump({"Oslo": "[[fr:Oslo]]"}), write_dump({"Oslo": "[[Lyon]]"}, lang="fr")
    (types := tmp_path / "types_lang=ga.ttl").write_text(
        PREFIXES + "<http://ga.dbpedia.org/resource/A> a :B ."
    )
    wiki, out = load(english, french, types), tmp_path / "out.nt"
    for names, files in [("fr", [french]), ("rdf", [types]), ([english.name, "ga"], [english, types])]:
        assert exported(wiki, out, source=names) == exported(load(files), out)
    result = command("export", tmp_path / "a.csv", "--source", "fr", "--source", "*.ttl", "--kb", wiki.folder)
    assert (result.exit_code, len((tmp_path / "a.csv").read_bytes().splitlines())) == (0, 3)
    assert "en, fr, ga, rdf, xml, dump-0.xml" in command.error(
        "export", out, "--source", "de", "--kb", wiki.folder
    )
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["out.docx"], "does not say which format"),
        (["out.nt", "--nodes"], "--nodes is for"),
        (["missing/out.nt"], "does not exist"),
        (["kb/tables/out.nt"], "among the files"),
        (["more.ttl"], "is a source"),
        (["text.jsonl", "--source", "rdf"], "no article text"),
    ],
)
def test_an_export_that_cannot_be_right_is_refused(arguments, message, awkward, command, monkeypatch):
    monkeypatch.chdir(awkward.folder.parent)
    assert message in command.error("export", *arguments)
    assert sorted(path.name for path in awkward.folder.parent.iterdir()) == ["dump.xml", "kb", "more.ttl"]


def test_to_networkx_names_nodes_by_title(make_wiki):
    wiki = make_wiki({"A": "[[B]] [[Red]] [[Category:A]]", "B": "[[A]]"})
    assert set(wiki.to_networkx().edges) == edges(wiki, "LINKS_TO")
    graph = wiki.to_networkx("LINKS_TO", "IN_CATEGORY", red_links=False)
    assert set(graph.edges) == {("A", "B"), ("B", "A"), ("A", "Category:A")}
    with pytest.raises(kg.KgError, match="edge types are LINKS_TO"):
        wiki.to_networkx("FACT")


def test_to_rdflib_answers_queries(awkward):
    [[count]] = awkward.to_rdflib().query("SELECT (COUNT(*) AS ?n) { ?a dbo:wikiPageWikiLink ?b }")
    assert count.value == len(edges(awkward, "LINKS_TO"))
