import shutil

import pytest

import kg
from kg.tasks import NotAllowedError, Tasks
from kg.work.decisions import Suggestion, decisions, record, recorded
from kg.work.review_file import writing

BIRTH_PLACE = "property:en:infoboxscientist/birthPlace>"


@pytest.fixture(scope="module")
def enriched(example, tmp_path_factory):
    folder = tmp_path_factory.mktemp("enriched") / "kb"
    shutil.copytree(example.folder, folder, ignore=shutil.ignore_patterns("graph*", "rdf*"))
    with kg.open(folder) as wiki:
        wiki.enrich_dbpedia(count=5)
        wiki.tasks.fill("ranges", limit=100)
    return folder


@pytest.fixture
def wiki(enriched, tmp_path):
    shutil.copytree(enriched, tmp_path / "kb")
    with kg.open(tmp_path / "kb") as wiki:
        yield wiki


def task_about(wiki, *words):
    [task] = [row.id for row in wiki.tasks.list() if all(word in row.text for word in words)]
    return task


def exported(wiki):
    return wiki.export(wiki.folder.parent / "out.nt", source="dbpedia-en").read_text("utf-8")


def classes(rows):
    return {(row.template, row.key): row["class"] for row in rows}


def test_a_rejected_range_is_gone_from_the_next_export_until_that_is_taken_back(wiki):
    before = exported(wiki)
    assert BIRTH_PLACE in before
    task = task_about(wiki, "birth_place")
    assert Tasks(wiki, "bob").reject(task).decision == "rejected"
    after = exported(wiki)
    assert BIRTH_PLACE not in after
    assert "infoboxriver/mouth>" in after, "It is learned again with the same thresholds"
    generation = wiki.knowledge_base.manifest.generation
    assert BIRTH_PLACE not in exported(wiki)
    assert wiki.knowledge_base.manifest.generation == generation
    wiki.tasks.reopen(task)
    assert sorted(exported(wiki).splitlines()) == sorted(before.splitlines())


def test_decisions_overrule_the_next_enrichment(wiki):
    wiki.tasks.reject(task_about(wiki, "“family”"), correct="MISC")
    wiki.tasks.confirm(task_about(wiki, "“mouth”"))
    wiki.tasks.confirm(task_about(wiki, "“capital”"))
    wiki.tasks.reject(task_about(wiki, "articles with Infobox university"))
    rows = wiki.enrich_dbpedia()
    learned = classes(rows)
    assert (learned["Speciesbox", "family"], learned["Infobox river", "mouth"]) == ("MISC", "LOC")
    assert len(learned) == len(rows)
    assert [row.share is None for row in rows if row.key in ("capital", "mouth")] == [False, True]
    assert ("Infobox university", None) not in learned
    assert ("Infobox university", None) in classes(wiki.infobox_mappings(reviewed=False))
    assert "speciesbox/family> <http://www.w3.org/2000/01/rdf-schema#range> <urn:wiki-kg:Misc" in exported(
        wiki
    )


def test_the_queue_starts_with_the_most_doubtful_and_repeats_nothing(wiki):
    queued = wiki.tasks.list(kind="review")
    assert queued["score"] == sorted(queued["score"])
    wiki.tasks.reject(queued[0].id)
    wiki.tasks.done(queued[1].id)
    wiki.tasks.remove(queued[2].id)
    assert Tasks(wiki, "bob").fill("ranges")["text"] == [queued[2].text]


def test_a_decision_is_made_once_and_outlasts_the_removal_of_its_parent(wiki):
    ann, bob = Tasks(wiki, "ann"), Tasks(wiki, "bob")
    parent = ann.add("Review French").id
    first, second = ann.fill("translations", to="fr", limit=2, parent=parent)["id"]
    bob.accept(second)
    with pytest.raises(NotAllowedError):
        Tasks(wiki, "eve").confirm(second)
    bob.confirm(first)
    with pytest.raises(NotAllowedError):
        ann.reject(first)
    with pytest.raises(kg.KgError, match="holds a decision"):
        ann.remove(first)
    assert ann.remove(parent) == 2
    assert (ann.show(first).decision, ann.show(first).parent) == ("confirmed", None)


