import pytest
from shared_data import GOLD

from kg.evaluation.relatedness import evaluate_relatedness


@pytest.mark.parametrize(
    ("gold", "words", "floor"),
    [
        ("wikisim.tsv", False, 0.72),
        ("wire.tsv", False, 0.49),
        ("wordsim353.tsv", True, 0.73),
        ("kore.txt", False, 0.33),
        ("lee50.txt", True, 0.53),
    ],
)
def test_combined_clearly_beats_every_single_measure(reference, gold, words, floor):
    found = {row.measure: row.spearman for row in evaluate_relatedness(reference, GOLD / gold, words=words)}
    assert found.pop("combined") > max(floor, max(found.values()) + 0.05)


def test_a_language_without_a_stemmer_or_the_usual_root(ltgwiki):
    assert "Daugpiļs" in ltgwiki.related("Rēzekne", words=True, limit=50)["b"]
    assert ltgwiki.explain("Rēzekne")[0].parent is None
