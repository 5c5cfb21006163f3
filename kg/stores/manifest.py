"""What a knowledge base says about itself."""

from __future__ import annotations

import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from kg.errors import DamageError, KgError
from kg.schema.site import Site

FORMAT_VERSION = 2
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Expansion:
    """A source's documents with the wiki's templates expanded, which take the place of its own."""

    id: str
    """Follows from the ids of all the wiki's dumps."""
    calls: int
    failed_calls: int
    failures: dict[str, int]
    """Of the templates that failed most often."""


@dataclass(frozen=True, kw_only=True)
class Source:
    """One loaded file, whose raw rows are kept."""

    id: str
    """Follows from the file's content, and from how it was read."""
    name: str
    format: str
    size: int
    sha256: str
    site: Site | None
    other_sites: list[Site] = field(default_factory=list)
    """The further wikis of a file that holds several."""
    table: str = ""
    """Which of a wiki's SQL tables it holds."""
    kg_format: int = 1
    """The format version that wrote its raw rows."""
    is_example: bool = False
    limit: int | None = None
    """In a trial, how many pages, rows or triples were taken from the file's start."""
    is_subset: bool = False
    """Whether only the rows on a subset's pages were taken."""
    parts: dict[str, int] = field(default_factory=dict)
    """How many files each of its raw tables has."""
    tallies: dict[str, int] = field(default_factory=dict)
    """What was read, skipped or repaired, by a description that users see."""
    skips_expansion: bool = False
    """Whether it was loaded with `--no-expand`, so that nothing was kept for expanding."""
    expansion: Expansion | None = None

    @property
    def raw_ids(self) -> list[str]:
        """The names of its folders of raw rows."""
        return [self.id, self.expansion.id] if self.expansion else [self.id]

    @property
    def lang(self) -> str | None:
        return self.site.lang if self.site else None

    @property
    def is_whole(self) -> bool:
        return self.limit is None and not self.is_subset

    @property
    def has_old_rows(self) -> bool:
        """Whether they lack what `kg.schema.wikitext` marks as of version 2."""
        return self.format == "xml" and self.kg_format < FORMAT_VERSION


@dataclass(frozen=True, kw_only=True)
class Manifest:
    kg_format: int = FORMAT_VERSION
    generation: str
    sites: list[Site]
    """The default wiki comes first."""
    sources: list[Source]
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    """By language, then by what is counted."""
    edition: int = 1
    """How many loads have changed the knowledge base. What `work/` says of a page records it."""
    changes: dict[str, dict[str, int]] = field(default_factory=dict)
    """What the last of those loads did to the articles of each wiki that was there before."""
    enrichments: dict[str, str] = field(default_factory=dict)
    """Those of `work/` that the tables hold: the id of each, by its name."""

    @property
    def is_example(self) -> bool:
        """What `work/` has learned from the example wiki counts for no other, nor the other way round."""
        return any(source.is_example and source.site for source in self.sources)

    def site(self, lang: str | None) -> Site:
        for site in self.sites:
            if lang is None or lang.lower() == site.lang:
                return site
        if not self.sites:
            raise KgError(
                "The knowledge base holds no wiki, only triples, which `kg sparql` and `kg cypher` can ask. "
                "For pages, load a dump, or DBpedia's labels, page links or categories."
            )
        loaded = ", ".join(site.lang for site in self.sites)
        raise KgError(f"The knowledge base has no {lang} language. It holds: {loaded}.")

    def old_rows_advice(self, wanted: str, lang: str | None = None) -> str | None:
        """What to tell a user who wants something, such as "tables", that format version 1 did not keep.

        None if all the pages of this wiki, or of every wiki, have it.
        """
        old = [each for each in self.sources if each.has_old_rows and lang in (None, each.lang)]
        if not old:
            return None
        names = ", ".join(each.name for each in old)
        subset = ", and make the subset again" if any(each.is_subset for each in old) else ""
        return (
            f"An earlier kg, which did not keep {wanted}, loaded this wiki. "
            f"Load the dump again with `kg load` ({names}){subset}. Nothing in work/ is lost."
        )

    def totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for counts in self.counts.values():
            totals.update(counts)
        return totals

    def encode(self) -> bytes:
        content = msgspec.json.decode(msgspec.json.encode(self))
        return msgspec.json.format(msgspec.json.encode(content | {"crc32": _checksum(content)})) + b"\n"


@dataclass(frozen=True)
class _Version:
    kg_format: int


def read_manifest(path: Path) -> Manifest:
    encoded = path.read_bytes()
    try:
        version = msgspec.json.decode(encoded, type=_Version).kg_format
        if version > FORMAT_VERSION:
            raise KgError(
                f"{path.parent} has format version {version}, and this kg reads up to {FORMAT_VERSION}. "
                "Upgrade kg to open it."
            )
        manifest, content = msgspec.json.decode(encoded, type=Manifest), msgspec.json.decode(encoded)
        if content.pop("crc32", None) != _checksum(content):
            raise ValueError("its content has changed")
        return manifest
    except ValueError as error:
        raise DamageError(
            f"{path} is damaged, or is not the manifest of a knowledge base ({error}). "
            "Run `kg check --repair`, or name another folder with --kb."
        ) from None


def _checksum(content: dict[str, Any]) -> int:
    return zlib.crc32(msgspec.json.encode(content))
