"""Facts are held against the ontology, which gives likely errors and finer ranges and domains."""

import pytest
from dumps import dump
from learned_wikis import learn, said, write_mappings
from mapped_wikis import call, field, template

import kg

MAPPINGS = {
    "Infobox writer": template(
        "Writer",
        field("born", "birthDate"),
        field("died", "deathDate"),
        field("town", "birthPlace"),
        field("height", "height", unit="metre"),
        field("known", "knownFor"),
        field("land", "country"),
        field("stop", "station"),
    ),
    "Infobox city": template("City"),
    "Infobox film": template("Film"),
}


def writer(number, **odd):
    usual = {
        "born": f"3 May {1900 + number}",
        "died": f"3 May {1960 + number + number % 7}",
        "town": f"[[City {number}]]",
        "height": 1.6 + number / 100,
        "known": f"[[Film {number}]]",
        "land": f"[[City {number}]]",
        "stop": f"[[City {number}]]",
    }
    return call("Infobox writer", **usual | odd)


PAGES = {
    **{f"Writer {number}": writer(number) for number in range(40)},
    **{f"City {number}": call("Infobox city", size="large") for number in range(40)},
    **{f"Film {number}": call("Infobox film", size="long") for number in range(40)},
    "Giant": writer(1, height=180),
    "Ghost": writer(2, died="3 May 1096"),
    "Star": writer(3, town="[[Film 3]]", stop="[[Nowhere]]"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checks")
    (folder / "dump.xml").write_text(dump(PAGES))
    kg.load(folder / "dump.xml", *write_mappings(folder, MAPPINGS), kb=folder / "kb", stores=False).close()
    return folder / "kb"


@pytest.fixture(scope="module")
def learned(folder):
    return learn(folder)


def test_values_of_the_wrong_size_order_or_kind_are_found_with_their_fields(learned):
    assert learned.stated("error", "title", "key") == {
        ("Giant", "height"),
        ("Ghost", "died"),
        ("Star", "town"),
    }


def test_a_range_that_most_values_are_outside_of_is_the_error(learned):
    assert learned.stated("range-error", "property", "class") == {("knownFor", "Place")}


def test_a_finer_range_is_an_axiom_only_if_it_implies_no_new_type(learned):
    assert {("country", "City"), ("station", "City")} <= learned.stated("property-range", "property", "class")
    assert {name for name, axiom, _ in learned.axioms if axiom == "range"} == {"country", "known", "land"}
    assert {("station", "rangeIncludes", "City"), ("town", "rangeIncludes", "City")} <= learned.axioms
    assert ("country", "domain", "Writer") in learned.axioms


def test_what_a_reviewer_rejects_is_not_found_again(folder):
    learned = learn(
        folder,
        said("error", "Infobox writer", "height", "dbo:height", "180.0", title="Giant", accepted=False),
        said("property-range", "dbo:country", "dbo:City", accepted=False),
    )
    assert learned.stated("error", "title") == {("Ghost",), ("Star",)}
    assert ("country", "range", "City") not in learned.axioms
