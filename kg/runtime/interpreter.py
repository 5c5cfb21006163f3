"""Sets up the interpreter of the processes that are ours alone."""

import atexit
import gc
import os
import sys
from collections.abc import Callable

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _WithoutPandas:
    """Arrow imports pandas wherever it is installed, and that takes longer than most commands do."""

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("The kg command does not use pandas", name=name)


def command_calling(function: Callable[[], None]) -> list[str]:
    """For a new interpreter, which finds the modules that this one does."""
    name = function.__name__
    program = f"import sys; sys.path[:] = sys.argv[1:]; from {function.__module__} import {name}; {name}()"
    return [sys.executable, "-P", "-c", program, *map(os.path.abspath, sys.path)]


def tune_interpreter() -> None:
    # Looking for garbage among the imported modules, as they load and at exit, is a sixth of a short command.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    sys.meta_path.insert(0, _WithoutPandas())
