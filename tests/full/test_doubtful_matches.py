"""What is doubtful stays out of the graph: a model may weigh it, and the review queue asks about it."""

import csv

import pytest
from models import ENGLISH_MODEL

PAGES = {
    "Heron": "A heron is a wading bird that catches fish in marshes.",
    "Stork": "A stork is a large wading bird that nests on roofs.",
    "Ibis": "An ibis is a wading bird with a curved bill.",
    "Egret": "An egret is a white wading bird of wetlands.",
    "Crane (machine)": "A crane is a machine that lifts heavy loads on building sites.",
    "Crane (Gruidae)": "Cranes are tall fowl with long legs and necks, which migrate and dance.",
}
BIRDS = {
    "Heron": "wades and eats fish",
    "Stork": "builds nests on chimneys",
    "Ibis": "has a bent beak",
    "Egret": "has white plumes",
}


def write(path, crane):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("name", "description"), *(BIRDS | {"Crane": crane}).items()])
    return path


@pytest.fixture
def wiki(make_wiki):
    return make_wiki(PAGES)


@pytest.mark.parametrize(
    ("crane", "title"),
    [("migratory bird with lengthy neck", "Crane (Gruidae)"), ("hoist for construction", "Crane (machine)")],
)
def test_a_model_tells_namesakes_apart_by_meaning(wiki, tmp_path, crane, title):
    table = write(tmp_path / "things.csv", crane)
    plain, weighed = (wiki.match(table, model=model, threshold=0) for model in (None, ENGLISH_MODEL))
    assert weighed["title"] == [*BIRDS, title]
    assert weighed[-1].probability != plain[-1].probability
    mapped = wiki.ontology.map(table, model=ENGLISH_MODEL, threshold=0).matches
    assert {row.label: row.title for row in mapped}["Crane"] == title
    assert wiki.ontology.map("things").matches["confidence"] == mapped["confidence"]


def test_a_doubtful_concept_is_asked_about_and_not_stored(wiki, command, tmp_path):
    mapping = wiki.ontology.map(write(tmp_path / "things.csv", ""))
    assert sorted(mapping.matches["title"]) == sorted(BIRDS)
    [task] = command.json(
        "tasks", "fill", "ontology", "--name", "things", "--limit", "1", "--kb", wiki.folder
    )
    assert task["text"].startswith("Is the concept “Crane” the page Crane")
