"""The mapping table, its look-up and its reports, on the examples of Paci, Pedrazzi and Turra."""

import numpy as np
import pytest
from dumps import dump
from ontologies import (
    EX,
    PAPER_PAGES,
    PLACES_AND_PEOPLE,
    TURBINES,
    concepts_of,
    pages_of,
    write_thesaurus,
    write_turtle,
)

import kg
from kg.algorithms.ontology.phrases import phrases_of
from kg.algorithms.ontology.synsets import Synsets
from kg.indexes.dictionary import Dictionary
from kg.schema.ontology import Concept, Ontology, Term, Text


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    (folder / "dump.xml").write_text(dump(PAPER_PAGES))
    with kg.load(folder / "dump.xml", kb=folder / "kb", stores=False) as loaded:
        yield loaded


@pytest.fixture
def thesaurus(tmp_path):
    return lambda concepts: write_thesaurus(tmp_path / "terms.ttl", concepts)


def test_the_group_tells_the_hill_from_a_hill(wiki, thesaurus):
    mapping = wiki.ontology.map(path := thesaurus(PLACES_AND_PEOPLE), store=False)
    person, place = (row for row in mapping if (row.term, row.title) == ("hill", "Hill"))
    assert (person.concept, place.concept) == (f"{EX}A_Hill", f"{EX}Hill")
    for score in ("synset_relatedness", "probability", "commonness"):
        assert person[score] == place[score] > 0
    assert (place.commonness, place.group_relatedness > 2 * person.group_relatedness) == (0.75, True)
    assert (pages_of(mapping)["Hill"], pages_of(mapping)["A_Hill"]) == ("Hill", "Archibald Hill")
    assert concepts_of(wiki, path, ("hill", "Hill"), ("Hill", "Archibald Hill")) == ["Hill", "A_Hill"]
    [pair] = mapping.duplicates
    assert (pair.concept, pair.other, pair.reason) == (person.concept, place.concept, "same terms")


def test_the_turbines(wiki, thesaurus):
    mapping = wiki.ontology.map(path := thesaurus(TURBINES), store=False)
    assert pages_of(mapping) == {"Turbine": "Turbine", "WaterTurbine": "Water turbine"}
    assert {row.label for row in mapping if row.title == "Water turbine"} == {"turbine", "water turbine"}
    expected = {
        # The pair is in the table.
        ("turbines", "Turbine"): "Turbine",
        ("hydraulic turbine", "Turbine"): "WaterTurbine",
        ("turbine", "Water turbine"): "WaterTurbine",
        # Only the page is, under both concepts or under one.
        ("Francis runner", "Water turbine"): "WaterTurbine",
        ("rotary engine", "Turbine"): "Turbine",
        ("mill wheel", "Water wheel"): "WaterTurbine",
        # Not even the page is.
        ("turbine", "Hill"): None,
    }
    assert dict(zip(expected, concepts_of(wiki, path, *expected), strict=True)) == expected


def test_rows_are_best_first_and_the_threshold_leaves_one_page_or_none(wiki, thesaurus):
    path = thesaurus(PLACES_AND_PEOPLE | TURBINES | {"Unknown": "zyzzyva"})
    for threshold in (0, 0.9, 1):
        mapping = wiki.ontology.map(path, threshold=threshold, store=False)
        firsts = {}
        for row in mapping:
            best = firsts.setdefault(row.concept, row)
            assert row.confidence <= best.confidence
            assert row.chosen == (row.title == best.title and row.confidence >= threshold)
        assert mapping.matches["concept"] == [iri for iri, row in firsts.items() if row.chosen]
        scores = np.array([[value for value in row.values() if isinstance(value, float)] for row in mapping])
        assert (scores.shape[1], scores.min() >= 0, scores.max() <= 1) == (5, True, True)
        assert f"{EX}Unknown" not in firsts


def test_a_part_of_a_label_will_do_unless_it_is_another_concept(wiki, thesaurus):
    concepts = {"Landform": "landform", "V < Landform": "valley landform", "Dam": "dam", "Wall": "dam wall"}
    mapping = wiki.ontology.map(thesaurus(concepts), store=False)
    assert pages_of(mapping) == {"Landform": "Landform", "V": "Valley", "Dam": "Dam"}


def test_duplicates_and_missing_pages(wiki, thesaurus):
    concepts = TURBINES | {"Steam < Turbine": "steam turbine", "Rotor": "Turbines|turbine engine"}
    path = thesaurus(concepts | {"Generator": "generator", "Again < Turbine": "turbine (rotary)"})
    assert [(row.label, row.other_label, row.reason) for row in wiki.ontology.duplicates(path)] == [
        ("turbine (rotary)", "Turbines", "same page")
    ]
    missing = wiki.ontology.missing(path)["title"]
    assert missing[0] == "Wind turbine"
    assert not {"Turbine", "Hill", "Marie Curie"} & set(missing)


def test_what_the_ontology_states_is_kept(wiki, tmp_path):
    body = """
        :a rdfs:label "hill" ; skos:exactMatch <http://dbpedia.org/resource/Archibald_Hill> .
        :b rdfs:label "dam" ; owl:sameAs <http://fr.dbpedia.org/resource/Valley>, <http://x.org/wiki/Hill> .
    """
    matches = wiki.ontology.map(write_turtle(tmp_path / "a.ttl", body), store=False).matches
    assert (matches["title"], matches["via"]) == (["Archibald Hill", "Dam"], ["ontology", "method"])


