"""Keys that no mapping reads get properties from those that editors mapped, and give facts."""

import pytest
from learned_wikis import learn, said, write_mappings
from mapped_wikis import ONTOLOGY, call, field, stated, template
from shared_data import DATA

INTERVAL = call(
    "DateIntervalMapping",
    templateProperty="active",
    startDateOntologyProperty="activeYearsStartYear",
    endDateOntologyProperty="activeYearsEndYear",
)
MAPPINGS = {
    "Infobox writer": template(
        "Writer",
        field("name", "foaf:name"),
        field("home_town", "birthPlace"),
        field("height_m", "height", unit="metre"),
        INTERVAL,
        field("prizes", "award"),
        call(
            "GeocoordinatesMapping", latitudeDegrees="latd", latitudeMinutes="latm", longitudeDegrees="lond"
        ),
    ),
    "Infobox film": template("Film", field("name", "foaf:name")),
}
PAGES = {
    "Ann": call("Infobox writer", name="Ann", home_town="[[Oslo]]", death_date="3 May 1990"),
    "Bo": call("Infobox writer", name="Bo", home_town="[[Rome]]", death_date="4 May 1991"),
    "Cy": call(
        "Infobox runner", name="Cy", hometown="[[Oslo]]", height_cm=180, active="1990–1995", colour="red"
    ),
    "Di": call(
        "Infobox runner", name="Di", hometown="[[Rome]]", height_cm=170, active="1980–1985", colour="tan"
    ),
    "Run": call("Infobox film", name="Run") + call("Infobox runner", name="Ed", hometown="[[Bern]]"),
}
RUNNER = said("class", "Infobox runner", "dbo:Athlete")
HEIGHT = said("property", "Infobox runner", "height_cm", "dbo:height")


@pytest.fixture
def folder(tmp_path, write_dump, load):
    load(write_dump(PAGES), *write_mappings(tmp_path, MAPPINGS), kb=tmp_path / "kb")
    return tmp_path / "kb"


def test_keys_get_the_properties_of_their_namesakes_or_of_their_names(folder):
    learned = learn(folder, RUNNER)
    assert learned.stated("property", "template", "key", "property") == {
        ("Infobox runner", "name", "name"),
        ("Infobox runner", "hometown", "birthPlace"),
        ("Infobox runner", "active", "activeYearsStartYear"),
        ("Infobox writer", "death_date", "deathDate"),
    }
    assert {
        ("Cy", "birthPlace", "Oslo"),
        ("Cy", "activeYearsEndYear", "1995"),
        ("Ann", "deathDate", "1990-05-03"),
    } <= learned.facts


def test_no_fact_repeats_a_mapped_one_or_is_of_a_second_infobox(folder):
    facts = learn(folder, RUNNER).facts
    assert {(subject, name) for subject, name, _ in facts if subject not in ("Cy", "Di")} == {
        ("Ann", "deathDate"),
        ("Bo", "deathDate"),
    }


def test_decisions_count_and_a_key_may_name_its_unit(folder):
    rejected = said("property", "Infobox runner", "hometown", "dbo:birthPlace", accepted=False)
    facts = learn(folder, RUNNER, HEIGHT, rejected).facts
    assert ("Cy", "height", "1.8") in facts
    assert "birthPlace" not in {name for _, name, _ in facts}


def test_keys_that_work_together_are_proposed_together_and_remarks_are_no_facts(tmp_path, write_dump, load):
    fields = {"latd": 59, "latm": 30, "lond": 10, "prizes": "[[Gold Cup]] (1990)<br>Won it in [[Oslo]]"}
    pages = {name: call("Infobox runner", name=f"Sir<br>{name}", **fields) for name in ("Cy", "Di")}
    load(write_dump(PAGES | pages), *write_mappings(tmp_path, MAPPINGS), kb=tmp_path / "kb")
    learned = learn(tmp_path / "kb", RUNNER)
    assert {(name, value) for subject, name, value in learned.facts if subject == "Cy"} == {
        ("award", "Gold_Cup"),
        ("point", "59.5 10.0"),
        ("lat", "59.5"),
        ("long", "10.0"),
    }
    assert "latitudeMinutes = latm" in learned.mappings.partition("Infobox runner")[2]


