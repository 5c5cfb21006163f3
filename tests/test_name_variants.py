"""The names that a text is a variant of, for every method that looks names up."""

import random

import pytest

from kg.indexes.dictionary import Dictionary, Variation

TITLES = """Microsoft|Intel Corporation|Wolfgang Amadeus Mozart|Leonardo da Vinci|Martin Luther King, Jr.
Thomas Edison|George H. W. Bush|Mount Everest|World Health Organization|Trinidad and Tobago
Dallas, Texas|Friedrich Nietzsche|Vincent van Gogh|King George|Henry VIII|Apollo 11|Tide mill
Vitamin Chart|Cracker Barrel Old Country Store|Chad|Лев Николаевич Толстой|Nirvana (band)"""
VARIANTS = [
    ("Microsoft Corp.", "Microsoft", "LEGAL_FORM"),
    ("Microsoft S.p.A.", "Microsoft", "LEGAL_FORM"),
    ("intel", "Intel Corporation", "NO_LEGAL_FORM"),
    ("W. A. Mozart", "Wolfgang Amadeus Mozart", "INITIALS"),
    ("MOZART WA", "Wolfgang Amadeus Mozart", "REORDERED|INITIALS"),
    ("Mozart, Wolfgang", "Wolfgang Amadeus Mozart", "NO_MIDDLE_NAME"),
    ("Mozart", "Wolfgang Amadeus Mozart", "SURNAME"),
    ("Leonardo DaVinci", "Leonardo da Vinci", "JOINED"),
    ("Dr. Martin Luther King Jr", "Martin Luther King, Jr.", "HONORIFIC"),
    ("Thomas Alva Edison", "Thomas Edison", "MIDDLE_NAME"),
    ("Mt. Everest", "Mount Everest", "ABBREVIATION"),
    ("W.H.O.", "World Health Organization", "ACRONYM"),
    ("Trinidad & Tobago", "Trinidad and Tobago", "JOINED"),
    ("Dallas", "Dallas, Texas", "NO_AFFIX"),
    ("Dallas TX", "Dallas, Texas", "ABBREVIATION"),
    ("Freidrich Nietzche", "Friedrich Nietzsche", "TYPO"),
    ("Van Gogh", "Vincent van Gogh", "SURNAME"),
    ("Cracker Barrel", "Cracker Barrel Old Country Store", "FIRST_WORDS"),
    ("Republic of Chad", "Chad", "AFFIX"),
    ("Толстой Л. Н.", "Лев Николаевич Толстой", "REORDERED|INITIALS"),
    ("Nirvanna", "Nirvana (band)", "TYPO"),
]
STRANGERS = """Leopold Mozart|George W. Bush|Prince George|Henry VII|Apollo 12|Apollo 1 1|mill|Vitamin C
Edison Ltd|who|Dallas, Oregon|Chat||?"""


def listed(text):
    return text.replace("\n", "|").split("|")


def variants(wiki, texts):
    kb = wiki.knowledge_base
    senses = kb.get(Dictionary).senses(texts, "variant")
    found = zip(senses.owners, kb.catalog.titles(senses.pages).to_pylist(), senses.variations, strict=True)
    return [(texts[owner], title, Variation(int(how)).name) for owner, title, how in found]


def test_variants_find_their_names_and_other_names_do_not(make_wiki):
    wiki = make_wiki(dict.fromkeys(listed(TITLES), "Text."))
    assert variants(wiki, [text for text, _, _ in VARIANTS]) == VARIANTS
    assert variants(wiki, listed(STRANGERS)) == []
    [sense] = wiki.senses("Th. Edison", match="variant")
    assert (sense.title, sense.match, len(wiki.senses("Th. Edison"))) == ("Thomas Edison", "variant", 0)


@pytest.mark.parametrize(("text", "found"), [("Kungs Ozols", ["Ozols"]), ("Jauns Ozols", [])])
def test_redirects_teach_which_words_leave_a_name_the_same(make_wiki, text, found):
    names = ["Berzs", "Liepa", "Egle"]
    pages = dict.fromkeys([*names, "Ozols", *(f"Jauns {name}" for name in names)], "Text.")
    wiki = make_wiki(pages | {f"Kungs {name}": f"#REDIRECT [[{name}]]" for name in names})
    assert wiki.senses(text, match="variant")["title"] == found


def test_a_slip_anywhere_in_a_title_finds_it(example):
    chance = random.Random(1)
    titles = ["Albert Einstein", "Ernest Rutherford", "United Kingdom", "Hydrogen", "Switzerland"] * 10
    places = [chance.choice([at for at, letter in enumerate(title) if letter != " "]) for title in titles]
    slips = [
        title[:at] + chance.choice(["", "q"]) + title[at + 1 :]
        for title, at in zip(titles, places, strict=True)
    ]
    assert {found[:2] for found in variants(example, slips)} >= set(zip(slips, titles, strict=True))
