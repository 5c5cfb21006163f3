"""Runs a kernel from its machine code, which is compiled once and then kept."""

from __future__ import annotations

import ctypes
import hashlib
import os
import pkgutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from kg import progress
from kg.errors import KgError
from kg.loaders.native.layout import Struct
from kg.runtime import files

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_loading = threading.Lock()


class Program:
    """A kernel, to be called with its struct. Other threads run while it does.

    `units` are functions of the package that are compiled one by one, each with all that it calls but the
    other units. The first is the entry. Every circle of calls must pass through one. `uses` are the other
    packages whose functions it calls.

    With `NUMBA_DISABLE_JIT=1` the kernel runs as plain Python.
    """

    def __init__(
        self, package: ModuleType, units: Sequence[str], description: str, uses: Sequence[ModuleType] = ()
    ) -> None:
        self._packages = [package, *uses]
        self._units = [f"{package.__name__}.{name}" for name in units]
        self._description = description

    def __call__(self, argument: Struct) -> None:
        with _loading:
            entry = self._entry
        entry(argument)

    @cached_property
    def _entry(self) -> Callable[[Any], None]:
        if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
            return pkgutil.resolve_name(self._units[0])
        from kg.loaders.native.machine_code import MachineCode, processor

        digest = hashlib.sha256(repr((processor(), self._units)).encode())
        for folder in (*(Path(each.__path__[0]) for each in self._packages), Path(__file__).parent):
            for source in sorted(folder.glob("*.py")):
                digest.update(source.read_bytes())
        code = MachineCode(self._kept(f"kernel-{digest.hexdigest()[:16]}.o"))
        return lambda argument: code.run(ctypes.addressof(argument))

    def _kept(self, name: str) -> bytes:
        """The machine code. It is compiled now if no cache has it whole."""
        paths = [folder / name for folder in self._cache_folders()]
        for code in filter(None, map(_sound_code, paths)):
            return code
        for path in filter(_can_be_made, paths):
            with files.take_turn(path.with_suffix(".lock"), f"Waiting for {self._description} to compile."):
                return _sound_code(path) or self._compile(path)
        raise KgError(f"{paths[-1].parent} cannot be written to. Name another folder in NUMBA_CACHE_DIR.")

    def _cache_folders(self) -> list[Path]:
        import platformdirs

        if asked := os.environ.get("NUMBA_CACHE_DIR"):
            return [Path(asked)]
        own = Path(self._packages[0].__path__[0]) / "__pycache__"
        return [own, platformdirs.user_cache_path("kg", appauthor=False) / "kernels"]

    def _compile(self, path: Path) -> bytes:
        from kg.loaders.native.compiling import compile_kernel

        progress.say(f"Compiling {self._description}. Only the first run waits for this.")
        code = compile_kernel([each.__name__ for each in self._packages], self._units)
        with files.published(path) as draft:
            draft.write_bytes(code + hashlib.sha256(code).digest())
        return code


def _sound_code(path: Path) -> bytes | None:
    """Damaged code would crash the process, so its file ends with a checksum."""
    with suppress(OSError):
        content = path.read_bytes()
        code, checksum = content[:-_CHECKSUM_BYTES], content[-_CHECKSUM_BYTES:]
        if hashlib.sha256(code).digest() == checksum:
            return code
    return None


def _can_be_made(path: Path) -> bool:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    return os.access(path.parent, os.W_OK)
