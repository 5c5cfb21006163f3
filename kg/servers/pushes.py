"""What a knowledge base has put in servers, by which a later push tells its graph from another's."""

from __future__ import annotations

from contextlib import suppress

from kg.stores.folder import Folder


class Pushes:
    """A set of marks, each of which stands for one graph, or one value in it. It outlasts every load."""

    def __init__(self, folder: Folder) -> None:
        self._path = folder.path / "pushes.txt"

    def __contains__(self, mark: str) -> bool:
        return bool(self) and mark in self._path.read_text("ascii", "replace").splitlines()

    def __bool__(self) -> bool:
        return self._path.is_file()

    def add(self, mark: str) -> None:
        if mark not in self:
            # Who may only read the folder may still push, and is asked before replacing that graph.
            with suppress(OSError), self._path.open("a", encoding="ascii") as file:
                file.write(f"{mark}\n")
