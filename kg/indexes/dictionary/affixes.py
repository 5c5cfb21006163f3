"""The words that stand before or after a name, and leave it the same name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Flags
from kg.indexes.dictionary.entries import QUALIFIER
from kg.indexes.dictionary.postings import Postings
from kg.indexes.dictionary.variations import SAME, Variation, numerals
from kg.stores.neighbours import Ids
from kg.text.hashes import phrase_keys
from kg.text.language import Language, unaccented
from kg.text.patterns import matches
from kg.text.seed_words import seed_words
from kg.text.words import split_words

_SAMPLED_NAMES = 150_000
_FEWEST_EXAMPLES, _LEAST_SHARE = 3, 0.6
_MOST_LEARNED = 200
_CUTS = {
    "before": [r"^(?P<affix>\S+) (?P<rest>.+)$", r"^(?P<affix>\S+ \S+) (?P<rest>.+)$"],
    "after": [r"^(?P<rest>.+) (?P<affix>\S+)$"],
}

Learned = dict[str, list[str]]
"""Those `before` names and those `after`, normalised."""


class Affixed(NamedTuple):
    """A normalised name. Its affixes keep the space that parts them from the core."""

    before: str
    core: str
    after: str


class Affixes:
    """The language's honorifics and all countries' legal forms, with what the wiki has taught."""

    def __init__(self, language: Language, learned: Learned) -> None:
        seeds = seed_words(language.tag.partition("-")[0])
        lists = (
            f"{seeds.honorifics} {seeds.courtesy_titles}",
            seeds.designators,
            seeds.postnominals,
            seeds.legal_forms,
        )
        honorifics, designators, postnominals, legal_forms = (
            language.normalised(words.split()).to_pylist() for words in lists
        )
        # With dots, as in S.p.A., each letter is a word.
        legal, letters = (
            _any_of(" ?".join(each.replace(" ", "")) for each in words)
            for words in (legal_forms, postnominals)
        )
        before = _any_of(
            [*honorifics, *designators, *seeds.articles.split(), *map(re.escape, learned["before"])]
        )
        after = _any_of([f"(?:and )?{legal}", letters, *map(re.escape, learned["after"])])
        self._pattern = f"^(?P<before>(?:{before} )*)(?P<core>.*?)(?P<after>(?: {after})*)$"
        self._legal = re.compile(rf"\b{legal}$")
        self._honorific = re.compile(rf"\b(?:{_any_of(honorifics)} |{letters})$")
        self._articles = {f"{article} " for article in seeds.articles.split()}

    def cut(self, normalised: pa.Array) -> pa.StructArray:
        """With the fields of `Affixed`."""
        return pc.extract_regex(normalised, self._pattern)

    def difference(self, text: Affixed, name: Affixed) -> Variation | None:
        """What their affixes add to the variation of their cores. None for King George and Prince George."""
        found = SAME
        before, own_before = (
            each.before if each.before not in self._articles else "" for each in (text, name)
        )
        if before and own_before and before[0] != own_before[0]:
            return None
        for added, own in ((before, own_before), (text.after, name.after)):
            if added and added != own:
                found |= self._kind(added)
            elif own and not added:
                found |= Variation.NO_LEGAL_FORM if self._legal.search(own) else Variation.NO_AFFIX
        return found or Variation.JOINED

    def _kind(self, affix: str) -> Variation:
        if self._legal.search(affix):
            return Variation.LEGAL_FORM
        return Variation.HONORIFIC if self._honorific.search(affix) else Variation.AFFIX


def _any_of(patterns: Iterable[str]) -> str:
    # The longest first, and one that matches nothing in case there is none.
    return f"(?:{'|'.join([*sorted(set(patterns), key=lambda each: (-len(each), each)), '_'])})"


def learn_affixes(
    texts: pa.Array, entries: range, pages: Ids, is_titled: Flags, normalised: Postings, language: Language
) -> Learned:
    """A word is an affix if names that have it mostly lead to the page that has the rest as its title.

    Sir Isaac Newton is Isaac Newton, but New York is not York. The flags and pages are those of all entries.
    """
    sample = np.arange(entries.start, entries.stop, len(entries) // _SAMPLED_NAMES + 1)
    # A qualifier tells two names apart, though its page has the rest as a name too.
    sample = sample[~matches(texts.take(sample), QUALIFIER)]
    names = language.normalised(texts.take(sample))

    def affixes(cut: str) -> Iterator[tuple[int, str]]:
        parts = pc.extract_regex(names, cut)
        own, parts = pages[sample[parts.is_valid().to_numpy(zero_copy_only=False)]], parts.drop_null()
        rests = split_words(parts.field("rest"))
        found = normalised.entries(normalised.slots(phrase_keys(rests, unaccented(rests.vocabulary))))
        is_title = is_titled[found.ids]
        is_same = found.maxima(is_title & (pages[found.ids] == found.repeat(own)))
        cases, same = (
            Counter(parts.field("affix").filter(each).to_pylist())
            for each in (found.maxima(is_title), is_same)
        )
        for affix, count in same.items():
            is_word = len(affix) > 1 or not affix.isascii()
            if (
                is_word
                and count >= max(_FEWEST_EXAMPLES, _LEAST_SHARE * cases[affix])
                and not numerals(affix)
            ):
                yield -count, affix

    return {
        side: [affix for _, affix in sorted(each for cut in cuts for each in affixes(cut))[:_MOST_LEARNED]]
        for side, cuts in _CUTS.items()
    }
