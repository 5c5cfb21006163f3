import zipfile
from pathlib import Path

from shared_data import GOLD

from kg.evaluation.facts import evaluate_facts
from kg.evaluation.terms import evaluate_terms

TOPICS = ["DVD player", "Digital camera", "MP3 player", "Digital camera", "Mobile phone"]
RATINGS = Path(__file__).parents[2] / "benchmarks" / "labels" / "facts.tsv"


def test_the_wiki_improves_the_terms_of_reviews(reference):
    rows = evaluate_terms(reference, [GOLD / "product-reviews.zip"], TOPICS, chunker="simple")
    f1 = {row.method: row.f1 for row in rows if row.product == "mean"}
    assert f1["lrt-wiki"] > f1["lrt"] + 0.04 > f1["textrank"]


def test_spacy_finds_whole_noun_phrases(reference):
    text = "I love the optical zoom lens, but it focuses slowly. The cheap battery charger broke."
    rows = reference.terms(
        text, "Digital camera", pattern="keyphrases", chunker="spacy", limit=9, mentions=True
    )
    assert rows["text"] == ["optical zoom lens", "cheap battery charger"]


def test_filters_beat_frequency_on_real_triples(reference, tmp_path):
    with zipfile.ZipFile(GOLD / "reverb-assertions.zip") as archive:
        files = [Path(archive.extract(f"base/base_{part}", tmp_path)) for part in ("test", "valid")]
    precision = {row.method: row.precision_at_30 for row in evaluate_facts(reference, RATINGS, files)}
    assert min(precision[method] for method in ("specific", "basic", "feedback")) > precision["frequency"]
