"""The one get-or-build for every index and store."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from kg import progress
from kg.errors import DamageError, KgError
from kg.runtime import files
from kg.runtime.machine import require_disk
from kg.stores import checksums
from kg.stores.checksums import Damage
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.ownership import withdraw_index

_LONGEST_UNASKED_SECONDS = 600
# A forecast is rough, and must not stop a build that would have fitted.
_SURE_SHARE_OF_FORECAST = 0.5
_BYTES_FREE_ON_A_FULL_DISK = 16 << 20

_is_deferring = ContextVar("is_deferring", default=False)


class Deferred(BaseException):
    """In place of a build. It is no `Exception`, since nothing on its way up may take it for a failure."""

    def __init__(self, derived: Derived, generation: Generation) -> None:
        self.derived, self.generation = derived, generation


@contextmanager
def deferring_builds() -> Iterator[None]:
    """For a block whose limits no build should count against."""
    token = _is_deferring.set(True)
    try:
        yield
    finally:
        _is_deferring.reset(token)


@dataclass(frozen=True)
class Cost:
    """A rough forecast for a build on two cores."""

    seconds: float
    size: float


@dataclass(frozen=True)
class Derived:
    """Something that is made from the tables, and can be made again."""

    name: str
    """As typed after `kg build`."""
    description: str
    version: str
    """Changes whenever files built by an earlier release would be misread."""
    write: Callable[[Generation, Path], None]
    """Fills an empty folder."""
    cost: Callable[[Manifest], Cost]
    instead: str = ""
    """What else a user can do, when the build would take too long."""

    def path(self, generation: Generation) -> Path:
        return generation.derived / f"{self.name}-{self.version}"

    def is_built(self, generation: Generation) -> bool:
        return self.path(generation).is_dir()

    def objection(self, generation: Generation) -> str | None:
        """Why this should not be built unasked, if it would take too long."""
        cost = self.cost(generation.manifest)
        if cost.seconds <= _LONGEST_UNASKED_SECONDS:
            return None
        return (
            f"Building {self.description} would take about {cost.seconds / 60:.0f} minutes and "
            f"{cost.size / 1e9:.0f} GB of disk. Run `kg build {self.name}` to do it. {self.instead}"
        ).rstrip()

    def check_affordable(self, generation: Generation) -> None:
        """Refuse to build this unasked if it would take too long, or would not fit."""
        if not self.is_built(generation):
            if objection := self.objection(generation):
                raise KgError(objection)
            self._require_room(generation)

    def get(self, generation: Generation) -> Path:
        """Its folder, which is built first if that is quick."""
        self.check_affordable(generation)
        if (objection := self.objection(generation)) and (damage := self._damage(generation)):
            raise DamageError(f"{damage} {objection}")
        return self.build(generation)

    def build(self, generation: Generation) -> Path:
        """Its folder, which is built first however long that takes. A damaged one is built again."""
        path = self.path(generation)
        if self.is_built(generation):
            if not (damage := self._damage(generation)):
                return path
            if not os.access(generation.derived, os.W_OK):
                raise DamageError(f"{damage} Someone who may write there can run `kg check --repair`.")
        if _is_deferring.get():
            raise Deferred(self, generation)
        waiting = f"Waiting for another process to build {self.description}."
        with files.take_turn(generation.derived / f"{self.name}.lock", waiting):
            if damage := self._damage(generation):
                progress.say(f"{damage} Building {self.description} again.")
            if damage or not self.is_built(generation):
                withdraw_index(path)
                self._require_room(generation)
                generation.require_sound_tables()
                with progress.step(f"Building {self.description}"), files.published(path) as draft:
                    draft.mkdir()
                    self._write_or_explain(generation, draft)
        return path

    def _damage(self, generation: Generation) -> Damage | None:
        if not self.is_built(generation):
            return None
        return next(checksums.damage_in(self.path(generation)), None)

    def _write_or_explain(self, generation: Generation, draft: Path) -> None:
        try:
            self.write(generation, draft)
            checksums.seal(draft)
        except DamageError:
            raise
        except (KgError, OSError) as error:
            # An engine's own words for a full disk seldom name it.
            if shutil.disk_usage(draft).free > _BYTES_FREE_ON_A_FULL_DISK:
                raise
            raise KgError(
                f"No space is left on the disk of {generation.folder.path} for {self.description}. "
                "Free some space and run the command again."
            ) from error

    def _require_room(self, generation: Generation) -> None:
        size = self.cost(generation.manifest).size * _SURE_SHARE_OF_FORECAST
        require_disk(generation.folder.path, size, f"Building {self.description}", "move the folder")
