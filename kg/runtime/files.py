"""File operations that stay sound under a crash or beside another process."""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import sys
import threading
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

import portalocker

from kg import progress

_HEX = "[0-9a-f]"


def lock(path: Path, *, shared: bool = False, wait: bool = True) -> BinaryIO | None:
    """Lock a file until the result is closed or the process ends.

    The result is None if the file is gone, or if it is taken and `wait` is false.
    """
    flags = portalocker.LockFlags.SHARED if shared else portalocker.LockFlags.EXCLUSIVE
    try:
        handle = path.open("rb" if shared else "r+b")
    except FileNotFoundError:
        return None
    with suppress(portalocker.AlreadyLocked, FileNotFoundError):
        portalocker.lock(handle, flags if wait else flags | portalocker.LockFlags.NON_BLOCKING)
        # The holder that we waited for may have removed the file.
        if os.path.samestat(os.fstat(handle.fileno()), path.stat()):
            return handle
    handle.close()
    return None


@contextmanager
def take_turn(path: Path, waiting_message: str) -> Iterator[None]:
    """Run a block in one process or thread at a time."""
    handle = None
    while handle is None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        if (handle := lock(path, wait=False)) is None:
            progress.say(waiting_message)
            handle = lock(path)
    with handle:
        yield


def flush(path: Path) -> None:
    """Put a file, or all files in a folder, on the disk."""
    for file in path.rglob("*") if path.is_dir() else [path]:
        if file.is_file():
            with file.open("r+b") as handle:
                os.fsync(handle.fileno())


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def share(source: str | Path, destination: str | Path) -> None:
    """Copy a file that never changes, at no cost where the file system has hard links."""
    try:
        os.link(source, destination)
    except OSError:
        shutil.copy2(source, destination)


def remove(path: Path) -> None:
    """Remove a file or a folder, if it is there. Of a link, only the link goes."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def remove_unless_locked(path: Path) -> bool:
    """Whether the file is gone. Whoever was waiting for its lock finds it gone too."""
    if held := lock(path, wait=False):
        with held, suppress(PermissionError):
            if sys.platform == "win32":
                # Windows removes no open file, which also keeps out whoever opens it next.
                held.close()
            path.unlink()
    return not path.exists()


@contextmanager
def scratch(parent: Path) -> Iterator[Path]:
    """A hidden folder that goes when the block ends or, after a kill, when the next is made beside it."""
    with scratch_path(parent) as folder:
        folder.mkdir()
        yield folder


@contextmanager
def scratch_path(parent: Path) -> Iterator[Path]:
    """As `scratch`, but nothing is there yet."""
    clear_drafts(parent)
    marker, held = _new_marker(parent)
    try:
        yield marker.with_suffix("")
    finally:
        with held:
            remove(marker.with_suffix(""))
        # The marker goes last, so that no kill leaves a folder without one.
        with suppress(OSError):
            marker.unlink()


def _new_marker(parent: Path) -> tuple[Path, AbstractContextManager[object]]:
    parent.mkdir(parents=True, exist_ok=True)
    while True:
        (marker := parent / f".draft-{uuid.uuid4().hex}.lock").touch()
        try:
            # Until it is locked, whoever clears drafts may take it.
            if held := lock(marker, wait=False):
                return marker, held
        except portalocker.LockException:
            # On a disk without locks nobody can take it, so nobody clears its folder either.
            return marker, nullcontext()


def clear_drafts(parent: Path) -> None:
    """Remove the scratch folders of dead processes, whose markers nobody holds."""
    for marker in parent.glob(f".*-{_HEX * 32}.lock"):
        with suppress(OSError, portalocker.LockException):
            if marker.name.startswith((".draft-", ".spill-")) and (ownerless := lock(marker, wait=False)):
                with ownerless:
                    remove(marker.with_suffix(""))
                remove_unless_locked(marker)


class Changes:
    """Files that are made as drafts, and then take their places together, in the order of asking."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._drafts: dict[Path, Path | None] = {}

    def draft(self, path: Path, drafts_in: Path | None = None) -> Path:
        """Where to make the file or folder that becomes `path`. A file keeps the mode that `path` has."""
        folder = self._stack.enter_context(scratch(drafts_in or path.parent))
        if path.is_file():
            # It may be private.
            folder.chmod(0o700)
        self._drafts[path] = draft = folder / path.name
        return draft

    def remove(self, path: Path) -> None:
        self._drafts[path] = None

    def commit(self) -> None:
        for path, draft in self._drafts.items():
            if draft:
                flush(draft)
                _copy_rights(path, draft)
        with _uninterrupted():
            for path, draft in self._drafts.items():
                if draft:
                    draft.replace(path)
                else:
                    path.unlink(missing_ok=True)


@contextmanager
def changing() -> Iterator[Changes]:
    """All of the block's changes are made when it ends, or none if it fails or is interrupted."""
    with ExitStack() as stack:
        yield (changes := Changes(stack))
        changes.commit()


@contextmanager
def published(path: Path, drafts_in: Path | None = None) -> Iterator[Path]:
    """Yield a path at which to make a file or folder that becomes `path` in one step, or not at all."""
    with changing() as changes:
        yield changes.draft(path, drafts_in)


def _copy_rights(path: Path, draft: Path) -> None:
    if path.is_file():
        # Only the superuser may give a file away, and some disks have no owners or modes.
        for owner in () if sys.platform == "win32" else (-1, path.stat().st_uid):
            with suppress(OSError):
                os.chown(draft, owner, path.stat().st_gid)
        with suppress(OSError):
            shutil.copymode(path, draft)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A Ctrl-C takes effect only once the block has ended. Other threads get none."""
    if threading.current_thread() is not threading.main_thread() or not callable(
        signal.getsignal(signal.SIGINT)
    ):
        yield
        return
    caught: list[int] = []
    earlier = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)
        if caught:
            signal.raise_signal(signal.SIGINT)
