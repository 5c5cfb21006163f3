"""The syntax of mappings, on generated and on damaged text."""

import random

from mapped_wikis import PERSON, call, field, template

from kg.loaders.mappings.compiling import compile_mapping
from kg.loaders.mappings.files import MappingPage, MappingsReader, is_mappings, plain_text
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
