"""Compares the names of keys and properties, also across languages."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from kg.text.language import Language

_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])|[\d_]+")
_CAPTION = re.compile("(.+?)[ _-]?(type|label|ref|footnote|note)s?", re.IGNORECASE)
_LEAST_DICE = 0.25
_LEAST_COGNATE = 80
_SHORTEST_COGNATE = 5
_LONGEST_PARTICLE = 2


def plain_names(names: Iterable[str]) -> list[str]:
    """
    >>> plain_names(["birthPlace2", "Date_de_décès"])
    ['birth place', 'date de deces']
    """
    spaced = [_BETWEEN_WORDS.sub(" ", name) for name in names]
    return [name or "" for name in Language("en").normalised(spaced).to_pylist()]


def local_name(iri: str) -> str:
    return re.split("[#/:]", iri)[-1]


class NameIndex:
    """Plain names, as TF-IDF vectors of their character n-grams."""

    def __init__(self, names: Sequence[str]) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer

        self._by_grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), dtype=np.float32)
        # One more name, since there must be some n-gram.
        self._grams = self._by_grams.fit_transform([*names, "name"])[:-1].T.tocsr()
        self._places = defaultdict(list)
        for place, name in enumerate(names):
            for form in _forms(name):
                self._places[form].append(place)

    def best_similarities(self, forms: Sequence[Sequence[str]]) -> NDArray[np.float32]:
        """A row for each list of names, with the best that any of them has."""
        rows = self._similarities([name for each in forms for name in each])
        starts = np.cumsum([len(each) for each in forms[:-1]], dtype=int)
        return np.array([each.max(axis=0) for each in np.split(rows, starts)])

    def _similarities(self, names: Sequence[str]) -> NDArray[np.float32]:
        """A row of cosines for each. Only the same name gets 1, whatever its spaces and word order."""
        analyse, known = self._by_grams.build_analyzer(), self._by_grams.vocabulary_
        # The vectors leave out what no name in the index has, which must count against a match.
        seen = [np.mean([gram in known for gram in analyse(name)] or [False]) for name in names]
        cosines = (self._by_grams.transform(names) @ self._grams).toarray()
        cosines *= 0.99 * np.sqrt(seen, dtype=np.float32)[:, None]
        for row, name in zip(cosines, names, strict=True):
            row[[place for form in _forms(name) for place in self._places.get(form, ())]] = 1
        return np.asarray(cosines)


def coverage(name: str, other: str) -> float:
    """The share of a name's words that the other has: whole, cut short, run together or as initials.

    >>> coverage("num staff", "number of staff"), coverage("erp", "effective radiated power")
    (1.0, 1.0)
    >>> coverage("number of staff", "staff size"), coverage("drafted", "undrafted year")
    (0.5, 0.0)
    """
    words, others = _without_particles(name).split(), other.split()
    starts = [*("".join(others[at:]) for at in range(len(others))), *map(_singular, others)]
    found = (word == initials(other) or any(each.startswith(word) for each in starts) for word in words)
    return sum(found) / (len(words) or 1)


def captioned_key(key: str, iri: str) -> str | None:
    """The key that this one would only label or give the source of, unless the property asks for that.

    >>> captioned_key("postal_code_type", "dbo:postalCode"), captioned_key("region_type", "dbo:regionType")
    ('postal_code', None)
    """
    found = _CAPTION.fullmatch(key)
    return found[1] if found and found[2].lower() not in local_name(iri).lower() else None


def initials(name: str) -> str | None:
    """Two letters may stand for anything."""
    words = name.split()
    return "".join(word[0] for word in words) if len(words) > 2 else None


def _singular(word: str) -> str:
    return f"{word[:-3]}y" if word.endswith("ies") else word.removesuffix("s")


def _forms(name: str) -> set[str]:
    words = list(map(_singular, name.split()))
    return {"".join(words), "".join(sorted(words))} - {""}


class Glossary:
    """Puts plain names into English, by the labels that the ontology's terms have in both languages."""

    def __init__(self, pairs: Sequence[tuple[str, str]], english: Iterable[str]) -> None:
        """`english` has the names among whose words a cognate is looked for."""
        self._phrases = defaultdict(list)
        for foreign, name in pairs:
            self._phrases[_without_particles(foreign)].append(name)
        self._words = _aligned(pairs)
        self._english = sorted({word for name in english for word in name.split()})

    def translations(self, name: str) -> list[str]:
        """
        >>> pairs = [("lieu de naissance", "birth place"), ("nom de naissance", "birth name")]
        >>> Glossary(pairs, ["architect"]).translations("nom de l architecte")
        ['name architect']
        """
        phrase = _without_particles(name)
        return self._phrases.get(phrase) or [" ".join(map(self._word, phrase.split()))]

    def _word(self, word: str) -> str:
        if found := self._words.get(word):
            return found
        # One letter's difference makes another word of a short one.
        if len(word) < _SHORTEST_COGNATE:
            return word
        alike = [each for each in self._english if each[0] == word[0]]
        cognate = process.extractOne(word, alike, scorer=fuzz.ratio, score_cutoff=_LEAST_COGNATE)
        return cognate[0] if cognate else word


def _without_particles(name: str) -> str:
    words = [word for word in name.split() if len(word) > _LONGEST_PARTICLE or not word.isascii()]
    return " ".join(map(_singular, words)) or name


def _aligned(pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    """For each foreign word, the English one with the highest Dice coefficient."""
    foreign: Counter[str] = Counter()
    english: Counter[str] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    for one, other in pairs:
        ones, others = set(_without_particles(one).split()), set(other.split())
        foreign.update(ones)
        english.update(others)
        together.update((word, partner) for word in ones for partner in others)
    ranked = sorted(
        (2 * count / (foreign[word] + english[partner]), fuzz.ratio(word, partner), word, partner)
        for (word, partner), count in together.items()
    )
    return {word: partner for dice, _, word, partner in ranked if dice >= _LEAST_DICE}
