"""Builds the indexes that a load has left to be built again, in a process of its own."""

from __future__ import annotations

import subprocess
import sys
import threading
from collections.abc import Collection
from contextlib import closing

from kg import progress
from kg.api.building import OF_THE_WHOLE_GRAPH, built_names, derived_named
from kg.stores.folder import Folder, Generation

SEARCHING = ("search", "texts", "titles")
"""The indexes that `Wiki.search` reads."""
SEARCHING_PASSAGES = ("passages", "texts", "dictionary")

# Indexes that take less than this in all are built by the first call that needs them.
SECONDS_OF_A_SHORT_WAIT = 2
# A load builds the first three itself, and only an enrichment reads the tagger.
_NOT_REBUILT = ("links", "graph", "rdf", "tagger", *OF_THE_WHOLE_GRAPH)


class IndexBuilder:
    """Every generation gets the indexes in `ready`, beginning with the one that is published now."""

    def __init__(self, folder: Folder, ready: Collection[str] = ()) -> None:
        self._folder, self._ready = folder, ready
        self._lock = threading.Lock()
        self._generation: str | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._names: list[str] = []
        self.follow(())

    def follow(self, names: Collection[str]) -> None:
        """Turn to the published generation, and give it these too. Of several callers, the first counts."""
        with self._lock, closing(self._folder.open()) as latest:
            if latest.manifest.generation != self._generation:
                self._generation = latest.manifest.generation
                self._stop()
                self._start(latest, {*names, *self._ready})

    def pending(self) -> list[str]:
        """The indexes of the build that is running, if one is."""
        with self._lock:
            return self._names if self._process and self._process.poll() is None else []

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _start(self, latest: Generation, names: set[str]) -> None:
        wanted = names - {*built_names(latest), *_NOT_REBUILT}
        costs = {
            name: derived.cost(latest.manifest).seconds
            for name in sorted(wanted, key=lambda name: (name not in SEARCHING, name))
            if not (derived := derived_named(name)).objection(latest)
        }
        if sum(costs.values()) < SECONDS_OF_A_SHORT_WAIT:
            return
        self._names = list(costs)
        progress.say(f"Building these indexes in the background: {', '.join(costs)}.")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "kg", "build", "--kb", self._folder.path, *costs],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None
