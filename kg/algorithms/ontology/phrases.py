"""The phrases by which pages are sought for a concept: its terms, and the parts of its label."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kg.algorithms.ontology.synsets import Synsets
from kg.indexes.dictionary import Dictionary
from kg.indexes.dictionary.entries import QUALIFIER
from kg.text.words import split_words

_MOST_WORDS = 6
_GENERATIONS = 4


class Phrase(NamedTuple):
    term: int
    text: str
    is_part: bool = False
    lost_words: float = 0
    """Those that the part leaves out, each counting less the more labels have it."""
    lost_topics: float = 0
    """The same words, each counting more the more often it is a link: "kidney" is missed, "device" is not."""
    lost_class: float = 0
    """The share of those words that are in the labels of the concept's ancestors."""
    in_definition: bool = False
    """The part is a modifier that the definition uses, so it is something else: no planet is helium."""
    shared: float = 0
    """For a modifier, the logarithm of how many labels have it. "Marine" names none of a dozen."""
    is_head: bool = False
    """The part has the label's head, so it names something broader."""
    is_bound: bool = False
    """A hyphen ties the part to a lost word: a super-Earth is not the Earth."""
    is_taken: bool = False
    """It is another concept's name rather than this one's."""


@dataclass(frozen=True)
class _Name:
    text: str
    stems: tuple[str, ...]
    spans: list[list[int]]
    is_stop_word: list[bool]
    keyphraseness: list[float]


def phrases_of(synsets: Synsets, dictionary: Dictionary) -> list[Phrase]:
    names = _names([_unqualified(term.value) for term in synsets.terms], dictionary)
    owners = synsets.owners.tolist()
    labels = {owner: name.stems for owner, name in reversed(list(zip(owners, names, strict=True)))}
    labels |= dict(enumerate((name.stems for name in _names(synsets.group_names, dictionary)), len(synsets)))
    taken = {labels[owner] for owner in owners}
    named = {name.stems for name, term in zip(names, synsets.terms, strict=True) if term.kind != "loose"}
    own = set(zip(owners, (name.stems for name in names), strict=True))
    frequencies = Counter(stem for stems in labels.values() for stem in set(stems))
    definitions = dictionary.language.stemmed(synsets.definitions).to_pylist()
    is_head_first = _is_head_first(synsets, labels)
    phrases = []
    for place, (term, name, owner) in enumerate(zip(synsets.terms, names, owners, strict=True)):
        is_taken = name.stems != labels[owner] and name.stems in taken
        phrases += [Phrase(place, text, is_taken=is_taken) for text in dict.fromkeys([term.value, name.text])]
        if name.stems != labels[owner] or not 1 < len(name.stems) <= _MOST_WORDS:
            continue
        above = {stem for each in _ancestors(synsets, owner) for stem in labels.get(each, ())}
        defining = set(definitions[owner].split())
        for first, stop in _parts(name):
            part = name.stems[first:stop]
            has_head = first == 0 if is_head_first else stop == len(name.stems)
            is_modifier = not has_head and not any(name.is_stop_word)
            outside = (*range(first), *range(stop, len(name.stems)))
            lost = [each for each in outside if not name.is_stop_word[each]]
            start, end = name.spans[first][0], name.spans[stop - 1][1]
            phrases.append(
                Phrase(
                    place,
                    name.text[start:end],
                    is_part=True,
                    lost_words=sum(frequencies[name.stems[each]] ** -0.5 for each in lost),
                    lost_topics=sum(name.keyphraseness[each] for each in lost),
                    lost_class=sum(name.stems[each] in above for each in lost) / len(lost) if lost else 1,
                    in_definition=is_modifier and defining.issuperset(part),
                    shared=is_modifier * math.log(min(frequencies[stem] for stem in part)),
                    is_head=has_head,
                    is_bound="-" in (name.text[start - 1 : start], name.text[end : end + 1]),
                    is_taken=part in named and (owner, part) not in own,
                )
            )
    return phrases


def _is_head_first(synsets: Synsets, labels: dict[int, tuple[str, ...]]) -> bool:
    """Whether more labels start as their parents' do than end so, as in French."""
    pairs = (
        (labels.get(child), labels.get(parent)) for child, own in enumerate(synsets.parents) for parent in own
    )
    return sum((one[0] == other[0]) - (one[-1] == other[-1]) for one, other in pairs if one and other) > 0


def _unqualified(term: str) -> str:
    return re.sub(QUALIFIER, "", term).replace("_", " ")


def _names(texts: list[str], dictionary: Dictionary) -> list[_Name]:
    words, language = split_words(texts), dictionary.language
    linking, containing = dictionary.articles_with(words.vocabulary)
    keyphraseness = np.sqrt((linking + 0.1) / (containing + 1))[words.ids].tolist()
    stems = language.stems(words.vocabulary).take(words.ids).to_pylist()
    spans = np.column_stack([words.starts, words.ends]).tolist()
    is_stop_word = language.is_stop_word(words.vocabulary)[words.ids].tolist()
    return [
        _Name(
            text,
            tuple(stems[first:stop]),
            spans[first:stop],
            is_stop_word[first:stop],
            keyphraseness[first:stop],
        )
        for text, first, stop in zip(texts, words.bounds[:-1], words.bounds[1:], strict=True)
    ]


def _parts(name: _Name) -> Iterator[tuple[int, int]]:
    ends = [place for place, is_stop_word in enumerate(name.is_stop_word) if not is_stop_word]
    return ((first, last + 1) for first in ends for last in ends if 0 <= last - first < len(name.stems) - 1)


def _ancestors(synsets: Synsets, concept: int) -> set[int]:
    found, level = set(), {concept}
    for _ in range(_GENERATIONS):
        level = {parent for each in level if each < len(synsets) for parent in synsets.parents[each]}
        found |= level
    return found - {concept}
