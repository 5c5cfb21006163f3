"""Finds the terms that matter in a user's documents."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, get_args

from kg import progress
from kg.api.dictionary import check_limit
from kg.api.measures import Measures
from kg.errors import InputError, KgError
from kg.rows import Rows

if TYPE_CHECKING:
    from kg.algorithms.relatedness.measure import Measure
    from kg.algorithms.terms.candidates import Candidates
    from kg.algorithms.terms.domain import Article
    from kg.algorithms.text.tokens import Array
    from kg.algorithms.text.word_classes import Chunker
    from kg.rows.documents import Inputs

Method = Literal["lrt-wiki", "lrt", "textrank"]
Pattern = Literal["features", "keyphrases"]
ChunkerName = Literal["auto", "spacy", "simple"]


class Terms(Measures):
    def terms(
        self,
        documents: Inputs,
        topic: str | None = None,
        *,
        method: Method = "lrt-wiki",
        pattern: Pattern = "features",
        general: Inputs | None = None,
        t1: int = 5,
        t2: int = 10,
        limit: int | None = None,
        mentions: bool = False,
        chunker: ChunkerName = "auto",
    ) -> Rows:
        """Rows of `term`, `score` and `count`, best first: those that stand out, or the best `limit`.

        A string is a text, and a `Path` a file or a folder. `topic` is a title, which `lrt-wiki` needs.
        `general` is text that is off the topic, by default a sample of the wiki. With `mentions`, a row is a
        `term` and its `score` at one place: `document`, `start`, `end` and `text`.
        """
        from kg.algorithms.terms.candidates import collect
        from kg.algorithms.terms.selection import best_terms, mentions_of
        from kg.algorithms.terms.textrank import textrank
        from kg.rows.documents import read_documents

        check_choice("method", method, Method)
        check_choice("pattern", pattern, Pattern)
        check_limit(limit)
        if not 0 <= t1 <= t2:
            raise KgError(f"The thresholds must keep 0 <= t1 <= t2, and they are {t1} and {t2}.")
        if topic is not None:
            self._catalog.require(topic)
        elif method == "lrt-wiki":
            raise KgError(
                "Name the documents' topic with --topic TITLE, or use --method lrt, which needs none."
            )
        read = read_documents(documents)
        domain = self._domain(topic) if topic is not None and method == "lrt-wiki" else None
        with progress.step("Reading the documents"):
            found = collect(read, self.lang, self._chunker(chunker), pattern, with_places=mentions)
        if found.places is None and mentions:
            return Rows.from_records(["term", "score", "document", "start", "end", "text"], [])
        scores = textrank(found) if method == "textrank" else self._ratios(found, general, domain, t1, t2)
        terms = best_terms(found.table, scores, limit)
        return Rows.from_arrow(mentions_of(terms, found.places) if mentions else terms.drop_columns("key"))

    def domain(self, topic: str) -> Rows:
        """The articles from which `terms` learns a topic: `title`, `words`, and `via` what each was found."""
        articles = self._domain(topic)
        records = [(self._catalog.title(each.page), each.via, each.words) for each in articles]
        return Rows.from_records(["title", "via", "words"], records)

    def _domain(self, topic: str) -> list[Article]:
        from kg.algorithms.terms.domain import domain_articles

        page = self._catalog.require(topic)
        articles = domain_articles(self._generation, self._catalog, self._graph, page, self._widening_measure)
        if not articles:
            raise KgError(
                f"The {self.lang} wiki has no text on {self._catalog.title(page)!r}. "
                "Load an XML dump, choose a wider topic, or use --method lrt."
            )
        return articles

    def _widening_measure(self) -> Measure:
        from kg.algorithms.relatedness.term_index import TERM_INDEX
        from kg.algorithms.relatedness.vector_index import VECTOR_INDEX

        for index in (TERM_INDEX, VECTOR_INDEX):
            if not index.is_built(self._generation) and (objection := index.objection(self._generation)):
                progress.say(f"Finding related articles by their links alone. {objection}")
                return self._measure("milne-witten")
        return self._measure("combined")

    def _chunker(self, name: ChunkerName) -> Chunker:
        from kg.algorithms.terms.usage import Usage
        from kg.algorithms.text.word_classes import SpacyClasses, has_chunker

        check_choice("chunker", name, ChunkerName)
        if name == "spacy" or (name == "auto" and has_chunker(self.lang)):
            return SpacyClasses(self.lang)
        return Usage(self._generation, self.lang).classes

    def _ratios(
        self, found: Candidates, general: Inputs | None, domain: list[Article] | None, t1: int, t2: int
    ) -> Array:
        from kg.algorithms.terms.candidates import tokenised
        from kg.algorithms.terms.likelihood import Counted, lrt, lrt_wiki
        from kg.algorithms.terms.usage import Usage
        from kg.algorithms.terms.wording import Wording
        from kg.rows.documents import read_documents

        keys = found.table["key"].combine_chunks()

        def count(texts: Inputs) -> Counted:
            batches = tokenised(read_documents(texts), self.lang)
            return Counted.within((Wording.of(tokens, self.lang) for _, tokens in batches), keys)

        off_topic = (
            Counted.within([Usage(self._generation, self.lang).general_text()], keys)
            if general is None
            else count(general)
        )
        if not off_topic.tokens:
            source = f"the {self.lang} wiki has none" if general is None else "what was given is empty"
            raise InputError(f"Terms are compared with general text, and {source}. Give some with --general.")
        own = Counted(found.table["count"].to_numpy(), found.tokens)
        if domain is None:
            return lrt(own, off_topic)
        return lrt_wiki(own, off_topic, count([each.text for each in domain]), t1, t2)


def check_choice(name: str, value: str, choices: object) -> None:
    if value not in get_args(choices):
        raise KgError(f"There is no {name} {value!r}. Use one of: {', '.join(get_args(choices))}.")
