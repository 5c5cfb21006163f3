"""Makes lists of a wiki's people, companies and places, as people write them, among strangers."""

import random
import re
import string
from collections import defaultdict

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from benchmarks.match_tables import MadeTable
from kg.algorithms.matching.entities import Entities
from kg.indexes.dictionary import Dictionary
from kg.indexes.dictionary.entries import QUALIFIER
from kg.schema.graph import ARTICLE, LINKS_TO, RED_LINK
from kg.schema.site import Namespace
from kg.stores.catalog import UNKNOWN
from kg.stores.tables import connect

_IS_A = r"^[^.]{3,150}\.? (?:is|was) (?:an?|the) (?:[\w-]+ ){0,5}?"
_OPENINGS = {
    "people": re.compile(r"^(?:[A-Z][\w.-]+,? ){2,6}\([^()]*(?:born|\d{4} ?[-–—])"),
    "companies": re.compile(
        r"^[^.]{3,80}\.?[^.]{0,80} (?:is|was) (?:an?|the) [^.,]{0,70}"
        r"(?:company|corporation|manufacturer|airline|retailer|firm)\b"
    ),
    "places": re.compile(rf"{_IS_A}(?:city|capital|town|country|island|lake|river|mountain|nation)\b"),
}
_FULL_NAME = re.compile(r"[A-Z]\w+(?: [A-Z][\w.]*){1,2}")
_REGION = re.compile(r"\b(?:in|of) (?:the )?([A-Z]\w+(?: [A-Z]\w+)?)")
_FORMS = [
    "Inc.",
    "Inc",
    "Corp.",
    "Corporation",
    "Ltd",
    "Limited",
    "LLC",
    "plc",
    "Co.",
    "Co., Ltd.",
    "AG",
    "S.A.",
]
_FORM = re.compile(rf",? (?:{'|'.join(map(re.escape, _FORMS))}|Company|Group|ASA|Incorporated)$")
_SHAPES = {
    "companies": _FORM,
    "places": re.compile(r"^[A-Z]\w+, [A-Z]\w+$"),
    "people": re.compile(r"^[A-Z]\w+ [A-Z]\w+$"),
}
_HONORIFICS = ["Dr.", "Mr", "Mrs", "Prof.", "Sir", "President", "Lord", "General"]
_TRADES = ["Motors", "Energy", "Foods", "Canada", "Systems", "Capital", "Records", "Steel"]


