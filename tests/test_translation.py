import csv
import math

import numpy as np
import pyarrow.parquet as pq
import pytest
from dumps import dump
from sklearn.svm import SVC

import kg
from kg.algorithms.translation.candidates import FEATURES, mirrored
from kg.algorithms.translation.training import train

ENGLISH = {
    "Car": "[[fr:Voiture (véhicule)]] [[de:Auto]]",
    "Automobile": "#REDIRECT [[Car]]",
    "Motorcar": "#REDIRECT [[Car]]",
    "Road": "[[car]] [[Car]] [[car]] [[automobile]] [[automobile]] [[Automobile|driving]] [[Car|driving]] "
    "[[Car|Automobile]] [[wheel]] [[Wheel|rim]] [[fr:Route]]",
}
FRENCH = {
    "Voiture (véhicule)": "",
    "Bagnole": "#REDIRECTION [[Voiture (véhicule)]]",
    "Roue": "[[en:Wheel]] [[Voiture (véhicule)|voiture]] [[bagnole]] [[Bagnole|caisse]] [[Bagnole|caisse]] "
    "[[Route|chemin]]",
}
CAR = [0, 0, 0, math.log(4), 3 / 8]
VOITURE = [0, 0, 0, math.log(2), 1 / 4]
EXPECTED = {
    ("Car", "Voiture"): [1, *VOITURE, 0, *CAR],
    ("Car", "bagnole"): [0, 1, math.log(4), 3 / 4, math.log(2), 1 / 4, 1, *CAR],
    ("Car", "caisse"): [0, 0, 0, 0, math.log(3), 2 / 4, 1, *CAR],
    ("automobile", "Voiture"): [0, *VOITURE, -1, 1, math.log(4), 3 / 8, math.log(4), 3 / 8],
    ("driving", "Voiture"): [0, *VOITURE, -1, 0, 0, 0, math.log(3), 2 / 8],
    ("Motorcar", "Voiture"): [0, *VOITURE, -1, 0, 0, 0, 0, 0],
}


def load_both(folder, english, french):
    paths = [folder / "en.xml", folder / "fr.xml"]
    for path, pages in zip(paths, (english, french), strict=True):
        path.write_text(dump(pages, lang=path.stem), encoding="utf-8")
    return kg.load(paths, kb=folder / "kb", stores=False)


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    with load_both(tmp_path_factory.mktemp("cars"), ENGLISH, FRENCH) as wiki:
        yield wiki


@pytest.fixture(scope="module")
def candidates(wiki):
    path = wiki.translations("fr").export(wiki.folder.parent / "all.parquet", threshold=0, features=True)
    return {(row["source"], row["target"]): row for row in pq.read_table(path).to_pylist()}


@pytest.mark.parametrize(("number", "name"), list(enumerate(FEATURES)))
def test_feature(candidates, number, name):
    expected = {pair: values[number] for pair, values in EXPECTED.items()}
    assert {pair: candidates[pair][name] for pair in EXPECTED} == pytest.approx(expected)
    assert len(set(expected.values())) > 1


def test_candidates_take_in_red_links_on_both_sides(candidates):
    by_red_links = {("Wheel", "Roue"), ("rim", "Roue"), ("Road", "Route"), ("Road", "chemin")}
    assert set(candidates) == {*EXPECTED, *by_red_links}


def test_the_opposite_direction_has_the_mirrored_features(wiki):
    with kg.open(wiki.folder, lang="fr") as french:
        for (source, target), values in EXPECTED.items():
            rows = french.translate(target, "en", threshold=0, features=True)
            [row] = [row for row in rows if row.text == source]
            assert [row[name] for name in FEATURES] == pytest.approx(mirrored(np.array([values]))[0])


def test_untrained_the_language_link_leads_and_weak_anchors_are_left_out(wiki):
    assert wiki.translate("car", "fr")["text"] == ["Voiture", "bagnole"]
    assert wiki.translate("Car", "fr", threshold=0)["text"] == ["Voiture", "bagnole", "caisse"]
    assert wiki.translate("ROADS", "FR")["text"] == ["Route"]


def test_the_best_candidate_is_shown_however_weak_unless_a_threshold_is_given(wiki):
    [row] = wiki.translate("motorcar", "fr")
    assert (row.text, row.title, row.probability < 0.5) == ("Voiture", "Voiture (véhicule)", True)
    assert not wiki.translate("motorcar", "fr", threshold=0.5)