def test_each_wiki_takes_the_labels_of_its_language(example, tmp_path):
    path = write_turtle(
        tmp_path / "a.ttl", ':a rdfs:label "tiger"@en, "tigre"@fr . :b rdfs:label "Lion"@de .'
    )
    with kg.open(example.folder, lang="fr") as french:
        assert pages_of(french.ontology.map(path, store=False)) == {"a": "Tigre"}
    with pytest.raises(kg.KgError, match="no label in en, only in de"):
        example.ontology.map(write_turtle(path, ':b rdfs:label "Lion"@de .'), store=False)


def test_an_edited_ontology_is_mapped_anew(wiki, thesaurus):
    for term in ("Dam", "Valley", "Dam"):
        assert pages_of(wiki.ontology.map(thesaurus({"a": term}), store=False)) == {"a": term}


def test_nothing_needs_to_match(wiki, thesaurus, tmp_path):
    mapping = wiki.ontology.map(
        path := thesaurus({"a": "zyzzyva", "b": "?!"}), tmp_path / "a.tsv", store=False
    )
    assert (len(mapping), len(mapping.duplicates), len(mapping.missing)) == (0, 0, 0)
    assert len(wiki.annotate("A water turbine.", ontology=path, keywords=True)) == 0


def test_a_wiki_without_text_is_mapped_by_its_links(load, thesaurus, tmp_path):
    link = "<http://dbpedia.org/resource/{}> <http://dbpedia.org/ontology/wikiPageWikiLink> {} .\n"
    lines = [link.format(page, "<http://dbpedia.org/resource/Turbine>") for page in ("Dam", "Water_turbine")]
    (tmp_path / "links.nt").write_text("".join(lines))
    mapping = load(tmp_path / "links.nt").ontology.map(thesaurus(TURBINES), store=False)
    assert pages_of(mapping) == {"Turbine": "Turbine", "WaterTurbine": "Water turbine"}


def test_the_evaluation_hides_the_references(wiki, command, tmp_path):
    body = """
        :a rdfs:label "water turbine" ; oio:hasDbXref "https://en.wikipedia.org/wiki/Water_turbine" .
        :b rdfs:label "hydraulic turbine" .
        [] owl:annotatedSource :b ; oio:hasDbXref "From https://en.wikipedia.org/wiki/Water_turbine#Use" .
        :c rdfs:label "zyzzyva" ; skos:exactMatch <http://dbpedia.org/resource/Hill> .
        :d rdfs:label "dam" ; rdfs:seeAlso <https://en.wikipedia.org/wiki/Weir> .
    """
    gold = write_turtle(tmp_path / "gold.ttl", body)
    ours, _, baseline = command.json("evaluate", "ontology", gold, "--kb", wiki.folder)
    assert (ours["concepts"], ours["absent"], ours["absent_mapped"]) == (3, 1, 1)
    assert (ours["no_page"], baseline["no_page"], baseline["errors"]) == (1, 2, 2)


def test_a_part_brings_no_page_where_a_term_is_a_title(wiki, thesaurus):
    mapping = wiki.ontology.map(thesaurus({"a": "wind turbine"}), store=False)
    assert {row.title for row in mapping} == {"Wind turbine"}


def test_a_part_that_is_defining_or_in_many_labels_is_not_the_concept(wiki, tmp_path):
    def confidence(*rows):
        (path := tmp_path / "a.csv").write_text("\n".join(["term,definition", *rows]))
        mapping = wiki.ontology.map(path, threshold=0, store=False)
        return sum(row.confidence for row in mapping if (row.label, row.title) == ("valley form", "Valley"))

    plain = confidence("valley form,Low land.", "zyzzyva xa,", "zyzzyva xb,")
    assert confidence("valley form,Low land in valleys.", "zyzzyva xa,", "zyzzyva xb,") < plain / 2
    assert confidence("valley form,Low land.", "valley xa,", "valley xb,") < plain * 0.9


@pytest.mark.parametrize(("children", "modifier"), [("{} dam", "valley"), ("dam {}", "hill")])
def test_the_hierarchy_shows_at_which_end_labels_have_their_head(wiki, children, modifier):
    concepts = [Concept(label, [Term(label)], [], ["dam"]) for label in map(children.format, ["xa", "xb"])]
    concepts.append(Concept("c", [Term("valley hill")], [Text("Hills and valleys.")], []))
    phrases = phrases_of(Synsets(Ontology("a", concepts), "en"), wiki.knowledge_base.get(Dictionary))
    assert [phrase.text for phrase in phrases if phrase.in_definition] == [modifier]


def test_no_input_is_overwritten(wiki, tmp_path):
    (folder := tmp_path / "parts").mkdir()
    part = write_thesaurus(folder / "a.ttl", TURBINES)
    (labels := tmp_path / "a.tsv").write_text(f"subject_id\tobject_id\n{EX}Turbine\tdbr:Dam\n")
    for output in (part, labels):
        with pytest.raises(kg.KgError, match="is an input"):
            wiki.ontology.map(folder, output, labels=labels, store=False)