def test_captions_layout_switches_placeholders_and_clips_give_no_facts(tmp_path, write_dump, load):
    fields = {
        "postal_code_type": "ZIP code",
        "image": "No picture yet.png",
        "image_size": 250,
        "motto": "Onward<sup>2</sup>",
        "abandoned": "abandoned",
    }
    clip = call("Listen", filename="Bells.ogg", format="[[Ogg]]")
    pages = {
        name: call("Infobox hamlet", postal_code=code, **fields) + clip
        for name, code in (("Ely", "E1"), ("Rye", "R2"), ("Wye", "W3"))
    } | {"Ann": call("Infobox writer", name="Ann")}
    files = DATA / "dbpedia" / "ontology.owl.bz2", DATA / "dbpedia" / "mappings" / "Mapping_en.xml.bz2"
    load(write_dump(pages), *files, kb=tmp_path / "kb")
    confirmed = {"image": "foaf:depiction", "image_size": "dbo:imageSize", "motto": "dbo:motto"}
    confirmed["abandoned"] = "dbo:status"
    learned = learn(
        tmp_path / "kb",
        said("class", "Infobox hamlet", "dbo:Settlement"),
        *(said("property", "Infobox hamlet", *pair) for pair in confirmed.items()),
    )
    assert {row["key"] for row in learned.findings if row["kind"] == "property"} == {
        "postal_code",
        *confirmed,
    }
    assert {(name, value) for subject, name, value in learned.facts if subject == "Ely"} == {
        ("postalCode", "E1")
    }


def test_proposed_mappings_load_and_keep_the_old_rules(folder, tmp_path, load):
    (tmp_path / "proposed.txt").write_text(learn(folder, RUNNER).mappings)
    found = {(subject, name) for subject, name, _ in stated(load(tmp_path / "proposed.txt", kb=folder))}
    assert {("Ann", "birthPlace"), ("Ann", "deathDate"), ("Cy", "birthPlace")} <= found


def test_a_mapped_wiki_teaches_one_in_another_language(folder, write_dump, load):
    pages = {
        name: call("Infobox Auteur", berceau=f"[[{town}]]", **{"date de naissance": "3 mai 1900"}) + link
        for name, town, link in [("Anne", "Oslo", "[[en:Ann]]"), ("Beau", "Rome", "[[en:Bo]]")]
    }
    load(write_dump(pages, lang="fr"), kb=folder)
    learned = learn(folder, said("class", "Infobox Auteur", "dbo:Writer", lang="fr"), lang="fr")
    assert {("Anne", "birthPlace", "Oslo"), ("Anne", "birthDate", "1900-05-03")} <= learned.facts


def test_a_language_link_translates_a_key(folder, write_dump, load):
    pages = {name: call("Infobox Auteur", patrie="[[Bern]]") for name in ("Anne", "Beau")}
    load(write_dump(pages | {"Patrie": "Un lieu. [[en:Home town]]"}, lang="fr"), kb=folder)
    learned = learn(folder, said("class", "Infobox Auteur", "dbo:Writer", lang="fr"), lang="fr")
    assert ("Anne", "birthPlace", "Bern") in learned.facts


def test_with_no_mappings_the_facts_of_dbpedias_files_teach(tmp_path, write_dump, load):
    towns = {"Ann": "Oslo", "Bo": "Rome"}
    pages = {name: call("Infobox writer", cradle=f"[[{town}]]") for name, town in towns.items()}
    facts = "".join(f"dbr:{name} a :Writer ; :birthPlace dbr:{town} .\n" for name, town in towns.items())
    (tmp_path / "facts.ttl").write_text(f"{ONTOLOGY}@prefix dbr: <http://dbpedia.org/resource/> .\n{facts}")
    load(write_dump(pages), tmp_path / "facts.ttl", kb=tmp_path / "kb")
    learned = learn(tmp_path / "kb")
    assert (learned.stated("property", "key", "property"), learned.facts) == (
        {("cradle", "birthPlace")},
        set(),
    )


def test_dbpedias_mappings_train_the_classifier_though_few_of_their_keys_are_used(tmp_path, write_dump, load):
    pages = {
        name: call("Infobox stilt walker", place_of_birth=f"[[{town}]]", spouses="[[Al]]", stilt_trim="tan")
        for name, town in (("Cy", "Oslo"), ("Di", "Rome"))
    } | {"Ann": call("Infobox writer", name="Ann")}
    files = DATA / "dbpedia" / "ontology.owl.bz2", DATA / "dbpedia" / "mappings" / "Mapping_en.xml.bz2"
    load(write_dump(pages), *files, kb=tmp_path / "kb")
    learned = learn(tmp_path / "kb", said("class", "Infobox stilt walker", "dbo:Athlete"))
    assert learned.stated("property", "key", "property") == {
        ("place_of_birth", "birthPlace"),
        ("spouses", "spouse"),
    }
