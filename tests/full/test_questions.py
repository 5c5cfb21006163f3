"""Search on real questions and real dumps, with and without a model."""

import pytest
from models import ENGLISH_MODEL
from shared_data import DUMPS

from benchmarks.questions import share_first

PAGES = {
    "Garage": "A jaguar is kept here, with a new engine and tyres.",
    "Jungle": "A jaguar stalks deer here and kills them with a bite, then it feeds for days.",
}
QUESTION = "What does the jaguar eat?"


@pytest.mark.parametrize("lang", ["ar", "th"])
def test_the_paragraph_that_was_asked_about_comes_first(lang):
    assert min(share_first(lang, {}, {"passages": True})) > 0.93


def test_the_first_hits_for_a_japanese_word_have_it(load):
    wiki = load(DUMPS / "jawiki-head.xml.bz2")
    assert ["アニメ" in row.snippet for row in wiki.search("アニメ", limit=5)] == [True] * 5
    assert [
        "アニメ" in f"{row.section} {row.text}" for row in wiki.search("アニメ", limit=5, passages=True)
    ] == [True] * 5


@pytest.mark.parametrize("passages", [False, True])
def test_a_model_finds_the_answer_that_has_other_words(make_wiki, passages):
    wiki = make_wiki(PAGES)
    assert wiki.search(QUESTION, passages=passages)[0].title == "Garage"
    assert wiki.search(QUESTION, passages=passages, model=ENGLISH_MODEL)[0].title == "Jungle"


def test_the_servers_owner_chooses_the_model(make_wiki, serve):
    wiki = make_wiki(PAGES)
    for model, first in [(None, "Garage"), (ENGLISH_MODEL, "Jungle")]:
        client = serve(wiki.folder, model=model)
        found = client.get("/api/search", params={"text": QUESTION, "model": ENGLISH_MODEL})
        assert found.json()[0]["title"] == first
