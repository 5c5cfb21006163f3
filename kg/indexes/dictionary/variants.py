"""Finds the names that a text may be a variant of: `W. A. Mozart`, `Nintendo Co. Ltd`, `Nietzche`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Array, Places, pack, unpack
from kg.indexes.dictionary.affixes import Affixed, Affixes, Learned
from kg.indexes.dictionary.blocking import (
    ACRONYM,
    SURNAME,
    BlockingKeys,
    Blocks,
    has_words,
    spelling_keys,
    write_blocks,
)
from kg.indexes.dictionary.entries import QUALIFIER
from kg.indexes.dictionary.spellings import bare
from kg.indexes.dictionary.variations import SAME, Variation, is_plausible, variation
from kg.rows.texts import as_column
from kg.runtime.machine import cores, in_parallel
from kg.text.language import Language
from kg.text.patterns import is_capitalised, matches

if TYPE_CHECKING:
    from kg.stores.tables import Tables

_NAMES_AT_ONCE, _TEXTS_AT_ONCE = 1 << 16, 1 << 11
_PROPER = r"^\P{Ll}[^,]* \P{Ll}[^ ,]*$"
_ACRONYM = r"^(?:\p{Lu}\.? ?){2,8}$"
_MOST_REORDERED_WORDS = 4
_LONGEST_SMALL_WORD = 3


class _Spelt:
    """A column of texts, normalised and cut into their affixes and cores."""

    def __init__(self, texts: pa.Array, affixes: Affixes, language: Language) -> None:
        self.written, self.normalised = texts, language.normalised(texts)
        self._parts = affixes.cut(self.normalised)
        self.cores = self._parts.field("core")

    def parts(self) -> list[Affixed]:
        return list(map(Affixed, *(self._parts.field(name).to_pylist() for name in Affixed._fields)))


def _written(texts: pa.Array, names: Array) -> pa.Array:
    """A name is twice its entry's number, and 1 more if it is only what stands before the comma."""
    whole = texts.take(names >> 1)
    return pc.if_else(names & 1 > 0, pc.replace_substring_regex(whole, ", .*", ""), whole)


