import re
import shutil

import film_wiki
import networkx
import pytest
import rdflib
from film_wiki import FILMS, PAGES, PEOPLE, UNLINKED
from reasoning import DBO, conflicts, derived_types
from triples import PREFIXES

import kg

DBR = rdflib.Namespace("http://dbpedia.org/resource/")


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    folder = tmp_path_factory.mktemp("films")
    with kg.load(film_wiki.write(folder / "films.xml"), kb=folder / "kb", stores=False) as wiki:
        wiki.result = wiki.enrich_dbpedia(
            folder / "out.ttl",
            count=10,
            examples=2,
            multitag=folder / "tags.tsv",
            cooccurrence=folder / "tags.net",
        )
        yield wiki


@pytest.fixture
def copied(films, tmp_path):
    return shutil.copytree(films.folder, tmp_path / "copy")


def classes(rows, kind="range"):
    return {(row["template"], row["key"]): row["class"] for row in rows if row["kind"] == kind}


def test_ranges_are_learned_but_not_for_own_names_or_captions(films):
    assert classes(films.result) == {
        ("Infobox film", "director"): "PER",
        ("Infobox film", "writer"): "PER",
        ("Infobox film", "source"): "PER",
        ("Infobox film", "location"): "LOC",
        ("Infobox film", "released"): "xsd:date",
        ("Infobox film", "year"): "xsd:gYear",
        ("Infobox film", "reels"): "xsd:integer",
        ("Infobox film", "rating"): "xsd:double",
        ("Infobox person", "location"): "LOC",
        ("Infobox person", "source"): "LOC",
    }
    assert classes(films.result, "describes") == {
        ("Infobox film", None): "MISC",
        ("Infobox person", None): "PER",
    }
    [director] = [row for row in films.result if row.key == "director"]
    assert (director.share, director.support, director["count"]) == (0.9, 0.9091, 13)
    assert director.examples == ["Anna Holm", "Boris Holm"]


@pytest.mark.parametrize("threshold", [{"share": 0.9}, {"support": 0.91}, {"count": 13}])
def test_each_threshold_must_be_exceeded(films, threshold):
    assert ("Infobox film", "director") not in classes(films.infobox_mappings(**{"count": 10} | threshold))


def test_the_papers_method_counts_tokens_and_takes_own_names_for_things(films):
    rows = {
        row.key: row
        for row in films.infobox_mappings(method="paper", count=10)
        if row.template == "Infobox film"
    }
    assert (rows["writer"]["class"], rows["name"]["class"]) == ("PER", "MISC")
    assert rows["name"]["count"] == 2 * len(FILMS)
    assert "year" not in rows


def test_a_reasoner_derives_right_types_and_none_for_a_string(films, tmp_path):
    types = derived_types(films.export(tmp_path / "everything.nt"))
    assert conflicts(types) == []
    assert [thing for thing in types if isinstance(thing, rdflib.Literal)] == []
    assert (types[DBR.Oslo], types[DBR.Anna_Berg]) == ({DBO.Place}, {DBO.Person})


def test_a_plain_name_stands_as_a_resource_and_what_is_unfit_stays_with_the_raw_property(films):
    query = """SELECT ?name { ?own rdfs:subPropertyOf dbp:director ; rdfs:range dbo:Person .
                              ?film ?own [ a dbo:Person ; rdfs:label ?name ] }"""
    assert sorted(films.sparql(query)["name"]) == sorted([UNLINKED, *PEOPLE[3:]])
    assert len(films.sparql("SELECT * { ?film dbp:director ?value }")) == len(FILMS)


def test_a_shared_property_has_a_range_only_if_all_its_values_fit(films):
    query = "SELECT ?p ?class { ?own rdfs:subPropertyOf ?p . ?p rdfs:range ?class }"
    found = {tuple(term.rpartition("/")[2] for term in row) for row in films.sparql(query).records()}
    assert found == {
        ("location", "Place"),
        ("writer", "Person"),
        ("reels", "XMLSchema#integer"),
        ("released", "XMLSchema#date"),
    }


def test_both_stores_hold_the_ranges_with_their_evidence(films):
    expected = {
        (f"{row.template}: {row.key}", row.share, row.support, row["count"])
        for row in films.result
        if row.kind == "range"
    }
    cypher = """MATCH (p:Property)-[r:RANGE]->(:Class) WHERE p.iri STARTS WITH 'urn:'
                RETURN p.title, r.share, r.support, r.count"""
    pattern = """?p rdfs:label ?title ; rdfs:range ?class .
                 [] rdf:subject ?p ; rdf:object ?class ; kg:share ?n ; kg:support ?k ; kg:count ?m"""
    assert set(films.cypher(cypher).records()) == expected
    for where in (pattern, f"GRAPH <urn:wiki-kg:enrichment:dbpedia-en> {{ {pattern} }}"):
        assert sorted(films.sparql(f"SELECT ?title ?n ?k ?m {{ {where} }}").records()) == sorted(expected)
    described = films.cypher("MATCH (t:Template)-[:DESCRIBES]->(c:Class) RETURN t.title, c.title")
    assert set(described.records()) == {
        ("Infobox film", "Miscellaneous"),
        ("Infobox Film", "Miscellaneous"),
        ("Infobox person", "Person"),
    }


