"""The syntax of mappings, on generated and on damaged text."""

import random

from mapped_wikis import PERSON, call, field, template

from kg.loaders.mappings.compiling import compile_mapping
from kg.loaders.mappings.files import MappingPage, MappingsReader, is_mappings, plain_text
from kg.loaders.mappings.writing import write_mapping
from kg.stores.rdf.ontology import LoadedOntology

ANY_TERM = LoadedOntology([])


def compiled(text):
    return compile_mapping(MappingPage("en", "X", text), ANY_TERM)


def test_spaces_and_comments_change_no_rule():
    dice = random.Random(0)
    for _ in range(50):
        keys = [f"key {number}" for number in range(dice.randrange(1, 6))]
        inner = "".join(field(key, "code") for key in keys)
        node = call("IntermediateNodeMapping", mappings=inner, nodeClass="A", correspondingProperty="b")
        pieces = template("Person", node, field("last", "code")).split(" | ")
        gaps = ["|", "\n\t| ", " <!-- {{ | x = y --> |"]
        mapping, faults = compiled(pieces[0] + "".join(dice.choice(gaps) + piece for piece in pieces[1:]))
        assert not faults
        assert [(*rule.keys, len(rule.nodes)) for rule in mapping.rules] == [
            *((key, 1) for key in keys),
            ("last", 0),
        ]


def test_damage_gives_only_faults_with_lines_of_the_text():
    dice, faulty = random.Random(0), 0
    for _ in range(300):
        start = dice.randrange(len(PERSON))
        text = (
            PERSON[:start]
            + dice.choice(["", "{{", "}}", "|", "=", "<!--", "{"])
            + PERSON[start + dice.randrange(9) :]
        )
        _, faults = compiled(text)
        faulty += bool(faults)
        assert all(1 <= fault.line <= text.count("\n") + 1 for fault in faults)
    assert faulty > 150


def test_deep_nesting_is_refused():
    _, [fault] = compiled("{{TemplateMapping | mappings = " * 5000)
    assert "nested over" in fault.reason


def test_plain_text_reads_back_and_a_text_that_quotes_it_is_no_mapping(tmp_path):
    pages = [MappingPage("en", "Infobox person", PERSON), MappingPage("zh-yue", "A: b", template("City"))]
    path = tmp_path / "proposed"
    path.write_text(plain_text(pages), "utf-8")
    assert is_mappings(path, path.read_bytes())
    assert not is_mappings(path, b"Write this:\n" + path.read_bytes())
    read = MappingsReader(path, b"", None).whole()
    assert [(page.lang, page.template, page.text.strip()) for page in read] == [
        (page.lang, page.template, page.text) for page in pages
    ]


def test_a_written_mapping_compiles_to_the_same_rules():
    def meaning(mapping):
        return [(case.conditions, case.mapped_class, sorted(map(repr, case.rules))) for case in mapping.cases]

    pair = {"templateProperty1": "a", "templateProperty2": "b", "ontologyProperty": "height"}
    ends = {"startDateOntologyProperty": "start", "endDateOntologyProperty": "end"}
    rules = [
        field("size", "height", unit="metre", factor=0.5, select="last"),
        field("id", "foaf:page", prefix="http://example.org/", transform="external"),
        field("day", "birthDate") + field("year", "birthYear"),
        call("ConstantMapping", ontologyProperty="country", value="Norway"),
        call("DateIntervalMapping", templateProperty="years", **ends),
        call("CalculateMapping", operation="add", unit1="foot", unit2="inch", **pair),
        call("CombineDateMapping", **pair),
        call("GeocoordinatesMapping", latitude="lat", longitude="lon"),
        call("GeocoordinatesMapping", coordinates="at"),
    ]
    dice = random.Random(0)
    for _ in range(20):
        node = call(
            "IntermediateNodeMapping", nodeClass="A", correspondingProperty="b", mappings=dice.choice(rules)
        )
        text = template("Person", *dice.sample(rules, 3), node)
        if dice.random() < 0.5:
            first = call("Condition", templateProperty="kind", operator="equals", value="x", mapping=PERSON)
            text = call(
                "ConditionalMapping", cases=first + call("Condition", operator="otherwise", mapping=text)
            )
        mapping, _ = compiled(text)
        again, faults = compiled(write_mapping(mapping))
        assert (meaning(again), faults) == (meaning(mapping), [])
