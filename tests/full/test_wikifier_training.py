import random
import tarfile

import numpy as np
import pytest
import topical_wiki
from dumps import dump

import kg
from kg.algorithms.linking.wikifier import training
from kg.algorithms.linking.wikifier.features import WikiStatistics
from kg.algorithms.linking.wikifier.leave_one_out import LeaveOneOut
from kg.algorithms.linking.wikifier.link_usage import LinkedArticles
from kg.algorithms.linking.wikifier.network import Network
from kg.arrays.ragged import Ragged
from kg.evaluation.linking.holding_out import hold_out
from kg.evaluation.linking.scores import calibration_error
from kg.indexes.articles import SampleSize, sample_articles
from kg.indexes.dictionary import Dictionary, buckets


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The topical wiki as `whole.xml`, split into `rest.xml`, which is loaded in `kb`, and `held.xml`."""
    folder = tmp_path_factory.mktemp("topical")
    (folder / "whole.xml").write_text(
        dump(topical_wiki.pages(700) | {"Category:Notes": "", "N": "#REDIRECT [[Note 0-0]]"})
    )
    hold_out(folder / "whole.xml", folder / "rest.xml", folder / "held.xml", every=7)
    kg.load(folder / "rest.xml", kb=folder / "kb", stores=False).close()
    return folder


def statistics_of(wiki):
    counted = training.count_sample(wiki.knowledge_base.generation, wiki.knowledge_base.catalog)
    return WikiStatistics(wiki.knowledge_base.catalog, wiki.knowledge_base.get(Dictionary), *counted[:2])


def features_of(title, text_wiki, wiki, of_spots):
    """By the place and the title of each candidate of the article's links, or of its spots."""
    [(pages, batch)] = sample_articles(text_wiki.knowledge_base.generation, "en", SampleSize(1000))
    rows = np.flatnonzero(pages == text_wiki.knowledge_base.catalog.require(title))
    linked = LinkedArticles.read(pages[rows], batch.take(rows), text_wiki.knowledge_base.catalog)
    evidence, *_ = training.held_out_features(linked, statistics_of(wiki), 10_000, of_spots=of_spots)
    mentions, titles = (
        evidence.mentions[evidence.lists.owners],
        wiki.knowledge_base.catalog.titles(evidence.pages).to_pylist(),
    )
    keys = zip(mentions.starts, mentions.ends, mentions.is_given, titles, strict=True)
    return {
        key: {name: float(values[row]) for name, values in evidence.features.items()}
        for row, key in enumerate(keys)
    }


@pytest.mark.parametrize("of_spots", [False, True])
def test_an_article_has_the_features_that_it_would_have_if_it_were_not_loaded(
    make_wiki, monkeypatch, of_spots
):
    others = topical_wiki.pages(40)
    own = (
        topical_wiki.article("music", random.Random(1))
        + " See [[Only here]], [[Vega (music)|a plain day]] and [[Mercury (car)|Mercury]]."
    )
    loaded = make_wiki(others | {"Own": own})
    left_out = features_of("Own", loaded, loaded, of_spots)
    monkeypatch.setattr(LeaveOneOut, "of", lambda *_: LeaveOneOut())
    # An empty article in its place keeps the number of articles the same.
    never_loaded = features_of("Own", loaded, make_wiki(others | {"Own": ""}), of_spots)
    assert left_out.keys() == never_loaded.keys()
    assert not {"Only here", "Mercury (car)"} & {title for *_, title in left_out}
    for key, features in left_out.items():
        for name, value in features.items():
            # The weights of the other articles' terms still count this one among those that have a term.
            is_weighed = any(
                word in name
                for word in (
                    "votes",
                    "nearest",
                    "mean",
                    "own text",
                    "relatedness",
                    "context",
                    "otherwise",
                )
            )
            assert value == pytest.approx(never_loaded[key][name], abs=0.15 if is_weighed else 1e-4), (
                key,
                name,
            )


def test_the_network_learns_what_no_prior_knows_and_is_calibrated():
    seeded = np.random.default_rng(0)
    lists = Ragged(seeded.integers(1, 4, 16_000))
    features = seeded.normal(5, 3, (lists.sizes.sum(), 1)).astype(np.float32)
    truth = Network().probabilities(lists, np.abs(features - 5) - 2)
    lots, reached = lists.repeat(seeded.random(len(lists.sizes))), np.cumsum(truth)
    reached -= lists.repeat((reached - truth)[lists.firsts])
    is_right = (reached - truth <= lots) & (lots < reached)
    inputs = np.column_stack([features, np.zeros_like(features)])
    found = Network.fit(lists, inputs, is_right).probabilities(lists, inputs)
    assert np.abs(found - truth).mean() < 0.03
    assert calibration_error(found, is_right) < 0.02


@pytest.mark.parametrize("count", [0, 1, 2, 63, 64, 3000])
def test_buckets_answer_as_bisection_does(count, monkeypatch):
    monkeypatch.setattr(buckets, "_BUCKETS_AT_ONCE", 16)
    drawn = np.random.default_rng(count).integers(0, 2**64, count + 200, np.uint64)
    keys = np.append(np.unique(drawn[:count]), buckets.LAST_KEY)
    asked = np.concatenate([drawn, keys, keys + np.uint64(1), keys - np.uint64(1)])
    starts = np.concatenate([*buckets.bucket_starts(keys)])
    assert buckets.first_not_below(keys, starts, asked).tolist() == np.searchsorted(keys, asked).tolist()


