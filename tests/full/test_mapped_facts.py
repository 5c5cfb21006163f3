"""What each kind of mapping makes of an infobox."""

import pytest
from learned_wikis import write_mappings
from mapped_wikis import ONTOLOGY, PERSON, call, field, plain, stated, template

import kg

NAME = field("name", "foaf:name")
MAPPINGS = {
    "Infobox person": PERSON,
    "Infobox human": "#REDIRECT [[Mapping en:Infobox person]]",
    "Infobox writer": template("Writer", NAME, field("born", "birthDate")),
    "Infobox city": template(
        "City",
        NAME,
        field("thousands", "population", factor=1000),
        field("population", "population"),
        field("codes", "code", select="last", prefix="+"),
        field("motto", "foaf:nick", language="la"),
        field("twin", "rdfs:seeAlso", transform="internal"),
        field("id", "foaf:page", prefix="https://example.org/", suffix=".html", transform="external"),
        field("site", "foaf:homepage"),
        call("ConstantMapping", ontologyProperty="country", value="United_Kingdom"),
        call("GeocoordinatesMapping", coordinates="coordinates"),
        call(
            "GeocoordinatesMapping",
            ontologyProperty="mouthPosition",
            **{
                half + part: half[:3] + part[0]
                for half in ("latitude", "longitude")
                for part in ("Degrees", "Minutes")
            },
            longitudeDirection="ns",
        ),
    ),
    "Infobox athlete": template(
        "Athlete",
        NAME,
        field("height", "height"),
        call(
            "CalculateMapping",
            operation="add",
            templateProperty1="ft",
            unit1="foot",
            templateProperty2="in",
            unit2="inch",
            ontologyProperty="height",
        ),
        call(
            "CombineDateMapping",
            templateProperty1="day",
            unit1="xsd:gMonthDay",
            templateProperty2="year",
            unit2="xsd:gYear",
            ontologyProperty="birthDate",
        ),
        call(
            "IntermediateNodeMapping",
            nodeClass="Station",
            correspondingProperty="station",
            mappings=field("clubs", "team")
            + call(
                "DateIntervalMapping",
                templateProperty="years",
                startDateOntologyProperty="start",
                endDateOntologyProperty="end",
            ),
        ),
    ),
    "Infobox work": call(
        "ConditionalMapping",
        cases=call(
            "Condition", templateProperty="type", operator="contains", value="movie", mapping=template("Film")
        )
        + call("Condition", operator="otherwise", mapping=template("Album")),
        defaultMappings=NAME + field("budget", "budget", unit="Currency"),
    ),
    "Bio": template(
        "Person",
        field("day", "birthDate"),
        field("year", "birthYear"),
        field("photo", "foaf:depiction"),
        field("with", "team"),
    ),
    "Infobox team": template("Team"),
    "Squad player": template("Athlete", NAME, correspondingClass="Team", correspondingProperty="team"),
    "Persondata": template("Person", field("NAME", "foaf:name"), field("BORN", "birthDate")),
    "Writer-stub": template("Writer"),
    "See also": template("owl:Thing", field("1", "rdfs:seeAlso", transform="internal")),
}
PAGES = {
    "Ada": "{{Infobox person|name=Ada|birth_place=[[Londinium]], [[England]]"
    "|born={{birth date|1815|12|10}}}}",
    "Londinium": "#REDIRECT [[London]]",
    "London": """{{Infobox city|thousands=8.5|codes=20<br>44|motto=Domine dirige nos
        |twin=new York#Parks|id=a b
        |site=[https://london.example/ The site]|coordinates={{coord|51|30|0|N|0|7|30|W}}}}""",
    "Leeds": "{{Infobox city|population=many|latD=53|latM=30|ns=S|lonD=1}}",
    "Perth": "{{Infobox city|latD=31|lonD=115|lonM=51}}",
    "Bob": "{{Infobox athlete|ft=6|in=2|day=April 3|year=1950"
    "|clubs=[[Ajax]]<br>[[Roma]]|years=1970–75<br>1975–}}",
    "Tall": "{{Infobox athlete|height=180}}",
    "Jaws": "{{Infobox work|type=A Movie|budget=$9 million}}{{Infobox work|name=Jaws (score)}}",
    "Cy": "{{Infobox writer|name=Cy Young|born=1 May 1900}}{{Infobox athlete|height=2 m}}"
    "{{Infobox person|name=Di Other}}{{Persondata|NAME=Young, C.|BORN=2 May 1900}}",
    "Ajax": "{{Infobox team|x=1}}{{Squad player|name=Eve}}{{Squad player|name=Fay}}"
    "{{See also|Roma}}{{See also|Ada}}",
    "Gil": "{{Infobox Person|Birth place=[[Ada]]}}",
    "Hal": "{{Biobox|birth_place=Paris, nowhere|name=Hal}} He left [[Paris (city)|Paris]].",
    "Template:Biobox": "#REDIRECT [[Template:Infobox person]]",
    "Ian": "{{Infobox human|birth_place=[[1990]]}}",
    "Kim": "{{Bio|day=10 July|year=1871|photo=Kim 1.jpg"
    "|with=[[General]] [[Lee]] [[OBE]], [[Tom]] as [[Gump]]}}",
    "Lu": "{{Infobox person|birth_place=Ohio}} She went to [[Ohio University|Ohio]].",
    "Jo": "A poet. {{Writer-stub}}",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    from dumps import dump

    folder = tmp_path_factory.mktemp("mapped")
    files = {"dump.xml": dump(PAGES), "mappings.txt": plain(MAPPINGS), "ontology.ttl": ONTOLOGY}
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    with kg.load([folder / name for name in files], kb=folder / "kb", stores=False) as wiki:
        yield wiki


def test_objects_follow_redirects_and_literals_get_their_range(wiki):
    assert stated(wiki, "Ada") == {
        ("Ada", "rdf:type", "dbo:Person"),
        ("Ada", "foaf:name", "Ada"),
        ("Ada", "birthPlace", "London"),
        ("Ada", "birthPlace", "England"),
        ("Ada", "birthDate", "1815-12-10"),
    }


def test_the_options_of_a_property_constants_and_coordinates(wiki):
    assert {(property, value) for _, property, value in stated(wiki, "London")} == {
        ("rdf:type", "dbo:City"),
        ("population", "8500"),
        ("code", "+44"),
        ("foaf:nick", "Domine dirige nos"),
        ("rdfs:seeAlso", "New York"),
        ("foaf:page", "https://example.org/a_b.html"),
        ("foaf:homepage", "https://london.example/"),
        ("country", "United Kingdom"),
        ("geo:lat", "51.5"),
        ("geo:long", "-0.125"),
        ("georss:point", "51.5 -0.125"),
    }
    assert wiki.sparql("SELECT (lang(?motto) AS ?tag) { dbr:London foaf:nick ?motto }")["tag"] == ["la"]
    # This mapping takes the latitude's direction for the longitude's.
    assert wiki.sparql("SELECT ?lat { dbr:Leeds dbo:mouthPosition/geo:lat ?lat }")["lat"] == [-53.5]


@pytest.mark.parametrize("through", [{}, {"ontologyProperty": "mouthPosition"}])
def test_a_point_is_read_in_any_notation_that_its_mapping_names(tmp_path, write_dump, load, through):
    keys = {"coordinates": "at", "latitude": "lat", "longitude": "lon"}
    keys |= {"latitudeDegrees": "latd", "latitudeMinutes": "latm", "latitudeDirection": "ns"}
    keys |= {"longitudeDegrees": "lond", "longitudeMinutes": "lonm", "longitudeDirection": "ew"}
    mappings = {"Infobox town": template("City", call("GeocoordinatesMapping", **keys, **through))}
    in_minutes = {"latd": 33, "latm": 15, "ns": "S", "lond": 19, "lonm": 30, "ew": "E"}
    fields = {
        "Both": {"lat": -33.125, "lon": 19.75, **in_minutes},
        "Decimal": {"lat": 51.5, "lon": -0.125},
        "Minutes": in_minutes,
        "Whole": {"at": "10°30′N 20°15′W"},
    }
    pages = {title: call("Infobox town", **each) for title, each in fields.items()}
    wiki = load(write_dump(pages), *write_mappings(tmp_path, mappings))
    assert [wiki.statements(title, property="georss:point")["value"] for title in fields] == [
        ["-33.125 19.75"],
        ["51.5 -0.125"],
        ["-33.25 19.5"],
        ["10.5 -20.25"],
    ]


def test_sums_parts_of_dates_and_a_node_for_each_line(wiki):
    assert stated(wiki, "Bob") == {
        ("Bob", "rdf:type", "dbo:Athlete"),
        ("Bob", "height", "1.8796"),
        ("Bob", "Person/height", "187.96"),
        ("Bob", "birthDate", "1950-04-03"),
        *(("Bob", "station", node) for node in ("Bob__1", "Bob__2")),
        *((node, "rdf:type", "dbo:Station") for node in ("Bob__1", "Bob__2")),
        ("Bob__1", "team", "Ajax"),
        ("Bob__1", "start", "1970"),
        ("Bob__1", "end", "1975"),
        ("Bob__2", "team", "Roma"),
        ("Bob__2", "start", "1975"),
    }


def test_a_second_infobox_of_another_thing_gets_its_own_resource(wiki):
    assert stated(wiki, "Jaws") == {
        ("Jaws", "rdf:type", "dbo:Film"),
        ("Jaws", "budget", "9000000.0"),
        ("Jaws__1", "rdf:type", "dbo:Album"),
        ("Jaws__1", "foaf:name", "Jaws (score)"),
    }


def test_templates_of_the_same_thing_add_up_and_a_functional_property_has_one_value(wiki):
    found = stated(wiki, "Cy")
    assert set(wiki.page("Cy").types) == {"dbo:Writer", "dbo:Athlete", "dbo:Person"}
    assert {
        ("Cy", "height", "2.0"),
        ("Cy", "foaf:name", "Young, C."),
        ("Cy__1", "foaf:name", "Di Other"),
    } < found
    assert [value for _, property, value in found if property == "birthDate"] == ["1900-05-01"]


def test_rows_point_at_their_page_and_templates_of_anything_describe_it(wiki):
    assert {each for each in stated(wiki, "Ajax") if each[1] != "rdf:type"} == {
        ("Ajax__1", "foaf:name", "Eve"),
        ("Ajax__1", "team", "Ajax"),
        ("Ajax__2", "foaf:name", "Fay"),
        ("Ajax__2", "team", "Ajax"),
        ("Ajax", "rdfs:seeAlso", "Roma"),
        ("Ajax", "rdfs:seeAlso", "Ada"),
    }


def test_templates_are_found_through_redirects_in_any_case_and_without_fields(wiki):
    assert [wiki.page(title).types[0] for title in ("Gil", "Hal", "Ian", "Jo")] == [
        *["dbo:Person"] * 3,
        "dbo:Writer",
    ]


def test_a_bare_name_means_what_it_does_where_the_page_links_it(wiki):
    assert wiki.statements("Hal", property="birthPlace")["value"] == ["Paris (city)"]
    assert not wiki.statements("Lu", property="birthPlace")


def test_a_day_gets_its_year_an_image_its_address_and_a_phrase_its_head(wiki):
    assert {(property, value) for _, property, value in stated(wiki, "Kim")} == {
        ("rdf:type", "dbo:Person"),
        ("birthDate", "1871-07-10"),
        ("birthYear", "1871"),
        ("foaf:depiction", "http://en.wikipedia.org/wiki/Special:FilePath/Kim_1.jpg"),
        ("team", "Lee"),
        ("team", "Tom"),
    }


def test_what_breaks_a_range_is_set_aside_and_counted(wiki):
    rows = wiki.statements(set_aside=True)
    assert {(row["page"], row["key"], row["value"]) for row in rows} == {
        ("Gil", "Birth place", "Ada"),
        ("Ian", "birth_place", "1990"),
        ("Leeds", "population", "many"),
        ("Perth", "latD", "31 | 115 | 51"),
        ("Lu", "birth_place", "Ohio"),
        ("Tall", "height", "180"),
    }
    assert wiki.info()["values_set_aside"] == 6
    assert not wiki.statements(["Gil", "Ian"], property="birthPlace")


def test_a_statement_is_traced_to_its_page_revision_template_and_key(wiki, command):
    assert command.json("statements", "Ada", "--property", "birthDate", "--kb", wiki.folder) == [
        {
            "subject": "Ada",
            "property": "dbo:birthDate",
            "value": "1815-12-10",
            "datatype": "xsd:date",
            "page": "Ada",
            "revision": 1,
            "template": "Infobox person",
            "key": "born",
        }
    ]
    [budget] = [fact for fact in wiki.page("Jaws").facts if fact.property == "dbo:budget"]
    assert (budget.datatype, budget.template, budget.key) == ("usDollar", "Infobox work", "budget")


def test_the_graph_the_store_and_an_export_have_the_same_facts(wiki, tmp_path):
    born = "MATCH (a {title: 'Ada'})-[:FACT {predicate: 'http://dbpedia.org/ontology/birthPlace'}]->(b)"
    assert set(wiki.cypher(f"{born} RETURN b.title AS b")["b"]) == {"London", "England"}
    typed = "MATCH (a:Article)-[:HAS_TYPE]->(:Class {iri: 'http://schema.org/Person'}) RETURN count(a) AS n"
    assert (
        wiki.cypher(typed)["n"]
        == wiki.sparql("SELECT (count(*) AS ?n) { ?a a dbo:Person, kg:Article }")["n"]
        == [10]
    )
    wiki.export(tmp_path / "all.nt")
    lines = (tmp_path / "all.nt").read_text("utf-8").splitlines()
    assert len(lines) == len(set(lines)) == wiki.sparql("SELECT (count(*) AS ?n) { ?s ?p ?o }")["n"][0]
