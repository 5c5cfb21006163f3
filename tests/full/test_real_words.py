from pathlib import Path

import pyarrow.parquet as pq
import pytest
from plain_dictionary import assert_equals_plain_count
from shared_data import DUMPS

import kg
from kg.evaluation.translation import evaluate_translation

LABELS = Path(__file__).parents[2] / "benchmarks" / "labels" / "translation-fr-en.tsv"


def test_the_dictionary_equals_a_plain_count(ltgwiki):
    titles = ltgwiki.cypher("MATCH (a:Article) RETURN a.title AS title")["title"]
    assert assert_equals_plain_count(ltgwiki, titles) > 5000


def test_exported_probabilities_sum_to_one_in_both_directions(reference, tmp_path):
    table = pq.read_table(reference.dictionary.export(tmp_path / "names.parquet"))
    for key, probability in (("text", "sense_probability"), ("title", "name_probability")):
        sums = table.group_by(key).aggregate([(probability, "sum"), ("count", "sum")])
        assert sums[f"{probability}_sum"].to_numpy() == pytest.approx(
            1.0 * (sums["count_sum"].to_numpy() > 0)
        )


def test_search_finds_an_article_by_title_and_by_description(reference):
    assert reference.search("united states")[0].title == "United States"
    assert "Tiger" in reference.search("largest cat stripes", limit=3)["title"]
    assert reference.search("albert einstien", complete=True)[0].title == "Albert Einstein"


def test_translation_keeps_its_scores(tmp_path):
    dumps = [DUMPS / "frwiki-sample.xml.bz2", DUMPS / "enwiki-sample"]
    kg.load(dumps, kb=tmp_path / "kb", stores=False).close()
    with kg.open(tmp_path / "kb", lang="fr") as wiki:
        rows = {row.method: row for row in evaluate_translation(wiki, LABELS, "en")}
    assert rows["svm"].pairs > 490
    assert min(rows["svm"].f1, rows["untrained"].f1) > 0.89 > rows["all-candidates"].f1