def test_a_bystander_cannot_take_a_decision_back(wiki):
    bob, eve = Tasks(wiki, "bob"), Tasks(wiki, "eve")
    decided, skipped = wiki.tasks.list()["id"][:2]
    for undoer in (bob, wiki.tasks):
        bob.reject(decided)
        with pytest.raises(NotAllowedError, match="the one who decided"):
            eve.reopen(decided)
        assert undoer.reopen(decided).decision is None
    assert eve.reopen(bob.done(skipped).id).status == "open"


def test_a_refused_correction_decides_nothing(wiki):
    task = task_about(wiki, "birth_place")
    for correct, cause in [("Place", "one of PER"), ("LOC", "Confirm it instead")]:
        with pytest.raises(kg.KgError, match=cause):
            wiki.tasks.reject(task, correct)
    assert (wiki.tasks.show(task).status, recorded(wiki.knowledge_base.generation, "range", wiki.lang)) == (
        "open",
        [],
    )


def test_reviewed_translations_win_in_both_directions(wiki, tmp_path):
    wiki.tasks.fill("translations", to="fr", limit=1000)
    wiki.tasks.reject(task_about(wiki, "“Tiger” in en “Tigre”"), correct="Grand chat rayé")
    wiki.tasks.confirm(task_about(wiki, "“Panthera tigris” in en “Tigre”"))
    assert [(row.text, row.probability) for row in wiki.translate("tiger", "fr")] == [("Grand chat rayé", 1)]
    with kg.open(wiki.folder, lang="fr") as french:
        assert french.translate("tigre", "en")["text"] == ["Panthera tigris"]
    pairs = wiki.translations("fr").export(tmp_path / "all.tsv").read_text("utf-8")
    assert "\nTiger\tGrand chat rayé\t1" in pairs
    assert "\nTiger\tTigre\t" not in pairs


def test_reviewed_translations_are_training_data(wiki, command):
    arguments = ("translations", "train", "--to", "fr", "--kb", wiki.folder)
    assert "review queue has 0 right" in command.error(*arguments)
    queued = sorted(wiki.tasks.fill("translations", to="fr", limit=1000), key=lambda row: row.score)
    for wrong, right in zip(queued[:5], queued[-5:], strict=True):
        wiki.tasks.reject(wrong.id)
        wiki.tasks.confirm(right.id)
    assert command.json(*arguments) == [{"right": 5, "wrong": 5, "left_out": 0}]


def test_a_reviewed_match_wins_when_the_table_has_grown_and_moved(wiki, tmp_path, command):
    (tmp_path / "a.csv").write_text("name,note\nMercury,shiny\nWarsaw,big\nParis,old\n")
    command("tasks", "fill", "matches", tmp_path / "a.csv", "--name", "name", "--kb", wiki.folder)
    mercury = wiki.tasks.show(task_about(wiki, "row “Mercury”"))
    [other, *_] = sorted({"Mercury (planet)", "Mercury (element)"} - {mercury.title})
    wiki.tasks.reject(mercury.id, correct=other.replace(" ", "_"))
    wiki.tasks.reject(task_about(wiki, "row “Warsaw”"))
    (tmp_path / "b.csv").write_text("name,note\nParis,old\nTiger,\nWarsaw,big\nMercury,shiny\n")
    *_, warsaw, corrected = wiki.match(tmp_path / "b.csv", name="name")["title"]
    assert (warsaw != "Warsaw", corrected) == (True, other)
    again = wiki.tasks.fill("matches", tmp_path / "b.csv", name="name")["title"]
    assert not {"Paris", "Warsaw", mercury.title, other} & set(again)


def test_rated_facts_train_the_ranking(wiki):
    with pytest.raises(kg.KgError):
        wiki.facts.rank(about="Marie Curie", method="feedback")
    for title in ("Marie Curie", "Warsaw", "Poland"):
        wiki.tasks.fill("facts", about=title, limit=4)
    for task in wiki.tasks.list(kind="fact")["id"]:
        (wiki.tasks.confirm if task % 2 else wiki.tasks.reject)(task)
    assert wiki.facts.rank(about="Marie Curie", method="feedback") == wiki.facts.rank(about="Marie Curie")


