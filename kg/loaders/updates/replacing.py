"""Refuses a replacement whose files are less than those that they would replace."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from kg.loaders.releases import day_of, page_ids_of, series_of
from kg.loaders.updates.sources import Outdated
from kg.loaders.xml import XML
from kg.losses import refuse_loss
from kg.schema.graph import ARTICLE, CATEGORY, Node
from kg.schema.site import Namespace
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.manifest import Source
from kg.stores.tables import connect, quote, read_parquet, rows_of

# A handful of pages or rows may well halve from one release to the next.
_FEWEST_LOST = 10
# The names of a dump's parts leave gaps where pages were deleted.
_MOST_IN_GAPS = 0.01
# A source with less of a wiki than this is no part of its dump, but an export whose pages may all be gone.
_SMALLEST_PART = 0.05
_MOST_MOVED_IN = 0.1


class Replacement:
    def __init__(self, before: Generation, outdated: Sequence[Outdated], force: bool) -> None:
        self._before, self._force = before, force
        # Nothing is lost with a trial, or with an excerpt of a file that comes whole.
        self._outdated = [
            each
            for each in outdated
            if each.source.limit is None
            and not any(new.is_whole and new.sha256 == each.source.sha256 for new in each.by)
        ]

    def check_names(self) -> None:
        """Refuse what shows before any file is read."""
        self._refuse(
            "A trial with --replace",
            [self._described(each.source) for each in self._outdated if any(new.limit for new in each.by)],
            "Leave out --limit, or try it in another folder with --kb.",
        )
        self._refuse(
            "--replace",
            [self._described(each.source) for each in self._outdated if self._is_current_table(each)],
            "Those tables are no older than the XML: name them too, or leave out --replace.",
        )
        lost = [self._described(each.source) for each in self._outdated if self._is_unnamed_part(each)]
        self._refuse_parts(lost or [text for lang in self._dumps for text in self._outside_parts(lang)])

    def check_rows(self, sources: Sequence[Source]) -> None:
        """Refuse what shows once the `sources` that the load would leave are scanned."""
        scanned = {source.id: source for source in sources}
        lost = []
        for each in self._outdated:
            if each.source.format == each.by[0].format != XML.name:
                release = [
                    other.source
                    for other in self._outdated
                    if other.by == each.by and day_of(other.source) == day_of(each.source)
                ]
                had, has = sum(map(_rows, release)), sum(_rows(scanned[new.id]) for new in each.by)
                lacks_a_piece = len(each.by) < len(release) and has < had - min(map(_rows, release)) / 2
                lost += [self._described(each.source)] if lacks_a_piece or _has_halved(had, has) else []
        for lang, named in self._dumps.items():
            files = [scanned[each.id] for each in named]
            lost += [*self._unmatched_articles(lang, files), *self._unmatched_categories(lang, files)]
        self._refuse_parts(lost)

    def _refuse_parts(self, lost: Sequence[str]) -> None:
        self._refuse(
            "--replace", lost, "Name all parts of the new dump, or leave out --replace to add to the old."
        )

    def _refuse(self, act: str, lost: Sequence[str], instead: str) -> None:
        refuse_loss(act, lost, force=self._force, instead=instead)

    @cached_property
    def _dumps(self) -> dict[str | None, list[Source]]:
        """The named XML files of each wiki of which something is outdated."""
        found = {
            each.source.lang: [new for new in each.by if new.format == XML.name] for each in self._outdated
        }
        return {lang: named for lang, named in found.items() if named}

    def _is_current_table(self, outdated: Outdated) -> bool:
        table, loaded = outdated.source, {source.sha256 for source in self._before.manifest.sources}
        return bool(table.table) and all(
            new.format == XML.name and (new.sha256 in loaded or "" < day_of(new) <= day_of(table))
            for new in outdated.by
        )

    def _is_unnamed_part(self, outdated: Outdated) -> bool:
        old, named = outdated.source, [new for new in outdated.by if new.format == outdated.source.format]
        loaded = [each for each in self._before.manifest.sources if each.lang == old.lang]
        if old.format != XML.name:
            # One piece of a table or of an RDF file does not outdate the others of its release.
            ids = {each.id for each in loaded}
            return bool(named) and all(
                new.id in ids and day_of(new) == day_of(old) and new.name != old.name for new in named
            )
        # Where a file has a new name, only its pages can tell what it renews.
        renewed = set(map(series_of, named))
        if all(map(page_ids_of, named)) or not renewed <= set(map(series_of, loaded)):
            return False
        return series_of(old) not in renewed and _unnumbered(series_of(old)) in map(_unnumbered, renewed)

    def _outside_parts(self, lang: str | None) -> list[str]:
        """The articles whose ids none of the named parts covers, if their names tell."""
        spans = [ids for ids in map(page_ids_of, self._dumps[lang]) if ids]
        if len(spans) < len(self._dumps[lang]):
            return []
        covered = " OR ".join(f"page_id BETWEEN {ids.start} AND {ids.stop - 1}" for ids in spans)
        outside = self._count(ARTICLE, f"lang = {quote(lang)} AND NOT ({covered})")
        return (
            self._listed(outside, lang) if outside.total() > _MOST_IN_GAPS * self._held(lang).total() else []
        )

    def _unmatched_categories(self, lang: str | None, named: Sequence[Source]) -> list[str]:
        """Those of a file that has no articles, if the new dump lacks most of them."""
        going = {each.source.id for each in self._outdated} - set(self._held(lang))
        held, lacking = self._count(CATEGORY, f"lang = {quote(lang)}"), self._lacking(CATEGORY, lang, named)
        gone = {each: lacking[each] for each in going if _has_halved(held[each], held[each] - lacking[each])}
        return self._listed(Counter(gone), lang, "category page")

    def _lacking(self, node: Node, lang: str | None, named: Sequence[Source]) -> Counter[str]:
        parts = [part for source in named for part in self._before.parts(DOCUMENTS, source)]
        namespace = Namespace.MAIN if node is ARTICLE else Namespace.CATEGORY
        titles = f"SELECT title FROM {read_parquet(parts)} WHERE namespace = {namespace}" if parts else "''"
        return self._count(node, f"lang = {quote(lang)} AND title NOT IN ({titles})")

    def _unmatched_articles(self, lang: str | None, named: Sequence[Source]) -> list[str]:
        """The articles that the new dump lacks, if it is far smaller, or renews one part and not another."""
        held, lacking = self._held(lang), self._lacking(ARTICLE, lang, named)
        lacking = Counter({source: lacking[source] for source in held})
        if _has_halved(held.total(), sum(map(_rows, named))):
            return self._listed(lacking, lang)
        if not any(2 * lacking[source] <= held[source] for source in held):
            return []
        gone = {
            source: count
            for source, count in lacking.items()
            if count >= max((1 - _MOST_MOVED_IN) * held[source], _SMALLEST_PART * held.total()) and source
        }
        return self._listed(Counter(gone), lang)

    def _held(self, lang: str | None) -> Counter[str]:
        """The articles of a wiki by source, without those that only its RDF files give, since these stay."""
        going = {each.source.id for each in self._outdated} | {each.id for each in self._dumps[lang]}
        if all(each.id in going for each in self._before.manifest.sources if each.lang == lang):
            going.add("")
        counts = self._count(ARTICLE, f"lang = {quote(lang)}")
        return Counter({source: count for source, count in counts.items() if source in going})

    def _count(self, node: Node, condition: str) -> Counter[str]:
        """By the id of the source that has their text, which is empty for those that have none."""
        with connect(self._before, only=[node.table]) as tables:
            counts = tables.execute(f"""
                SELECT split_part(coalesce(part, ''), '/', 1), count(*)
                {rows_of(node)} AND {condition} GROUP BY ALL
            """).fetchall()
        return Counter(dict(counts))

    def _listed(self, pages: Counter[str], lang: str | None, noun: str = "article") -> list[str]:
        names = {source.id: source.name for source in self._before.manifest.sources}
        return [
            f"{count:,} {noun}{'s' * (count > 1)} of {names.get(source, f'the {lang} wiki')}"
            for source, count in sorted((+pages).items())
        ]

    def _described(self, source: Source) -> str:
        if source.format == XML.name:
            articles = self._count(ARTICLE, f"starts_with(part, {quote(f'{source.id}/')})")
            return next(iter(self._listed(articles, source.lang)), source.name)
        rows = _rows(source)
        return (
            f"{source.name} ({rows:,} {'row' if source.table else 'triple'}{'s' * (rows > 1)})"
            if rows
            else source.name
        )


def _rows(source: Source) -> int:
    """How many pages, rows or triples it has."""
    return sum(count for name, count in source.tallies.items() if name.endswith(" read"))


def _has_halved(before: int, after: int) -> bool:
    return 2 * after < before and before - after >= _FEWEST_LOST


def _unnumbered(series: str) -> str:
    return re.sub(r"\d+", "", series)
