"""What a knowledge base holds."""

from __future__ import annotations

from kg.knowledge_base import KnowledgeBase
from kg.listing import files_under
from kg.rows import Row
from kg.stores.manifest import Expansion


def info(kb: KnowledgeBase) -> Row:
    """The counts of all wikis, or of the one picked with `lang`; then those of each, and the sources."""
    manifest = kb.manifest
    sources = [
        Row(
            name=source.name,
            format=source.format,
            lang=source.site.lang if source.site else None,
            size=source.size,
            sha256=source.sha256,
            limit=source.limit,
            subset=source.is_subset,
            tallies=source.tallies,
            expansion=_expansion(source.expansion),
        )
        for source in manifest.sources
    ]
    return Row(
        manifest.counts[kb.lang] if kb.asked_lang else manifest.totals(),
        languages={site.lang: manifest.counts[site.lang] for site in manifest.sites},
        shared=manifest.counts.get("", {}),
        sources=sources,
        edition=manifest.edition,
        changes=manifest.changes,
        work=_work(kb),
        format_version=manifest.kg_format,
    )


def _expansion(expansion: Expansion | None) -> Row | None:
    if not expansion:
        return None
    return Row(calls=expansion.calls, failed_calls=expansion.failed_calls, failures=expansion.failures)


def _work(kb: KnowledgeBase) -> list[Row]:
    work = kb.folder.work
    if not any(files_under(work, "*.parquet")):
        return []
    from kg.work.staleness import check_work

    return [
        Row(file=path.relative_to(work).as_posix(), **counts) for path, counts in check_work(kb.generation)
    ]
