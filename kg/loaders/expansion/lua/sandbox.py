"""Owns the interpreter, and guards the border between it and Python."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from lupa.lua51 import LuaError, LuaMemoryError, LuaRuntime

from kg.loaders.expansion.lua.byte_services import BYTE_SERVICES
from kg.loaders.expansion.lua.host import Frame, Host, ScriptError
from kg.loaders.expansion.lua.wiki_services import WikiServices

MAX_LUA_STEPS = 100_000_000
"""Instructions of one `#invoke`, with those that it leads to. Work in C counts by its size."""
MAX_MEMORY = 256 << 20
MAX_OUTPUT = 2 << 20
MAX_SECONDS = 10.0
"""Of processor time. It ends what steps cannot measure, such as comparing huge strings over and over."""

# Lua 5.1 does not collect garbage when memory runs out. An interpreter that holds more than this between
# calls is replaced, so that each call has room for the 50 MB that Wikipedia allows, and for its garbage.
_MEMORY_KEPT = 96 << 20

_START = b"""
local sources, answer, limit_memory, most_steps = ...
for name, source in pairs(sources) do package.preload[name] = assert(loadstring(source, '=' .. name)) end
package.path, package.cpath = '', ''
package.loaded.limits = package.preload.limits(answer, limit_memory, most_steps)
return require('invoke')
"""


class _LimitError(Exception):
    """It passes through the expander to the outermost call, whose limits an inner one shares."""


class Sandbox:
    """Runs the modules of one wiki. It serves one thread."""

    def __init__(
        self, host: Host, *, max_steps: int = MAX_LUA_STEPS, max_seconds: float = MAX_SECONDS
    ) -> None:
        self._services = WikiServices(host)
        self._max_steps, self._max_seconds = max_steps, max_seconds
        self._interpreter: _Interpreter | None = None

    def invoke(self, module: str, function: str, frame: Frame) -> str:
        """The text that a function returns, or else a `ScriptError`."""
        with self._services.running(frame) as number:
            if number and self._interpreter:
                return self._interpreter.run(module, function, number)
            interpreter = self._interpreter = self._interpreter or _Interpreter(
                self._services, self._max_steps
            )
            interpreter.deadline = time.thread_time() + self._max_seconds
            try:
                return interpreter.run(module, function, number)
            except _LimitError as limit:
                raise ScriptError(str(limit)) from None
            finally:
                if interpreter.is_spent:
                    self._interpreter = None


class _Interpreter:
    """Lua jumps out of C when it runs out of memory, and must not jump over Python's frames.

    So the limit on memory is lifted whenever Python runs, and it is Lua that sets it again.
    """

    def __init__(self, services: WikiServices, max_steps: int) -> None:
        self.deadline = 0.0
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
        self._invoke = self._lua.execute(_START, sources, self._answer, self._limit_memory, max_steps)

    @property
    def is_spent(self) -> bool:
        return self._is_stopped or self._lua.get_memory_used() > _MEMORY_KEPT

    def run(self, module: str, function: str, frame: int) -> str:
        try:
            is_done, text = self._invoke(module.encode(), function.encode(), frame)
        except BaseException as error:
            self._is_stopped = True
            raise self._interruption or _as_limit(error) from None
        finally:
            self._lua.set_max_memory(0)
        if len(text) > MAX_OUTPUT:
            raise ScriptError("The script returns too much text.")
        if not is_done:
            raise ScriptError(text.decode(errors="replace"))
        return text.decode(errors="replace")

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
                raise _LimitError("The script takes too long.")
            return None
        if name in BYTE_SERVICES:
            return BYTE_SERVICES[name](*arguments)
        if sum(len(each) for each in arguments if isinstance(each, bytes)) > MAX_OUTPUT:
            raise _LimitError("The script hands over too much text.")
        service: Callable[..., object] = getattr(self._services, name)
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
        return _LimitError("The script takes too much memory.")
    return _LimitError(str(error).partition("\n")[0]) if isinstance(error, LuaError) else error


def _refuse_attribute(owner: object, name: object, is_setting: bool) -> str:
    raise AttributeError("Lua may not look into Python.")


@cache
def _library() -> dict[bytes, bytes]:
    return {
        path.stem.encode(): path.read_bytes() for path in Path(__file__).with_name("library").glob("*.lua")
    }