def write_variants(
    tables: Tables,
    folder: Path,
    texts: pa.Array,
    entries: Places,
    links: Array,
    learned: Learned,
    language: Language,
) -> None:
    """Index these of the dictionary's entries. `texts` and `links` are those of all."""
    import pyarrow.parquet as pq

    folder.mkdir()
    (folder / "affixes.json").write_text(json.dumps(learned), "utf-8")
    affixes = Affixes(language, learned)

    def write_keys(part: Path, batch: Places) -> None:
        # A title with a qualifier has an entry without it too.
        batch = batch[~matches(texts.take(batch), QUALIFIER)]
        names = np.append(2 * batch, 2 * batch[matches(texts.take(batch), ", ")] + 1)
        rows = [
            pa.table({"key": keys, "name": names[owners], "links": links[names[owners] >> 1]})
            for _, owners, keys in _keys_of_names(_Spelt(_written(texts, names), affixes, language), language)
        ]
        pq.write_table(pa.concat_tables(rows), part, compression="none", use_dictionary=False)

    batches = np.array_split(entries, len(entries) // _NAMES_AT_ONCE + 1)
    parts = [folder / f"{number}.parquet" for number in range(len(batches))]
    with in_parallel(cores(), waiting=1) as run:
        for part, batch in zip(parts, batches, strict=True):
            run(write_keys, part, batch)
    write_blocks(tables, parts, folder)
    for part in parts:
        part.unlink()


def _keys_of_names(names: _Spelt, language: Language) -> Iterator[BlockingKeys]:
    yield from spelling_keys(names.cores)
    is_proper = matches(names.written, _PROPER)
    surnames = pc.replace_substring_regex(names.cores, ".* ", "")
    yield BlockingKeys.of(SURNAME, surnames, is_proper & has_words(names.cores))
    yield BlockingKeys.of(ACRONYM, language.normalised(_capitals(names.written)), is_proper)


def _capitals(names: pa.Array) -> pa.Array:
    """
    >>> _capitals(as_column(["Jean-Paul de Sartre"])).to_pylist()
    ['JPS']
    """
    words = pc.split_pattern(pc.replace_substring(names, "-", " "), " ")
    firsts, nothing = pc.utf8_slice_codeunits(words.flatten(), 0, 1), pa.scalar("", names.type)
    letters = firsts.dictionary_encode()
    capitals = pc.if_else(is_capitalised(letters.dictionary), letters.dictionary, nothing).take(
        letters.indices
    )
    return pc.binary_join(pa.ListArray.from_arrays(words.offsets, capitals), nothing)


class NameVariants:
    def __init__(self, folder: Path, texts: pa.Array, language: Language) -> None:
        self._texts, self._language, self._blocks = texts, language, Blocks(folder)
        self._affixes = Affixes(language, json.loads((folder / "affixes.json").read_text("utf-8")))

    def find(self, texts: pa.Array) -> tuple[Places, Array, Array]:
        """Distinct pairs of a place in `texts` and an entry, each with its closest `Variation`."""
        found = [
            (first + place, entry, how)
            for first in range(0, len(texts), _TEXTS_AT_ONCE)
            for place, entry, how in self._find(texts[first : first + _TEXTS_AT_ONCE].to_pylist())
        ]
        places, entries, variations = np.array(sorted(found), np.int64).reshape(-1, 3).T
        firsts = np.unique(pack(places, entries), return_index=True)[1]
        return places[firsts], entries[firsts], variations[firsts]

    def _find(self, texts: list[str]) -> Iterator[tuple[int, int, Variation]]:
        forms = [(place, *form) for place, text in enumerate(texts) for form in _word_orders(bare(text))]
        asked = _Spelt(as_column([text for _, text, _ in forms]), self._affixes, self._language)
        letters = pc.replace_substring(asked.normalised, " ", "")
        acronyms = BlockingKeys.of(ACRONYM, letters, matches(asked.written, _ACRONYM))
        for form, name in zip(*self._blocks.near(acronyms), strict=True):
            yield forms[form][0], name >> 1, Variation.ACRONYM

        keys = [*spelling_keys(asked.cores), BlockingKeys.of(SURNAME, asked.cores, ~has_words(asked.cores))]
        pairs = np.unique(np.concatenate([pack(*self._blocks.near(each)) for each in keys]))
        own_forms, names = unpack(pairs)
        for form, name, how in self._compared(asked, own_forms, names):
            place, _, order = forms[form]
            if is_plausible(found := how | order | (Variation.NO_AFFIX if name & 1 else SAME)):
                yield place, name >> 1, found

    def _compared(self, asked: _Spelt, forms: Places, names: Array) -> Iterator[tuple[int, int, Variation]]:
        distinct, places = np.unique(names, return_inverse=True)
        near = _Spelt(_written(self._texts, distinct), self._affixes, self._language)
        small_words = self._small_words(pa.concat_arrays([asked.normalised, near.normalised]))
        texts, own_parts, is_proper = asked.parts(), near.parts(), matches(near.written, _PROPER).tolist()
        for form, name, place in zip(forms.tolist(), names.tolist(), places.tolist(), strict=True):
            text, own = texts[form], own_parts[place]
            found = [variation("".join(text), "".join(own), is_proper[place], small_words)]
            if text.before or text.after or own.before or own.after:
                of_cores = variation(text.core, own.core, is_proper[place], small_words)
                if of_cores is not None and (of_affixes := self._affixes.difference(text, own)):
                    found.append(of_cores | of_affixes)
            yield from ((form, name, how) for how in found if how is not None)

    def _small_words(self, normalised: pa.Array) -> set[str]:
        """Such as `and` or `de`. A single letter may be an initial."""
        words = pc.utf8_split_whitespace(normalised).flatten().unique()
        stop_words = words.filter(self._language.is_stop_word(words)).to_pylist()
        return {word for word in stop_words if 1 < len(word) <= _LONGEST_SMALL_WORD}


def _word_orders(text: str) -> Iterator[tuple[str, Variation]]:
    """
    >>> [order for order, _ in _word_orders("King, Martin Luther, Jr.")]
    ['King, Martin Luther, Jr.', 'Martin Luther King Jr.']
    """
    yield text, SAME
    if len(parts := re.split(", ?", text)) > 1:
        yield " ".join([parts[1], parts[0], *parts[2:]]), SAME
    elif 1 < len(words := text.split()) <= _MOST_REORDERED_WORDS:
        yield " ".join([*words[1:], words[0]]), Variation.REORDERED
