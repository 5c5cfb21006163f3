from shared_data import GOLD

from kg.evaluation.roles import evaluate_roles
from kg.evaluation.tagger import evaluate_tagger


def test_most_people_get_a_role(reference):
    extended, paper = evaluate_roles(reference, GOLD / "infobox-classes.tsv")["coverage"]
    assert extended >= 0.7 > paper


def test_adapting_makes_more_sentences_wholly_right(reference):
    reference.tagger.train(GOLD / "ewt-train.conll", name="unadapted")
    rows = reference.tagger.adapt("unadapted", name="adapted")
    assert rows["data"] == ["original", "fragments", "sentences"]
    old, new = (
        evaluate_tagger(reference, GOLD / "wikigold.conll", name)[0].sentences_right
        for name in ("unadapted", "adapted")
    )
    assert old >= 0.38
    assert new >= 1.11 * old
