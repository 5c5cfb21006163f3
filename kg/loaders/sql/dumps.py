"""Which of the loaded dumps count, and whether they can be read together."""

from __future__ import annotations

import re
from collections import defaultdict

from kg import progress
from kg.errors import InputError
from kg.loaders.sql.layouts import BY_ID, LAYOUTS, raw_name
from kg.loaders.sql.reader import COMPLETION, rows_read
from kg.stores.manifest import Source
from kg.stores.tables import Tables, read_parquet

_DAY = re.compile(r"(?<!\d)(20\d\d)-?([01]\d)-?([0-3]\d)(?!\d)")


class Dumps:
    """The newest dump of each table of one wiki. Those of the same day are taken to be its pieces."""

    def __init__(self, tables: Tables, lang: str | None) -> None:
        self._tables = tables
        self._lang = lang
        loaded = defaultdict(list)
        for source in tables.generation.manifest.sources:
            for table in LAYOUTS:
                if source.tallies.get(rows_read(table)) and (source.site and source.site.lang) == lang:
                    loaded[table].append(source)
        self._sources = {table: self._newest(sources) for table, sources in loaded.items()}

    def __bool__(self) -> bool:
        return bool(self._sources)

    def __contains__(self, table: str) -> bool:
        return table in self._sources

    def rows(self, table: str, ending: str = "") -> str | None:
        """SQL for a table's raw rows, if there are any."""
        parts = [
            part
            for source in self._sources.get(table, [])
            for part in self._tables.generation.parts(raw_name(table, ending), source)
        ]
        return read_parquet(parts) if parts else None

    def require_companions(self, has_xml: bool) -> None:
        """Refuse tables whose ids nothing explains, since they would leave an empty graph."""
        needs = {}
        if not has_xml and "page" not in self:
            needs["page"] = [table for table in self._sources if table not in ("page", "linktarget")]
        if "linktarget" not in self:
            needs["linktarget"] = [table for table in self._sources if self.rows(table, BY_ID)]
        if not (needs := {needed: tables for needed, tables in needs.items() if tables}):
            return
        table = next(iter(needs.values()))[0]
        name = self._sources[table][0].name
        files = [name.replace(table, needed) if table in name else f"{needed}.sql.gz" for needed in needs]
        raise InputError(
            f"{name} refers to pages by number, and cannot be read without the {' and '.join(needs)} "
            f"table{'s' * (len(needs) > 1)} of the {self._lang} wiki. Load it together with "
            f"{' and '.join(files)}{' (or the XML dump in place of the page table)' * ('page' in needs)}. "
            "Nothing was changed."
        )

    def _newest(self, sources: list[Source]) -> list[Source]:
        days = [self._day(source) for source in sources] if len(sources) > 1 else [""]
        newest = [source for source, day in zip(sources, days, strict=True) if day == max(days)]
        for source in sources:
            if source not in newest:
                progress.say(f"{source.name} is not used, since {newest[0].name} is newer.")
        return newest

    def _day(self, source: Source) -> str:
        if named := _DAY.search(source.name):
            return "".join(named.groups())
        parts = self._tables.generation.parts(COMPLETION, source)
        return (
            self._tables.execute(f"SELECT max(day) FROM {read_parquet(parts)}").fetchall()[0][0]
            if parts
            else ""
        )
