"""What a knowledge base holds."""

from __future__ import annotations

from kg.api.opened import Opened
from kg.rows import Row


class Summary(Opened):
    def info(self) -> Row:
        """The counts of all wikis, or of the one picked with `lang`; then those of each, and the sources."""
        manifest = self._manifest
        sources = [
            Row(
                name=source.name,
                format=source.format,
                lang=source.site.lang if source.site else None,
                size=source.size,
                sha256=source.sha256,
                tallies=source.tallies,
            )
            for source in manifest.sources
        ]
        return Row(
            manifest.counts[self.lang] if self._lang else manifest.totals(),
            languages={site.lang: manifest.counts[site.lang] for site in manifest.sites},
            sources=sources,
            format_version=manifest.kg_format,
        )