class ListMaker:
    def __init__(self, wiki, seed):
        kb, self._chance = wiki.knowledge_base, random.Random(seed)
        with connect(kb.generation) as tables:
            documents = tables.with_documents(ARTICLE, ["abstract"])
            rows = tables.execute(f"SELECT id, title, abstract FROM ({documents}) ORDER BY id").fetchall()
        self._names = {page: re.sub(QUALIFIER, "", title) for page, title, _ in rows}
        self._leads = {page: abstract[:400] for page, _, abstract in rows}
        in_links = kb.catalog.index.degrees(LINKS_TO, np.array(list(self._names)), incoming=True)
        self._fame = dict(zip(self._names, (in_links + 2).tolist(), strict=True))
        self._members = {
            kind: [page for page, lead in self._leads.items() if opening.match(lead)]
            for kind, opening in _OPENINGS.items()
        }
        self._words = sorted({word for name in self._names.values() for word in name.split()})
        others = self._names.keys() - set().union(*self._members.values())
        self._one_word = sorted(name for name in map(self._names.get, others) if name.isalpha())
        pages = kb.catalog.ids(Namespace.MAIN)
        red_links = kb.catalog.titles(pages[kb.catalog.index.has_label(pages, RED_LINK)]).to_pylist()
        self._red_links, self._aliases = defaultdict(list), defaultdict(list)
        by_core = {_core(name): page for page, name in self._names.items()}
        self._dictionary = kb.get(Dictionary)
        senses = self._dictionary.senses(red_links, "exact")
        is_anchor = senses.maxima(kb.catalog.index.has_label(senses.pages, ARTICLE))
        for title, means_an_article in zip(red_links, is_anchor, strict=True):
            if kind := next((kind for kind, shape in _SHAPES.items() if shape.search(title)), None):
                # Without the wiki's redirects, such a red link may well be another name of an article.
                page, rest = by_core.get(_core(title)), title.partition(", ")[2] * (kind == "places")
                if page is not None and rest in self._leads[page]:
                    self._aliases[page].append(title)
                elif not means_an_article:
                    self._red_links[kind].append(title)

    def lists(self, count):
        for _ in range(count):
            yield self._list(self._chance.choice(list(_OPENINGS)))

    def _list(self, kind):
        chance = self._chance
        size, varied = chance.choice([1, 1, 3, 5, 10, 20, 40, 60]), chance.choice([0.4, 0.8, 1])
        rows, strangers = {}, chance.choice([0.1, 0.25, 0.25, 0.7])
        for page in self._some(kind, size):
            is_stranger = chance.random() < strangers
            name = self._stranger(kind, page) if is_stranger else self._names[page]
            if chance.random() < (varied / 3 if is_stranger else varied):
                name = self._written(kind, name, "") if is_stranger else self._other_name(kind, page)
            is_namesake = kind == "companies" and name in self._one_word
            if not is_stranger or is_namesake or name not in self._names.values():
                rows[name if is_stranger else page] = name, UNKNOWN if is_stranger else page
        names, answers = zip(*rows.values() or [("", UNKNOWN)], strict=True)
        heading = chance.choice(
            ["", "", {"people": "person", "companies": "company", "places": "place"}[kind]]
        )
        columns = [[str(chance.randrange(10**6)) for _ in names]] * (not heading and chance.random() < 0.3)
        return MadeTable(kind, Entities(list(names), columns, heading), np.array(answers), [])

    def _some(self, kind, count):
        members = self._members[kind]
        return self._chance.choices(members, [self._fame[page] for page in members], k=count)

    def _other_name(self, kind, page):
        chance, anchors = self._chance, self._dictionary.names([page])
        if self._aliases[page] and chance.random() < 0.3:
            return chance.choice(self._aliases[page])
        used = [text for text in anchors.texts.filter(anchors.counts > 1).to_pylist() if text[0].isupper()]
        if used and chance.random() < 0.2:
            return chance.choice(used[:3])
        return self._written(kind, self._names[page], self._leads[page])

    def _written(self, kind, name, lead):
        chance = self._chance
        if chance.random() < 0.15:
            return chance.choice([self._slip(name), self._slip(name), name.replace(" ", "", 1)])
        return chance.choice(
            {"people": self._person, "companies": self._company, "places": self._place}[kind](name, lead)
        )

    def _slip(self, name):
        place, letter = self._chance.randrange(1, max(len(name) - 1, 2)), self._chance.choice("aeiouhs")
        start, end = name[:place], name[place:]
        return start + self._chance.choice([end[1:], end[:1] + end, letter + end[1:], end[1::-1] + end[2:]])

    def _person(self, name, lead):
        *given, surname = name.partition(",")[0].split()
        if not given:
            return [name]
        full = found[0] if (found := _FULL_NAME.match(lead)) and found[0].endswith(surname) else name
        initials = [f"{word[0]}." for word in given]
        honorific = self._chance.choice(_HONORIFICS)
        middle = [f"{word[0]}." for word in full.split()[1:-1]]
        return [
            f"{' '.join(initials)} {surname}",
            f"{initials[0]} {surname}",
            f"{surname}, {' '.join(given)}",
            f"{surname}{self._chance.choice([',', ''])} {''.join(initials)}",
            f"{honorific} {name}",
            f"{honorific} {self._chance.choice([name, surname])}",
            " ".join([given[0], *middle, surname]),
            f"{self._chance.choice([given[0], given[0][:3]])} {surname}",
            full,
            surname,
        ]

    def _company(self, name, _):
        core, form = _core(name), self._chance.choice(_FORMS)
        words = core.split()
        short = self._chance.choice([" ".join(words[:2]), _acronym(words), f"{core} Holdings {form}"])
        return [core, core, f"{core} {form}", f"{core} {form}", f"{core}, {form}", short]

    def _place(self, name, lead):
        head, _, region = name.partition(", ")
        region = region or self._chance.choice(_REGION.findall(lead) or [""])
        words = head.split()
        code = _acronym(region.split()) if " " in region else region[:2].upper()
        shortened = (
            " ".join([f"{words[0][0]}{self._chance.choice(['', words[0][-1]])}.", *words[1:]])
            if words[1:]
            else head
        )
        alone = [head, shortened, head.replace(" and ", " & "), _acronym(words), f"City of {head}"]
        if not region or region in head:
            return alone
        return [
            self._chance.choice(alone),
            head,
            *[f"{head}, {region}"] * 2,
            f"{head} ({region})",
            f"{name[: len(head)]}, {code}" if "," in name else head,
        ]

    def _stranger(self, kind, page):
        """Half are red links of the kind, and half are made to be near this page's name."""
        chance = self._chance
        if chance.random() < 0.5:
            return chance.choice(self._red_links[kind])
        words = _core(self._names[page]).split()
        name, other = " ".join(words), chance.choice(self._red_links[kind])
        alike = [
            word
            for word, edits, _ in process.extract(words[-1], self._words, scorer=OSA.distance, score_cutoff=2)
            if edits
        ]
        near = [" ".join([*words[:-1], word]) for word in alike[:1]]
        if kind == "people":
            first, last = other.split()
            initial = chance.choice(string.ascii_uppercase.replace(name[0], ""))
            near += [
                f"{first} {words[-1]}",
                f"{words[-1]}, {first}",
                f"{initial}. {words[-1]}",
                f"{name} {last}",
            ]
            near += [
                f"{words[0]} {last}",
                f"{words[0]} {last} {words[-1]}",
                f"{chance.choice(_HONORIFICS)} {chance.choice(self._one_word)}",
            ]
        elif kind == "companies":
            namesake = f"{chance.choice(self._one_word)} {chance.choice(_FORMS)}"
            near += [
                namesake,
                namesake,
                namesake.split()[0],
                f"{words[0]} {chance.choice(_TRADES)}",
                f"{name} {chance.choice(_TRADES)} Ltd",
            ]
        else:
            region = other.partition(", ")[2]
            near += [
                f"{name}, {region}",
                f"{name}, {region}",
                f"{name}, {region[:2].upper()}",
                f"{name} ({region})",
            ]
            near += [f"{chance.choice(['New', 'East', 'Port', 'Lake'])} {name}"]
        return chance.choice(near)


def _core(name):
    return _FORM.sub("", name).removeprefix("The ").partition(",")[0]


def _acronym(words):
    return "".join(word[0] for word in words if word[0].isupper()) if words[2:] else " ".join(words)
