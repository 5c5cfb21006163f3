"""Lends threads a `Wiki` on the latest state of a knowledge base, while loads come and go."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from kg.api.building import built_names
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase, PathLike, folder_at
from kg.listing import files_under
from kg.web.index_builder import SECONDS_OF_A_SHORT_WAIT, IndexBuilder
from kg.wiki import Wiki

_SECONDS_BETWEEN_LOOKS = 0.5
# What a `Wiki` never keeps in memory, and what changes with every decision.
_LIVE_FILES = (".sqlite", "tokens.")


class _State:
    """One generation, with the `Wiki` objects on it that are not in use."""

    def __init__(self, original: KnowledgeBase) -> None:
        original.patience = SECONDS_OF_A_SHORT_WAIT
        self.original = original
        self.generation = original.generation
        self.spare: defaultdict[str | None, list[Wiki]] = defaultdict(list)
        self.borrowers = 0

    def speaks(self, lang: str | None) -> bool:
        return lang is None or any(site.lang == lang for site in self.generation.manifest.sites)

    def drop_spares(self) -> None:
        spare, self.spare = self.spare, defaultdict(list)
        for wikis in spare.values():
            for wiki in wikis:
                wiki.close()


class WikiPool:
    """A `Wiki` is for one thread at a time and shows one state. This is for many, and moves on.

    A load leaves the indexes of text to be built again. Those that the earlier state had are built in another
    process, and until they are there, a borrower that asks for them gets the earlier state.
    Pools on one folder may share a `builder`, which is then not theirs to close.
    """

    def __init__(
        self, kb: PathLike | None = None, lang: str | None = None, builder: IndexBuilder | None = None
    ) -> None:
        self.folder = folder_at(kb)
        self._lang = lang
        self._lock = threading.Lock()
        self._stamp = self.folder.stamp()
        self._latest = self._indexed = _State(KnowledgeBase(self.folder.path, lang=lang))
        self._held = [self._latest]
        self._own = ExitStack()
        self._builder = builder or self._own.enter_context(closing(IndexBuilder(self.folder)))
        self._pending: Collection[str] = ()
        self._work = self._work_files()
        self._left_behind: list[Path] = []
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="kg-wiki-pool", daemon=True)
        self._watcher.start()

    @property
    def is_indexing(self) -> bool:
        return self._indexed is not self._latest

    @contextmanager
    def wiki(self, lang: str | None = None, *, indexed: bool | Collection[str] = False) -> Iterator[Wiki]:
        """A `Wiki` that no other thread has.

        `indexed` names the indexes that the borrower reads and that no load builds. True stands for any.
        """
        lang = (lang or self._lang or "").lower() or None
        with self._lock:
            self._refresh()
            state = (
                self._indexed if self._is_pending(indexed) and self._indexed.speaks(lang) else self._latest
            )
            if lang:
                state.generation.manifest.site(lang)
            spare = state.spare
            wiki = spare[lang].pop() if spare[lang] else Wiki(state.original.copy(lang))
            state.borrowers += 1
        try:
            yield wiki
        finally:
            with self._lock:
                state.borrowers -= 1
                if spare is state.spare and wiki.knowledge_base.shows(state.generation):
                    spare[lang].append(wiki)
                else:
                    wiki.close()

    def close(self) -> None:
        self._closing.set()
        self._watcher.join()
        self._own.close()
        for state in self._held:
            _release(state)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _is_pending(self, indexes: bool | Collection[str]) -> bool:
        if not (indexes and self.is_indexing):
            return False
        if isinstance(indexes, bool):
            return True
        return bool(set(self._pending).intersection(indexes).difference(built_names(self._latest.generation)))

    def _refresh(self) -> None:
        # While the folder is unreadable, the state that is held goes on answering.
        with suppress(KgError, OSError):
            if (stamp := self.folder.stamp()) != self._stamp:
                self._move_on()
                self._stamp = stamp
            if self.is_indexing:
                self._pending = self._builder.pending()
                self._indexed = self._indexed if self._pending else self._latest

    def _move_on(self) -> None:
        published = self.folder.manifest()
        if published and published.generation != self._latest.generation.manifest.generation:
            self._latest = _State(KnowledgeBase(self.folder.path))
            self._held.append(self._latest)
            self._builder.follow(built_names(self._indexed.generation))

    def _watch(self) -> None:
        while not self._closing.wait(_SECONDS_BETWEEN_LOOKS):
            work = self._work_files()
            with self._lock:
                self._refresh()
                if work != self._work:
                    self._work = work
                    for state in self._held:
                        state.drop_spares()
                in_use = (self._latest, self._indexed)
                unused = [state for state in self._held if not state.borrowers and state not in in_use]
                self._held = [state for state in self._held if state not in unused]
            # Removing a generation's files takes a while, so no borrower waits for it.
            for state in unused:
                _release(state)
                self._left_behind.append(state.generation.derived)
            self._tidy()

    def _tidy(self) -> None:
        """Processes that let go of a generation at the same moment may each leave it to the other."""
        with suppress(KgError, OSError):
            self._left_behind = [path for path in self._left_behind if path.exists()]
            if self._left_behind:
                self.folder.tidy()

    def _work_files(self) -> set[tuple[str, int]]:
        """What users taught the knowledge base, which a `Wiki` may have read and kept."""
        found = set()
        with suppress(OSError):
            for path in files_under(self.folder.work):
                if not any(mark in path.name for mark in _LIVE_FILES):
                    found.add((str(path), path.stat().st_mtime_ns))
        return found


def _release(state: _State) -> None:
    state.drop_spares()
    state.original.close()