def test_types_come_by_all_three_ways_also_to_names_without_an_article(films):
    rows = films.cypher("MATCH (a)-[t:HAS_TYPE]->(c) RETURN a.title, labels(a)[0], c.title, t.via")
    types = {title: tuple(rest) for title, *rest in rows.records()}
    assert len(types) == len(rows)
    assert types["Ivo Rask"] == ("Resource", "Person", "text")
    assert types[UNLINKED] == ("Resource", "Person", "range")
    assert types["Silent Night"] == ("Article", "Miscellaneous", "template")
    assert types["David Berg"] == ("Article", "Person", "range template")
    summary = {row.statement: row for row in films.result.summary}
    assert summary["things typed"].total == len(rows) == films.info().shared["types"]
    assert (summary["rdfs:range"].PER, summary["rdfs:range"].datatype) == (3, 4)


def test_the_file_is_the_named_graph_and_can_be_exported_again(films, tmp_path):
    def learned(path):
        graph = rdflib.Graph().parse(path)
        return {each for each in graph if not each[0].startswith("urn:wiki-kg:dataset")}

    written = learned(films.folder.parent / "out.ttl")
    assert written == learned(films.export(tmp_path / "again.nt", source="dbpedia-en"))
    assert len(written) == len(films.sparql("SELECT * { GRAPH ?g { ?s ?p ?o } }"))
    assert not written & learned(films.export(tmp_path / "loaded.nt", source="xml"))
    lines = films.export(tmp_path / "all.nt").read_text("utf-8").splitlines()
    assert len(lines) == len(set(lines)) == len(films.sparql("SELECT * { ?s ?p ?o }"))


def test_the_multitag_file_and_the_graphs_agree(films, copied, command, tmp_path):
    text = (films.folder.parent / "tags.tsv").read_text("utf-8")
    assert text.startswith("Token\tTagger\tWikipedia\n%%#DOC ")
    assert text.count("%%#DOC ") == len(PAGES)
    assert (
        "by\t0\t0\nEdith\tB-PER\tB-Infobox_film/director\nBerg\tI-PER\tI-Infobox_film/director\n.\t0\t0\n\n"
        in text
    )
    command.json("enrich-dbpedia", "-m", 10, "--cooccurrence", tmp_path / "tags.graphml", "--kb", copied)
    graphs = (
        networkx.read_pajek(films.folder.parent / "tags.net"),
        networkx.read_graphml(tmp_path / "tags.graphml"),
    )
    pajek, graphml = ({(frozenset(ends), n) for *ends, n in graph.edges(data="weight")} for graph in graphs)
    assert pajek == graphml
    assert (
        frozenset(["Infobox_film/director", "PER"]),
        len(re.findall("PER\t.-Infobox_film/director", text)),
    ) in pajek


def test_a_tagger_with_another_tag_set_gives_its_own_classes(copied, tmp_path):
    def rows(name):
        given, family = name.split()
        return f"by O\n{given} B-HUMAN\n{family} I-HUMAN\nand O\nshot O\nin O\nOslo O\n. O\n\n"

    (tmp_path / "train.conll").write_text("".join(map(rows, PEOPLE)), "utf-8")
    with kg.open(copied) as wiki:
        wiki.tagger.train(tmp_path / "train.conll", name="mine")
        assert classes(wiki.enrich_dbpedia(tagger="mine", count=10))["Infobox film", "writer"] == "HUMAN"
        assert wiki.sparql("ASK { ?key rdfs:range <urn:wiki-kg:class:HUMAN> }")[0].answer
        (tmp_path / "train.conll").write_text("".join(map(rows, PEOPLE)).replace("HUMAN", "WHO"), "utf-8")
        wiki.tagger.train(tmp_path / "train.conll", name="mine", replace=True)
        assert classes(wiki.infobox_mappings(tagger="mine", count=10))["Infobox film", "writer"] == "WHO"