def test_reviews_correct_an_ontology_s_mapping(wiki, tmp_path):
    labels = {"tiger": "tiger", "tigris": "tiger", "leopard": "leopard", "mercury": "mercury"}
    (path := tmp_path / "cats.ttl").write_text(
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n"
        + "".join(
            f'<urn:cats:{name}> a skos:Concept ; skos:prefLabel "{label}" .\n'
            for name, label in labels.items()
        )
    )
    queued = wiki.tasks.fill("ontology", path, limit=100)
    assert set(queued["kind"]) == {"mapping", "duplicate", "missing"}
    missing = next(task for task in queued if task.kind == "missing")
    wiki.tasks.reject(missing.id)
    wiki.tasks.reject(task_about(wiki, "concepts “tiger”"))
    wiki.tasks.reject(task_about(wiki, "concept “leopard”"), correct="Warsaw")
    mapping = wiki.ontology.map(path, store=False)
    assert {row.concept: row.title for row in mapping.matches}["urn:cats:leopard"] == "Warsaw"
    assert (len(mapping.duplicates), missing.title in mapping.missing["title"]) == (0, False)
    assert "mapping" not in wiki.tasks.fill("ontology", path, limit=100)["kind"]


def test_a_correction_that_is_queued_is_confirmed_in_its_own_task(wiki):
    wiki.tasks.fill("translations", to="fr", limit=1000)
    with kg.open(wiki.folder, lang="fr") as french:
        french.tasks.fill("translations", to="en", limit=1000)
    wrong, right = (task_about(wiki, f"“Tigre” in fr “{term}”") for term in ("tigers", "Tiger"))
    wiki.tasks.reject(wrong, correct="Tiger")
    wiki.tasks.reopen(wrong)
    assert [wiki.tasks.show(task).decision for task in (wrong, right)] == [None, "confirmed"]


def test_decisions_follow_renamed_pages(write_dump, load):
    first = load(write_dump({"Mercury": "A planet.", "Vulcan": "A guess."}))
    with writing(first.knowledge_base.generation.folder) as transaction:
        for title in ("Mercury", "Vulcan"):
            record(transaction, Suggestion("mapping", "en", ("urn:x",), "", title, 1), True, "ann")
    moved = write_dump({"Mercury (planet)": "A planet.", "Mercury": "#REDIRECT [[Mercury (planet)]]"})
    second = load(moved, kb=first.folder, replace=True)
    [kept] = decisions(second.knowledge_base.generation, second.knowledge_base.catalog, "mapping")
    assert (kept.title, kept.by, kept.accepted) == ("Mercury (planet)", "ann", True)


def test_what_was_decided_on_the_example_wiki_goes_with_it(wiki, write_dump, load):
    range_ = task_about(wiki, "birth_place")
    queued = sorted(wiki.tasks.fill("translations", to="fr", limit=1000), key=lambda row: row.score)
    for wrong, right in zip(queued[:5], queued[-5:], strict=True):
        wiki.tasks.reject(wrong.id)
        wiki.tasks.confirm(right.id)
    wiki.tasks.reject(task_about(wiki, "“Tiger” in en “Tigre”"), correct="Grand chat")
    wiki.translations("fr").train()
    wiki.tasks.add("Load the real dumps")
    dumps = [write_dump({"Tiger": "A cat. [[fr:Tigre]]"}), write_dump({"Tigre": "Un chat."}, lang="fr")]
    real, fresh = load(dumps, kb=wiki.folder), load(dumps)
    assert real.translate("Tiger", "fr") == fresh.translate("Tiger", "fr")
    assert real.tasks.list()["text"] == ["Load the real dumps"]
    with pytest.raises(kg.KgError, match="has been replaced"):
        real.tasks.reject(range_)
    [again] = real.tasks.fill("translations", to="fr")
    real.tasks.confirm(again.id)
    assert [(row.text, row.probability) for row in real.translate("Tiger", "fr")] == [("Tigre", 1)]
    assert wiki.translate("Tiger", "fr")[0].text == "Grand chat", "It still shows the example"
