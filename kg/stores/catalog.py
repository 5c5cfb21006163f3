"""Finds pages by title, however the title is typed."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.errors import UnknownTitleError
from kg.schema.graph import LINKS_TO, RED_LINK, REDIRECT, REDIRECTS_TO
from kg.schema.iris import read_address
from kg.schema.site import Namespace, Site
from kg.schema.titles import normalize
from kg.stores.folder import RENAMES
from kg.stores.link_index import LinkIndex
from kg.stores.neighbours import Ids, Neighbours

UNKNOWN = -1

# So many titles are found sooner one by one than as an array.
_FEW_TITLES = 4
_SUGGESTIONS = 5
# How many titles on each side of a mistyped one, in alphabetical order, are searched for suggestions.
_SUGGESTION_REACH = 300_000


class Catalog:
    """The titles of one wiki."""

    def __init__(self, index: LinkIndex, site: Site) -> None:
        self.index = index
        self.site = site

    def ids(self, namespace: Namespace) -> Ids:
        span = self.index.span(self.site.lang, namespace)
        return np.arange(span.start, span.stop, dtype=np.int32)

    def find_exact(self, titles: pa.Array, namespace: Namespace = Namespace.MAIN) -> Ids:
        """The id of each title as it is stored, or UNKNOWN."""
        span = self.index.span(self.site.lang, namespace)
        if not span:
            return np.full(len(titles), UNKNOWN, np.int32)
        stored = self.index.titles[span.start : span.stop]
        titles = titles.cast(pa.large_string()).fill_null("")
        places = np.minimum(pc.search_sorted(stored, titles).to_numpy(), len(span) - 1).astype(np.int32)
        is_found = pc.equal(stored.take(places), titles).to_numpy(zero_copy_only=False)
        return np.where(is_found, places + span.start, UNKNOWN).astype(np.int32)

    def find(self, typed: pa.Array, namespace: Namespace = Namespace.MAIN) -> Ids:
        """The id of the page that each typed title leads to, or UNKNOWN."""
        if len(typed) <= _FEW_TITLES:
            return np.array([self._find_one(each or "", namespace) for each in typed.to_pylist()], np.int32)
        encoded = typed.fill_null("").dictionary_encode()
        ids = self.find_exact(encoded.dictionary, namespace)
        missed = np.flatnonzero(ids == UNKNOWN)
        respelt = [self._respell(text, namespace) for text in encoded.dictionary.take(missed).to_pylist()]
        ids[missed] = self.find_exact(pa.array(respelt, pa.large_string()), namespace)
        return self._follow_redirects(ids)[encoded.indices.to_numpy()]

    def resolved_titles(self, targets: pa.Array) -> pa.Array:
        """The titles that links with these targets lead to. One that leads nowhere stays as it is."""
        return pc.coalesce(
            self.titles(self._follow_redirects(self.find_exact(targets))).cast(targets.type), targets
        )

    def redirected(self, targets: pa.Array) -> dict[str, str]:
        """Those of the targets that are redirects, each with the title that it leads to."""
        resolved = self.resolved_titles(targets)
        differs = pc.not_equal(resolved, targets)
        return dict(
            zip(targets.filter(differs).to_pylist(), resolved.filter(differs).to_pylist(), strict=True)
        )

    def require(self, typed: str, namespace: Namespace = Namespace.MAIN) -> int:
        """The id of the page that a typed title leads to. An unknown one is an error with suggestions."""
        # Bytes that a shell passes on and that are not UTF-8 match no title.
        typed = typed.encode(errors="replace").decode()
        if (found := self._find_one(typed, namespace)) != UNKNOWN:
            return found
        lang, title = read_address(typed.strip())
        if lang not in (None, self.site.lang):
            raise UnknownTitleError(
                f"{typed!r} is in the {lang} wiki, not in {self.site.lang}. Add --lang {lang}."
            )
        respelt = self._respell(typed, namespace)
        if self.find_exact(pa.array([respelt]), namespace)[0] != UNKNOWN:
            raise UnknownTitleError(f"{respelt!r} redirects in a loop, or to something that is no article.")
        if (named := self.namespace_of(typed)) not in (namespace, Namespace.MAIN):
            wanted = "an article" if namespace is Namespace.MAIN else f"a {namespace.name.lower()}"
            raise UnknownTitleError(f"{title!r} names a {named.name.lower()}. Give {wanted} here.")
        noun = "page" if namespace is Namespace.MAIN else namespace.name.lower()
        message = f"The {self.site.lang} wiki has no {noun} {title!r}."
        if now := self.new_title(typed, namespace):
            message += f" It was renamed to {now!r}."
        elif similar := self._suggest(respelt, namespace):
            message += f" Did you mean: {'; '.join(similar)}?"
        raise UnknownTitleError(message)

    def similar(self, typed: str, namespace: Namespace = Namespace.MAIN, limit: int = 8) -> list[str]:
        """The title that a typed one leads to, those that start so, and those that are spelt alike."""
        found, title = self.find(pa.array([typed]), namespace), self._respell(typed, namespace)
        following = self._around(title, namespace, 0, limit).to_pylist()
        titles = self.titles(found[found != UNKNOWN]).to_pylist()
        titles += filter(None, [self.new_title(typed, namespace)])
        titles += [each for each in following if each.startswith(title)] + self._suggest(title, namespace)
        return list(dict.fromkeys(titles))[:limit]

    def no_page(self, red_link: int) -> str:
        """For a message to a user who took a red link for an article."""
        title = self.title(red_link)
        linking = self.index.degrees(LINKS_TO, np.array([red_link], np.int32), incoming=True)[0]
        return (
            f"{title!r} has no page in this knowledge base, though it is linked to (in-links: {linking:,})."
            + (f" It was renamed to {now!r}." if (now := self.new_title(title)) else "")
        )

    def new_title(self, typed: str, namespace: Namespace = Namespace.MAIN) -> str | None:
        """Today's title of the page that last had this one, if a load saw it move."""
        from kg.stores.documents import read_wiki_rows

        if not (path := self.index.generation.tables / f"{RENAMES}.parquet").exists():
            return None
        title, renames = self._respell(typed, namespace), read_wiki_rows(path, self.site.lang)
        named = renames.filter(pc.equal(renames["title"], title)).to_pylist()
        last = next((row for row in reversed(named) if row["namespace"] == namespace), None)
        # The first release wrote no `is_gone`.
        return last["now"] if last and not last.get("is_gone") and last["now"] != title else None

    def require_all(self, typed: Iterable[str], namespace: Namespace = Namespace.MAIN) -> Ids:
        return np.array([self.require(each, namespace) for each in typed], np.int32)

    def namespace_of(self, typed: str) -> Namespace:
        """The namespace that a typed title names with its prefix."""
        prefix, colon, _ = read_address(typed.strip())[1].removeprefix(":").partition(":")
        prefix = normalize(prefix, self.site).casefold()
        for namespace in Namespace:
            if colon and prefix in (name.casefold() for name in self.site.prefixes(namespace)):
                return namespace
        return Namespace.MAIN

    def titles(self, ids: Ids) -> pa.Array:
        """The title of each id, with null for UNKNOWN."""
        return self.index.titles.take(pa.array(ids, mask=ids == UNKNOWN))

    def title_lists(self, lists: Neighbours) -> pa.Array:
        offsets = np.concatenate([[0], np.cumsum(lists.sizes)])
        return pa.LargeListArray.from_arrays(offsets, self.titles(lists.ids))

    def title(self, node: int) -> str:
        return self.index.titles[node].as_py()

    def wikidata_column(self, ids: Ids, name: str = "wikidata") -> dict[str, Any]:
        """A column of the articles' Wikidata ids, if the knowledge base knows any."""
        if not self.index.has_wikidata:
            return {}
        numbers = self.index.wikidata[ids]
        digits = pa.array(numbers, mask=(numbers == 0) | (ids == UNKNOWN)).cast(pa.string())
        return {name: pc.binary_join_element_wise("Q", digits, "")}

    def _find_one(self, typed: str, namespace: Namespace) -> int:
        if (node := self._find_stored(typed, namespace)) == UNKNOWN:
            node = self._find_stored(self._respell(typed, namespace), namespace)
        if node != UNKNOWN and self.index.label(node) == REDIRECT.label:
            return int(self._follow_redirects(np.array([node], np.int32))[0])
        return node

    def _find_stored(self, title: str, namespace: Namespace) -> int:
        span = self.index.span(self.site.lang, namespace)
        node = bisect_left(self.index.titles, title, span.start, span.stop, key=pa.LargeStringScalar.as_py)
        return node if node in span and self.title(node) == title else UNKNOWN

    def _follow_redirects(self, ids: Ids) -> Ids:
        known = np.flatnonzero(ids != UNKNOWN)
        redirects = known[self.index.has_label(ids[known], REDIRECT)]
        followed = ids.copy()
        ends = self.index.neighbours(REDIRECTS_TO, ids[redirects])
        followed[redirects] = UNKNOWN
        followed[redirects[ends.owners]] = ends.ids
        return followed

    def _respell(self, typed: str, namespace: Namespace) -> str:
        lang, title = read_address(typed.strip())
        if lang not in (None, self.site.lang):
            return ""
        title = title.removeprefix(":")
        if namespace is not Namespace.MAIN and self.namespace_of(typed) is namespace:
            title = title.partition(":")[2]
        # MediaWiki allows no percent code in a title, so one that is typed stands for its character.
        return normalize(unquote(title.partition("#")[0]), self.site)

    def _around(self, title: str, namespace: Namespace, before: int, after: int) -> pa.Array:
        """The titles near its place in the order of all, without red links."""
        span = self.index.span(self.site.lang, namespace)
        place = pc.search_sorted(
            self.index.titles[span.start : span.stop], pa.scalar(title, pa.large_string())
        )
        near = span[max(place.as_py() - before, 0) : place.as_py() + after]
        ids = np.arange(near.start, near.stop, dtype=np.int32)
        return self.titles(ids[~self.index.has_label(ids, RED_LINK)])

    def _suggest(self, title: str, namespace: Namespace) -> list[str]:
        from rapidfuzz import fuzz, process, utils

        choices = self._around(title, namespace, _SUGGESTION_REACH, _SUGGESTION_REACH)
        qualified = choices.filter(pc.starts_with(choices, f"{title} (")).to_pylist()
        alike = process.extract(
            title,
            choices.to_pylist(),
            scorer=fuzz.ratio,
            processor=utils.default_process,
            score_cutoff=70,
            limit=_SUGGESTIONS,
        )
        return list(dict.fromkeys([*qualified, *(choice for choice, _, _ in alike)]))[:_SUGGESTIONS]
