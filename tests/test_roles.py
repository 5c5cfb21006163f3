import csv
import io
import random
from xml.etree import ElementTree

import pytest
from dumps import dump

import kg

# The infobox, what follows the name in the first paragraph, and the role, text and rule.
FOUND = [
    (
        "person|occupation=Poet|office=Mayor",
        "(born 1950) is a Danish poet who was mayor.",
        "Poet",
        "a Danish poet",
        "occupation",
    ),
    (
        "noble|order=2nd|title=Duke of Kelm",
        "was the second Duke of Kelm.",
        "2nd Duke of Kelm",
        "the second Duke of Kelm",
        "order+title",
    ),
    (
        "mayor|order=3rd|office=Mayor of Kelm",
        "served as mayor of Kelm until 1990.",
        "3rd Mayor of Kelm",
        "mayor of Kelm",
        "order+office",
    ),
    (
        "person|title=Head coach",
        "is a teacher. She is head coach at Kelm.",
        "Head coach",
        "head coach",
        "title",
    ),
    (
        "politician|office=Utah State Senator",
        "is a Republican state senator for Utah representing district 10.",
        "Utah State Senator",
        "a Republican state senator for Utah",
        "office",
    ),
    (
        "politician|office=Utah State Senator",
        "is a member of the Utah State Senate.",
        "Utah State Senator",
        "a member of the Utah State Senate",
        "office",
    ),
    (
        "president|order=President of Bosnia and Herzegovina",
        "was President of Bosnia and Herzegovina five times.",
        "President of Bosnia and Herzegovina",
        "President of Bosnia and Herzegovina",
        "order",
    ),
    (
        "football biography 2",
        "is a retired footballer based in Oslo.",
        "football biography",
        "a retired footballer",
        "template",
    ),
    ("MLB player", "was a left-handed pitcher.", "MLB player", "a left-handed pitcher", "template"),
    (
        "writer|occupation=Clerk",
        "was one of the great writers.",
        "writer",
        "one of the great writers",
        "template",
    ),
    ("person|profession=Lawyer", "was a lawyer commonly known as Bo.", "Lawyer", "a lawyer", "profession"),
    (
        "person|occupation=Presenter",
        "is an Argentine radio and television presenter.",
        "Presenter",
        "an Argentine radio and television presenter",
        "occupation",
    ),
    (
        "person|occupation=Singer<br>Judge<br>Actor",
        "(𝔸𝕕𝕒; a [[judge]]'s child) is a singer, poet and actor, and lives in Oslo.",
        "Singer, Actor",
        "a singer, poet and actor",
        "occupation",
    ),
]
NOT_FOUND = [
    ("person", "was a poet."),
    ("person|occupation=Poet", "was the son of a poet."),
    ("person|occupation=Poet", "was a clerk. Her father was a poet."),
    ("person|occupation=Poet", "was a clerk whose teacher was a poet."),
    ("person|occupation=Poet", "was a clerk.\n\nShe was a poet."),
    ("person|title=King of Norway", "was King of Sweden."),
    ("person|office=President of Peru", "was Vice President of Peru."),
]
SOUP = "is was a the poet of and , ( ) served as one known who He . “ retired & - 's"
BORN = "\n[[Category:1950 births]]"


def article(box, text):
    return f"{{{{Infobox {box}|name=Ada}}}}\nAda Voss {text}{BORN}"


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = {f"Found {number}": article(*case[:2]) for number, case in enumerate(FOUND)}
    pages |= {f"Missed {number}": article(*case) for number, case in enumerate(NOT_FOUND)}
    pages["Kelm"] = "{{Infobox settlement|title=Town}}Kelm is a town. [[Category:Towns in Denmark]]"
    pages["A & B"] = article(
        "person|occupation=R&B singer", "is an R&B singer, <nowiki></text> ]]></nowiki>."
    )
    random_ = random.Random(0)
    words = SOUP.split()
    for number in range(300):
        text = " ".join(random_.choices(words, k=random_.randrange(12)))
        pages[f"Random {number}"] = article("writer|occupation=poet of", f"was {text}")
    folder = tmp_path_factory.mktemp("roles")
    (folder / "dump.xml").write_text(dump(pages), encoding="utf-8")
    with kg.load(folder / "dump.xml", kb=folder / "kb", stores=False) as opened:
        yield opened


def test_each_rule_finds_its_phrase(wiki):
    rows = {row.title: (row.role, row.text, row.rule) for row in wiki.roles()}
    assert [rows.get(f"Found {number}") for number in range(len(FOUND))] == [case[2:] for case in FOUND]


def test_no_row_for_others_roles_or_for_what_is_no_person(wiki):
    assert list(wiki.roles(["Kelm", *(f"Missed {number}" for number in range(len(NOT_FOUND)))])) == []


def test_the_papers_method_tries_one_rule_by_spelling(wiki):
    titles = [f"Found {number}" for number in (7, 8, 9, 10)]
    assert wiki.roles(titles, method="paper")["title"] == ["Found 7"]


def test_xml_marks_each_role_in_its_whole_paragraph(wiki, command):
    entries = ElementTree.fromstring(command("roles", "--xml", "--kb", wiki.folder).stdout_bytes)
    marked = {
        (each.findtext("name"), each.findtext("role"), each.findtext("text/sem_label")) for each in entries
    }
    assert marked == {(row.title, row.role, row.text) for row in wiki.roles()}
    assert any(title.startswith("Random") for title, _, _ in marked)
    for entry in entries:
        assert "".join(entry.find("text").itertext()) == wiki.page(entry.findtext("name")).abstract
    assert ("A & B", "R&B singer", "an R&B singer") in marked


def test_files_hold_what_is_printed(wiki, command, tmp_path):
    for name in ("roles.csv", "roles.xml"):
        assert command("roles", "found_0", "-o", tmp_path / name, "--kb", wiki.folder).exit_code == 0
    with (tmp_path / "roles.csv").open() as file:
        assert list(csv.DictReader(file)) == command.json("roles", "Found 0", "--kb", wiki.folder)
    wiki.export_roles(printed := io.BytesIO(), "Found 0")
    assert (tmp_path / "roles.xml").read_bytes() == printed.getvalue()
    assert "End it in .xml" in command.error("roles", "-o", tmp_path / "roles.doc", "--kb", wiki.folder)
    assert "must end in .xml" in command.error("roles", "--xml", "-o", "roles.csv", "--kb", wiki.folder)


def test_coverage_counts_the_articles_of_peoples_infoboxes(wiki, command, tmp_path):
    gold = tmp_path / "classes.tsv"
    gold.write_text("template\tclass\nInfobox_mlb_player\tPER\nInfobox mayor\tPER\nInfobox settlement\tLOC\n")
    rows = command.json("evaluate", "roles", gold, "--kb", wiki.folder)
    assert [list(row.values()) for row in rows] == [["extended", 1, 2, 2], ["paper", 0.5, 1, 2]]
    gold.write_text("template\tclass\nInfobox settlement\tLOC\n")
    assert "is PER" in command.error("evaluate", "roles", gold, "--kb", wiki.folder)


@pytest.mark.parametrize(("lang", "message"), [("en", "has an infobox"), ("fr", "English only")])
def test_a_wiki_that_has_no_roles_says_why(make_wiki, command, lang, message):
    assert message in command.error(
        "roles", "--xml", "--kb", make_wiki({"Oslo": "A city."}, lang=lang).folder
    )


def test_finding_no_role_says_what_it_takes(example, command):
    result = command("roles", "Tiger", "--format", "json", "--kb", example.folder)
    assert result.stdout.strip() == "[]"
    assert "No role was found" in result.stderr