def dbpedia_files(abstracts):
    lines = [PREFIXES, "@prefix dbp: <http://dbpedia.org/property/> ."]
    for number, name in enumerate(PEOPLE):
        film, person = f"dbr:Film_{number}", f"dbr:{name.replace(' ', '_')}"
        uses = "dbr:Template:Infobox_film, dbr:Template:Note"
        lines += [
            f'{film} rdfs:label "Film {number}"@en ; a dbo:Film ; dbp:wikiPageUsesTemplate {uses} ; '
            f'dbp:director {person} ; dbp:reels {number + 1} ; dbp:editor "{PEOPLE[-number]}"@en .',
            f'{person} rdfs:label "{name}"@en ; a :Auteur ; dbp:wikiPageUsesTemplate dbr:Template:Note .',
        ]
        if abstracts:
            lines.append(f'{film} dbo:abstract "It is a film that was cut by {PEOPLE[-number]} in May."@en .')
            lines.append(f'{person} dbo:abstract "{name} is a director. People admire {name} a lot."@en .')
    ontology = """
        :Auteur rdfs:subClassOf dbo:Person . :Borough rdfs:subClassOf dbo:Place .
        dbo:director rdfs:range :Borough . dbo:reels rdfs:range xsd:nonNegativeInteger .
        :length owl:equivalentProperty dbp:reels ; rdfs:range xsd:string . dbp:director rdfs:range dbo:Agent .
    """
    return "\n".join([*lines, ontology])


def test_dbpedias_files_alone_yield_ranges_and_their_ontology_may_disagree(load, command, tmp_path):
    (tmp_path / "en.ttl").write_text(dbpedia_files(abstracts=False), "utf-8")
    wiki = load(tmp_path / "en.ttl")
    result = wiki.enrich_dbpedia(count=10)
    assert classes(result) == {("Infobox film", "director"): "PER", ("Infobox film", "reels"): "xsd:integer"}
    assert classes(result, "describes") == {("Infobox film", None): "MISC"}
    assert [(row.key, row.declared) for row in result.disagreements] == [
        ("director", "http://example.org/Borough"),
        ("reels", "http://www.w3.org/2001/XMLSchema#string"),
    ]
    assert len(wiki.cypher("MATCH ()-[r:RANGE]->() RETURN r")) == 4
    assert "example.org/Borough" in command("enrich-dbpedia", "-m", 10, "--kb", wiki.folder).stdout
    assert "learns from text" in command.error("enrich-dbpedia", "--method", "paper", "--kb", wiki.folder)


def test_abstracts_stand_in_for_the_text(load, tmp_path):
    (tmp_path / "en.ttl").write_text(dbpedia_files(abstracts=True), "utf-8")
    assert classes(load(tmp_path / "en.ttl").infobox_mappings(count=10))["Infobox film", "editor"] == "PER"


def test_what_cannot_be_learned_or_written_is_refused_and_changes_nothing(
    copied, make_wiki, command, tmp_path
):
    before = (copied / "manifest.json").read_bytes()
    for options, message in [
        ([], "too small for the thresholds"),
        (["--share", "1"], "under 1"),
        (["--tagger", "none"], "no trained tagger named 'none'"),
        (["-o", tmp_path / "out.txt"], "names no RDF syntax"),
        (["-o", tmp_path / "nowhere" / "out.nt"], "does not exist"),
        (["--cooccurrence", tmp_path / "graph.png"], "Pajek"),
    ]:
        assert message in command.error("enrich-dbpedia", *options, "--kb", copied)
    assert (copied / "manifest.json").read_bytes() == before
    assert "no infobox data" in command.error(
        "enrich-dbpedia", "--kb", make_wiki({"Mill": "[[Weir]]"}).folder
    )
    small = ["--kb", make_wiki({"A": "{{Infobox a|b=some}}"}).folder]
    assert "as with --count 5" in command.error("enrich-dbpedia", *small)
    assert "as with --share" in command.error("enrich-dbpedia", "--count", 0, *small)


def test_evaluation_folds_spellings_and_counts_a_class_for_a_literal_as_wrong(example, command, tmp_path):
    def run(task, *rows, options=()):
        (tmp_path / "gold.tsv").write_text("".join(row.replace("|", "\t") + "\n" for row in rows), "utf-8")
        return command.json("evaluate", task, tmp_path / "gold.tsv", *options, "--kb", example.folder)

    gold = [
        "template|key|class",
        "Infobox Scientist|birthplace|LOC",
        "Infobox scientist|alma_mater|LITERAL",
        "Infobox scientist|birth_date|LITERAL",
        "Infobox scientist|name|PER",
        "Infobox ship|builder|ORG",
    ]
    ours, papers = run("ranges", *gold)
    assert (ours["precision"], ours["judged"], ours["covered"], ours["frequent"]) == (0.5, 2, 1, 2)
    assert (ours["datatypes_right"], papers["method"]) == (1, "paper")
    assert [row["key"] for row in run("ranges", *gold, options=["--mistakes"])] == ["almamater", "name"]
    [ours, _] = run("classes", "template|class", "Infobox scientist|PER", "Infobox university|LOC")
    assert (ours["precision"], ours["coverage"]) == (0.5, 0.5)