def test_the_sample_is_bounded(folder, monkeypatch):
    monkeypatch.setattr(training, "SAMPLE", SampleSize(articles=1000, links=100))
    with kg.open(folder / "kb") as wiki:
        assert len(statistics_of(wiki).articles.pages) == 200


def test_holding_out_takes_articles_by_their_id(folder, load):
    held, rest = load(folder / "held.xml").info(), load(folder / "rest.xml").info()
    assert (held.articles, rest.articles) == (712 // 7, 712 - 712 // 7)
    assert "<title>N</title>" in (folder / "rest.xml").read_text()


def test_holding_out_overwrites_nothing(folder, command, tmp_path):
    assert "two new files" in command.error(
        "evaluate", "hold-out", folder / "whole.xml", folder / "rest.xml", tmp_path / "new.xml"
    )
    assert "not an XML dump" in command.error(
        "evaluate", "hold-out", folder, tmp_path / "a.xml", tmp_path / "b.xml"
    )
    assert list(tmp_path.iterdir()) == []


def test_the_trained_wikifier_beats_the_commonest_sense(folder, command):
    commonest, wikifier, _, of_all = command.json(
        "evaluate", "disambiguation", folder / "held.xml", "--kb", folder / "kb"
    )
    assert (commonest["links"], commonest["count"]) == ("ambiguous", 3 * (712 // 7))
    assert commonest["accuracy"] < 0.65
    assert wikifier["accuracy"] > 0.98
    assert wikifier["fewer_errors"] > 0.9
    assert of_all["calibration_error"] < 0.05


def test_it_does_so_with_no_mentions_given(folder, command):
    rows = command.json("evaluate", "linking", folder / "held.xml", "--kb", folder / "kb")
    f1 = {(row["unit"], row["method"], row["at"]): row["f1"] for row in rows}
    for unit in ("pages", "mentions"):
        assert (
            f1[unit, "wikifier", "default"]
            > 0.95
            > f1[unit, "commonest", "best"]
            >= f1[unit, "commonest", "default"]
        )


def test_grounder_is_scored_beside_its_parts(folder, command):
    arguments = "evaluate", "grounder", folder / "held.xml", "--kb", folder / "kb"
    accuracy = {
        row["method"]: row["accuracy"] for row in command.json(*arguments) if row["links"] == "to articles"
    }
    assert accuracy["grounder"] > max(accuracy["prior"], accuracy["cosine"])
    curve = command.json(*arguments, "--curve")
    assert [row["recall"] for row in curve] == pytest.approx(np.arange(1, 11) / 10)
    assert (curve[0]["grounder"], curve[-1]["prior"]) == (1, None)


def test_loaded_articles_are_not_scored(folder, command):
    assert "kg evaluate hold-out" in command.error(
        "evaluate", "linking", folder / "rest.xml", "--kb", folder / "kb"
    )
    held, whole = (
        command("evaluate", "disambiguation", folder / name, "--kb", folder / "kb")
        for name in ("held.xml", "whole.xml")
    )
    assert whole.stdout == held.stdout
    assert f"Left out: {712 - 712 // 7} articles" in whole.stderr


def write_corpus(folder, annotations):
    folder.mkdir()
    (folder / "1.en.txt").write_text("😀 Oslo, Paris, Zzyzx and Qwert.", encoding="utf-8")
    listed = "".join(
        f"<annotation><wikiName>{title}</wikiName><offset>{start}</offset><length>{length}</length></annotation>"
        for title, start, length in annotations
    )
    (folder / "gold.xml").write_text(
        f'<all><document docName="1.en.txt">{listed}</document><document docName="2.fr.txt"/></all>'
    )
    return folder


def test_a_corpus_is_scored_from_a_folder_or_an_archive(example, command, tmp_path):
    corpus = write_corpus(
        tmp_path / "corpus", [("Christiania", 2, 4), ("Zzyzx, California", 15, 5), ("NIL", 25, 5)]
    )
    with tarfile.open(tmp_path / "corpus.tar.gz", "w:gz") as archive:
        archive.add(corpus, "deep/corpus")
    rows, packed = (
        command.json("evaluate", "linking", path, "--kb", example.folder)
        for path in (corpus, tmp_path / "corpus.tar.gz")
    )
    assert rows == packed
    assert {(row["precision"], row["recall"]) for row in rows if row["at"] == "default"} == {(0.5, 0.5)}


def test_a_faulty_corpus_is_refused(example, command, tmp_path):
    (tmp_path / "cut.tar").write_text("no archive")
    faults = {
        write_corpus(tmp_path / "beyond", [("Oslo", 30, 40)]): "no span of 40 at 30",
        write_corpus(tmp_path / "nil", [("NIL", 2, 4)]): "has no link",
        tmp_path / "cut.tar": "no tar archive",
        tmp_path / "none.xml": "does not exist",
    }
    for path, message in faults.items():
        assert message in command.error("evaluate", "linking", path, "--kb", example.folder)
