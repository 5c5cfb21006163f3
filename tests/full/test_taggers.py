import pytest
from shared_data import DUMPS, GOLD

import kg
from kg.evaluation.tagger import evaluate_tagger

WIKIGOLD = GOLD / "wikigold.conll"


def test_the_wikis_tagger_beats_spacy(reference):
    own, spacy = (evaluate_tagger(reference, WIKIGOLD, name)[0].f1 for name in ("wiki", "spacy"))
    # Small changes to the text that it learns from move the score by up to 0.01.
    assert own >= 0.71
    assert 0.54 < spacy < own


def test_a_tagger_trained_on_web_text(make_wiki):
    wiki = make_wiki({"Oslo": ""})
    wiki.tagger.train(GOLD / "ewt-train.conll", name="web")
    assert evaluate_tagger(wiki, GOLD / "ewt-dev.conll", "web")[0].f1 >= 0.65
    assert evaluate_tagger(wiki, WIKIGOLD, "web")[0].sentences_right >= 0.38


def test_red_links_that_no_rule_covers_are_typed(reference):
    expected = {"Kazuo Ishiguro": "PER", "Oshawa Generals": "ORG", "Changsha": "LOC", "Batman Begins": "MISC"}
    assert reference.types(expected)["class"] == list(expected.values())


def test_french(load):
    rows = load(DUMPS / "frwiki-sample.xml.bz2").tagger.tag(
        "En 1950, Jeanne Morvan quitte l'Italie pour Brest."
    )
    tagged = [(row.token, row.tag) for row in rows if row.tag != "O"]
    assert tagged == [("Jeanne", "B-PER"), ("Morvan", "I-PER"), ("Italie", "B-LOC"), ("Brest", "B-LOC")]


def test_a_language_without_seed_words(ltgwiki):
    assert ltgwiki.tagger.tag("Jōņs Klīdzējs dzims")["tag"] == ["B-PER", "I-PER", "O"]


def test_spacy_keeps_the_tokens_and_leaves_out_dates(example):
    sentences = [["Marie", "Curie", "left", "Poland", "in", "1891"], []]
    assert example.tagger.get("spacy").tag(sentences).to_pylist() == [
        ["B-PER", "I-PER", "O", "B-LOC", "O", "O"],
        [],
    ]
    with pytest.raises(kg.KgError, match="spacy download xx_none"):
        example.tagger.get("spacy:xx_none")
