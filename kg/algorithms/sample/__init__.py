"""A bounded, tokenised sample of each wiki's articles, from which page types and the tagger are learned."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import pyarrow as pa

from kg.algorithms.sample.corpus import Corpus, read_corpus
from kg.algorithms.sample.lexicon import Lexicon, learn_lexicon
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation


def for_each_wiki(write: Callable[[Generation, str, Path], None]) -> Callable[[Generation, Path], None]:
    """A builder that gives each language a folder of its own."""

    def write_all(generation: Generation, folder: Path) -> None:
        for site in generation.manifest.sites:
            (folder / site.lang).mkdir()
            write(generation, site.lang, folder / site.lang)
            # Arrow would keep what it has freed, and the next step mostly needs NumPy's memory.
            pa.default_memory_pool().release_unused()

    return write_all


def _write(generation: Generation, lang: str, folder: Path) -> None:
    corpus = read_corpus(generation, lang)
    corpus.save(folder / "corpus")
    learn_lexicon(corpus).save(folder / "lexicon")


SAMPLE = Derived("sample", "a sample of the text", "1", for_each_wiki(_write), lambda _: Cost(30, 2e8))


def sampled_corpus(generation: Generation, lang: str) -> Corpus:
    return Corpus.load(SAMPLE.get(generation) / lang / "corpus")


def sampled_lexicon(generation: Generation, lang: str) -> Lexicon:
    return Lexicon.load(SAMPLE.get(generation) / lang / "lexicon")
