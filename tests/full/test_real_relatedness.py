import pytest
from models import ENGLISH_MODEL
from shared_data import GOLD

from kg.evaluation.relatedness import evaluate_relatedness


@pytest.mark.parametrize(
    ("gold", "words", "floor"),
    [
        ("wikisim.tsv", False, 0.72),
        ("wire.tsv", False, 0.52),
        ("wordsim353.tsv", True, 0.73),
        ("kore.txt", False, 0.33),
        ("lee50.txt", True, 0.53),
    ],
)
def test_combined_clearly_beats_every_single_measure(reference, gold, words, floor):
    found = {row.measure: row.spearman for row in evaluate_relatedness(reference, GOLD / gold, words=words)}
    assert found.pop("combined") > max(floor, max(found.values()) + 0.05)


@pytest.mark.parametrize(
    ("gold", "words", "floor"), [("wikisim.tsv", False, 0.75), ("wordsim353.tsv", True, 0.8)]
)
def test_a_model_adds_to_combined(reference, gold, words, floor):
    [row] = evaluate_relatedness(
        reference, GOLD / gold, words=words, measures=["combined"], model=ENGLISH_MODEL
    )
    assert row.spearman > floor


def test_the_most_related_pages_rest_on_more_than_chance(reference):
    listed = reference.related("Tiger", limit=10)["b"]
    assert listed[0] == reference.neighbourhood("Tiger").pages["title"][1] == "Lion"
    assert not {"Wildebeest", "Gallimimus"} & set(listed)


def test_a_language_without_a_stemmer_or_the_usual_root(ltgwiki):
    assert "Daugpiļs" in ltgwiki.related("Rēzekne", words=True, limit=50)["b"]
    assert ltgwiki.explain("Rēzekne")[0].parent is None
