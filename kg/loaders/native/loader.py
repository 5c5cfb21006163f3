"""Loads a package's machine code from a cache on disk, compiling it first if need be."""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from kg.errors import KgError
from kg.loaders.native.layout import Struct

_DIGEST_SIZE = hashlib.sha256().digest_size


class Program:
    """The compiled form of a function that takes one struct. Other threads run while it does."""

    def __init__(self, package: ModuleType, function: str, before_compiling: Callable[[], None]) -> None:
        entry = f"{package.__name__}.{function}"
        fingerprint = _fingerprint(package)
        files = [folder / f"{package.__name__}.{platform.machine()}.o" for folder in _cache_folders(package)]
        code = _read(files, fingerprint)
        if code is None:
            before_compiling()
            code = _compile(package, entry)
            _write(files, hashlib.sha256(fingerprint + code).digest() + code)
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self._function = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self._engine.get_function_address(entry))

    def __call__(self, argument: Struct) -> None:
        self._function(ctypes.addressof(argument))


def target_machine() -> Any:
    """Any processor of this kind, so that machines can share a cache."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)


def _fingerprint(package: ModuleType) -> bytes:
    """Changes with all that the code is made from. Tables are passed in at run time."""
    digest = hashlib.sha256(f"{llvmlite.__version__} {llvm.get_process_triple()}".encode())
    for folder in (Path(package.__path__[0]), Path(__file__).parent):
        for source in sorted(folder.glob("*.py")):
            digest.update(source.read_bytes())
    return digest.digest()


def _cache_folders(package: ModuleType) -> list[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return [Path(chosen)]
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    return [Path(package.__path__[0], "__pycache__"), Path(user_cache, "kg")]


def _read(files: list[Path], fingerprint: bytes) -> bytes | None:
    for file in files:
        with suppress(OSError):
            content = file.read_bytes()
            digest, code = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
            if hashlib.sha256(fingerprint + code).digest() == digest:
                return code
    return None


def _write(files: list[Path], content: bytes) -> None:
    """Write the first file that can be written. One that is left half done fails its digest."""
    for file in files:
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            return


def _compile(package: ModuleType, entry: str) -> bytes:
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", PYTHONPATH=os.pathsep.join(sys.path))
    command = [sys.executable, "-P", "-m", f"{__package__}.compiler", package.__name__, entry]
    done = subprocess.run(command, env=settings, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip() or f"exit status {done.returncode}"
        raise KgError(f"{package.__name__} did not compile. Reinstall numba and try again.\n{reason}")
    return done.stdout
