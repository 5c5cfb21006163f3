"""Owns the interpreter, and guards the border between it and Python."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from lupa.lua51 import LuaError, LuaMemoryError, LuaRuntime

from kg.loaders.expansion.limits import MAX_CHARACTERS, ExpansionError
from kg.loaders.expansion.lua.byte_services import BYTE_SERVICES
from kg.loaders.expansion.lua.host import Host, ModuleFrame, ScriptError
from kg.loaders.expansion.lua.language_services import LANGUAGE_SERVICES
from kg.loaders.expansion.lua.wiki_services import WikiServices

MAX_INSTRUCTIONS = 200_000_000
"""Of one `#invoke`. Work in C or Python counts by its size."""
MAX_MEMORY = 256 << 20
MAX_SECONDS = 10.0
"""Of processor time. It ends what cannot be counted, such as comparing huge strings over and over."""

# What the expander's meter is charged, which bounds all of a page's calls together.
_INSTRUCTIONS_A_STEP = 1000
_STEPS_OF_AN_INVOCATION = 20
# Lua 5.1 does not collect garbage when memory runs out. An interpreter that holds more than this between
# calls is replaced, so that each call has room for the 50 MB that Wikipedia allows, and for its garbage.
_MEMORY_KEPT = 96 << 20

_START = b"""
local sources, answer, limit_memory, most_instructions = ...
for name, source in pairs(sources) do package.preload[name] = assert(loadstring(source, '=' .. name)) end
package.path, package.cpath = '', ''
package.loaded.limits = package.preload.limits(answer, limit_memory, most_instructions)
return require('invoke')
"""


class Sandbox:
    """Runs the modules of one wiki. It serves one thread."""

    def __init__(
        self, host: Host, *, max_instructions: int = MAX_INSTRUCTIONS, max_seconds: float = MAX_SECONDS
    ) -> None:
        self._host, self._services = host, WikiServices(host)
        self._max_instructions, self._max_seconds = max_instructions, max_seconds
        self._interpreter: _Interpreter | None = None

    def invoke(self, module: str, function: str, frame: ModuleFrame) -> str:
        """A function's text. A fault raises a `ScriptError`, and a limit an `ExpansionError`."""
        meter = self._host.meter
        meter.charge(_STEPS_OF_AN_INVOCATION)
        with self._services.running(frame) as number:
            interpreter = self._interpreter_for(is_nested=number > 0)
            try:
                is_done, text, instructions = interpreter.run(module, function, number)
            except ExpansionError:
                meter.charge(self._max_instructions // _INSTRUCTIONS_A_STEP)
                raise
        meter.charge(int(instructions) // _INSTRUCTIONS_A_STEP)
        result = text.decode(errors="replace")
        meter.charge_text(result)
        if not is_done:
            raise ScriptError(result)
        return result

    def _interpreter_for(self, *, is_nested: bool) -> _Interpreter:
        if self._interpreter is None or (not is_nested and self._interpreter.is_spent):
            self._interpreter = _Interpreter(self._services, self._max_instructions)
        if not is_nested:
            self._interpreter.deadline = time.thread_time() + self._max_seconds
        return self._interpreter


class _Interpreter:
    """Lua jumps out of C when it runs out of memory, and must not jump over Python's frames.

    So the limit on memory is lifted whenever Python runs, and it is Lua that sets it again.
    """

    def __init__(self, services: WikiServices, max_instructions: int) -> None:
        self.deadline = math.inf
        self._services = services
        self._interruption: BaseException | None = None
        self._is_stopped = False
        self._lua = LuaRuntime(
            encoding=None,
            attribute_filter=_refuse_attribute,
            register_eval=False,
            register_builtins=False,
            unpack_returned_tuples=True,
            max_memory=0,
        )
        sources = self._lua.table_from(_library())
        self._invoke = self._lua.execute(_START, sources, self._answer, self._limit_memory, max_instructions)
        self._lua.set_max_memory(0)

    @property
    def is_spent(self) -> bool:
        return self._is_stopped or self._lua.get_memory_used() > _MEMORY_KEPT

    def run(self, module: str, function: str, frame: int) -> tuple[bool, bytes, float]:
        """Whether the function returned, its text or its error, and how many instructions it took."""
        try:
            return self._invoke(module.encode(), function.encode(), frame)
        except BaseException as error:
            self._is_stopped = True
            raise self._interruption or _as_limit(error) from None
        finally:
            self._lua.set_max_memory(0)

    def _limit_memory(self) -> None:
        self._lua.set_max_memory(MAX_MEMORY)

    def _answer(self, service: bytes, *arguments: Any) -> tuple[object, ...]:
        """True and the results, False and an error that the script may catch, or None to stop it."""
        self._lua.set_max_memory(0)
        try:
            result = self._serve(service.decode(), arguments)
            return True, *map(self._for_lua, result if isinstance(result, tuple) else (result,))
        except ScriptError as error:
            return False, str(error).encode()
        except BaseException as error:
            self._interruption = self._interruption or error
            return (None,)

    def _serve(self, name: str, arguments: tuple[Any, ...]) -> object:
        if name == "check_clock":
            if time.thread_time() > self.deadline:
                raise ExpansionError("it takes too long")
            return None
        if name in BYTE_SERVICES:
            return BYTE_SERVICES[name](*arguments)
        if sum(len(each) for each in arguments if isinstance(each, bytes)) > MAX_CHARACTERS:
            raise ExpansionError("it gives too much text")
        service: Callable[..., object] = LANGUAGE_SERVICES.get(name) or getattr(self._services, name)
        return service(
            *(each.decode(errors="replace") if isinstance(each, bytes) else each for each in arguments)
        )

    def _for_lua(self, value: object) -> object:
        """Never a Python object."""
        match value:
            case str():
                return value.encode(errors="replace")
            case None | bytes() | int() | float():
                return value
            case dict():
                return self._lua.table_from({self._for_lua(k): self._for_lua(v) for k, v in value.items()})
            case list():
                return self._lua.table_from([self._for_lua(each) for each in value])
        raise TypeError(f"Lua may not have a {type(value).__name__}.")


def _as_limit(error: BaseException) -> BaseException:
    if isinstance(error, LuaMemoryError):
        return ExpansionError("it takes too much memory")
    return ExpansionError(str(error).partition("\n")[0]) if isinstance(error, LuaError) else error


def _refuse_attribute(owner: object, name: object, is_setting: bool) -> str:
    raise AttributeError("Lua may not look into Python.")


@cache
def _library() -> dict[bytes, bytes]:
    return {
        path.stem.encode(): path.read_bytes() for path in Path(__file__).with_name("library").glob("*.lua")
    }
