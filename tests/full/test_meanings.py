"""Relatedness and linking with a sentence encoder."""

import pytest
from models import ENGLISH_MODEL

import kg

CRANES = {
    "Crane (machine)": "A machine that lifts heavy loads on building sites.",
    "Crane (Gruidae)": "Tall fowl with long legs and necks, which migrate and dance.",
    "Notes": "[[Crane (machine)|crane]], [[Crane (Gruidae)|crane]].",
}
SENSES = {
    "crane nests beside herons": "Crane (Gruidae)",
    "crane hoists steel girders": "Crane (machine)",
}


def test_a_model_knows_words_that_the_wiki_lacks(example, command):
    pairs = [("sofa", "couch"), ("sofa", "tiger"), ("sofa", "sofa"), ("sofa", " ")]
    assert example.related(pairs=pairs, words=True)["score"] == [None] * 4
    alike, unlike, same, blank = example.related(pairs=pairs, words=True, model=ENGLISH_MODEL)["score"]
    assert (alike > unlike + 0.3, same, blank) == (True, pytest.approx(1), None)
    [row] = command.json(
        "related", "--words", "sofa", "couch", "--model", ENGLISH_MODEL, "--kb", example.folder
    )
    assert row["score"] == pytest.approx(alike, abs=1e-4)


def test_a_list_has_the_scores_of_its_pairs(example):
    rows = example.related("Tiger", model=ENGLISH_MODEL, limit=4)
    pairs = example.related(pairs=[("Tiger", b) for b in rows["b"]], measure="combined", model=ENGLISH_MODEL)
    assert rows["score"] == sorted(rows["score"], reverse=True) == pytest.approx(pairs["score"], abs=1e-5)
    assert "Lion" in rows["b"]


def test_other_measures_refuse_a_model(example):
    with pytest.raises(kg.KgError, match="esa uses no model"):
        example.related("Tiger", "Lion", measure="esa", model=ENGLISH_MODEL)


def test_a_model_chooses_the_sense_where_no_word_is_shared(make_wiki):
    wiki = make_wiki(CRANES)
    assert len(set(wiki.annotate(list(SENSES))["title"])) == 1
    assert wiki.annotate(list(SENSES), model=ENGLISH_MODEL)["title"] == list(SENSES.values())


def test_the_server_uses_its_owners_model(make_wiki, serve):
    wiki = make_wiki(CRANES)
    client = serve(wiki.folder, model=ENGLISH_MODEL)
    for text, title in SENSES.items():
        assert client.post("/api/annotate", json={"text": text}).json()[0]["title"] == title
    [row] = client.post("/api/related?words=true", json={"pairs": [["sofa", "couch"]]}).json()
    assert row["score"] == pytest.approx(wiki.related("sofa", "couch", words=True, model=ENGLISH_MODEL))
    [row] = client.get("/api/related", params={"a": "Crane (machine)", "b": "Crane (Gruidae)"}).json()
    assert row["score"] == wiki.related("Crane (machine)", "Crane (Gruidae)")