def test_a_language_that_is_not_loaded_gives_its_titles(wiki):
    assert wiki.translate("automobile", "de")["text"] == ["Auto"]


def test_mistakes_get_messages(wiki, command):
    kb = ("--kb", wiki.folder)
    for text in ("zzyzx", "", "?"):
        assert command.json("translate", text, "--to", "fr", *kb) == []
    assert "Most lead to: fr, de" in command.error("translate", "car", "--to", "French", *kb)
    assert "--lang" in command.error("translate", "voiture", "--to", "en", *kb)
    with pytest.raises(kg.KgError, match="from 0 to 1"):
        wiki.translate("car", "fr", threshold=50)


def test_a_sample_follows_its_seed(wiki, candidates):
    def drawn(size, seed):
        return [(row.source, row.target) for row in wiki.translations("fr").sample(size, seed=seed)]

    assert sorted(drawn(100, 0)) == sorted(candidates)
    assert drawn(4, 1) == drawn(100, 1)[:4] != drawn(4, -2)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            "car,voiture,yes\nCar,caisse,no\ncat,chat,yes\nrim,roue,",
            "1 right and 1 wrong .* and 1 that are none",
        ),
        ("car,voiture,perhaps", "Write yes or no"),
        ("car,voiture,1\nCar,Voiture,0", "both yes and no"),
        ("", "0 right and 0 wrong"),
    ],
)
def test_faulty_labels_train_nothing(wiki, tmp_path, rows, cause):
    (tmp_path / "labels.csv").write_text(f"source,target,correct\n{rows}\n")
    with pytest.raises(kg.InputError, match=cause):
        wiki.translations("fr").train(tmp_path / "labels.csv")
    assert not (wiki.folder / "work").exists()


def test_training_overrules_the_default_until_it_is_forgotten(tmp_path, command, write_dump, load):
    """Here the rare anchors are the right ones, as no default could know."""
    english = {f"Thing {n}": f"[[fr:Chose {n}]]" for n in range(6)}
    french = {f"Chose {n}": f"[[Chose {n}|rare {n}]]" + f" [[Chose {n}|ici {n}]]" * 9 for n in range(6)}
    labels = tmp_path / "labels.csv"
    with load_both(tmp_path, english, french) as wiki, labels.open("w", newline="") as file:
        drawn = [row for row in wiki.translations("fr").sample() if row.source != "Thing 0"]
        rows = [(row.source, row.target, not row.target.startswith("ici")) for row in drawn]
        csv.writer(file).writerows([("source", "target", "correct"), *rows])
    options = ("--to", "fr", "--kb", tmp_path / "kb")

    def accepted():
        return {row["text"] for row in command.json("translate", "thing 0", *options)}

    scores = {row["method"]: row["f1"] for row in command.json("evaluate", "translation", labels, *options)}
    assert scores == pytest.approx(
        {"all-candidates": 0.8, "language-links": 2 / 3, "untrained": 0.5, "svm": 1}
    )
    assert accepted() == {"Chose 0", "ici 0"}
    assert command.json("translations", "train", labels, *options) == [
        {"right": 10, "wrong": 5, "left_out": 0}
    ]
    load(write_dump({"Another": ""}), kb=tmp_path / "kb")
    assert accepted() == {"Chose 0", "rare 0"}
    with kg.open(tmp_path / "kb", lang="fr") as opposite:
        assert [len(opposite.translate(text, "en", threshold=0.5)) for text in ("rare 0", "ici 0")] == [1, 0]
    [model] = (tmp_path / "kb" / "work").rglob("*.json")
    model.write_text(model.read_text().replace('"scales":[', '"scales":[1,'))
    assert "is damaged" in command.error("translate", "thing 0", *options)
    command("translations", "forget", *options)
    assert accepted() == {"Chose 0", "ici 0"}


def test_the_stored_numbers_rank_as_the_library_does():
    chance = np.random.default_rng(0)
    features = chance.normal(size=(80, len(FEATURES)))
    labels = features[:, 0] + chance.normal(size=80) / 2 > 0
    svm = train(features, labels)
    scaled = features * svm.scales
    machines = [SVC(C=c, gamma=svm.gamma, class_weight="balanced").fit(scaled, labels) for c in (0.5, 4, 32)]
    assert np.argsort(svm(features)).tolist() in [
        np.argsort(machine.decision_function(scaled)).tolist() for machine in machines
    ]
