"""Dataclasses of arrays, kept as a file for each field."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Self

import numpy as np

from kg.stores.arrays import map_strings, write_strings


class StoredArrays:
    __dataclass_fields__: Any

    def save(self, folder: Path) -> None:
        folder.mkdir()
        for name in self.__dataclass_fields__:
            if isinstance(column := getattr(self, name), np.ndarray):
                np.save(folder / f"{name}.npy", column)
            else:
                write_strings(folder / name, [column])

    @classmethod
    def load(cls, folder: Path) -> Self:
        """The files are mapped, not read."""

        def column(path: Path) -> Any:
            return map_strings(path) if path.exists() else np.asarray(np.load(f"{path}.npy", mmap_mode="r"))

        return cls(**{name: column(folder / name) for name in cls.__dataclass_fields__})
