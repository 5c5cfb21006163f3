"""Compiles a kernel: numba translates its units side by side, and LLVM optimises them as one program."""

from __future__ import annotations

import ctypes
import importlib
import inspect
import os
import pkgutil
from collections.abc import Iterator, Sequence
from functools import partial
from types import FunctionType
from typing import get_type_hints

import llvmlite.binding as llvm

from kg.loaders.native.machine_code import object_file
from kg.runtime.pool import map_held

# Each translates again the functions that units share, so more gain little.
_PROCESSES = 2


def compile_kernel(packages: Sequence[str], units: Sequence[str]) -> bytes:
    """An object file. `units` are full names, and the first is the entry."""
    calls = [partial(_Translator.translate, unit=unit) for unit in units]
    translator = partial(_Translator, packages, units)
    symbols, sources = zip(*map_held(translator, calls, _PROCESSES, cluster=None), strict=True)
    addresses = (
        f'declare ptr @"{symbol}"()\n@"{unit}" = constant ptr @"{symbol}"'
        for unit, symbol in zip(units, symbols, strict=True)
    )
    whole = llvm.parse_assembly("\n".join(addresses))
    for source in sources:
        whole.link_in(llvm.parse_assembly(source))
    return object_file(whole, symbols[0])


class _Translator:
    """It changes numba's settings, and so needs a process of its own."""

    def __init__(self, packages: Sequence[str], units: Sequence[str]) -> None:
        # Numba would optimise each function again with each of its callers.
        os.environ["NUMBA_OPT"] = "0"
        from numba.extending import register_jitable

        from kg.loaders.native.lowering import JIT_OPTIONS, call_indirectly, numba_type

        self._signatures = {}
        # Numba loads what it has translated, and wants every symbol to be there. Nothing runs.
        self._placeholder = ctypes.c_void_p()
        for name, function in (each for package in packages for each in _functions(package)):
            if name in units:
                *parameters, result = map(numba_type, get_type_hints(function).values())
                self._signatures[name] = result(*parameters)
                llvm.add_symbol(name, ctypes.addressof(self._placeholder))
                call_indirectly(function, self._signatures[name], name)
            else:
                register_jitable(**JIT_OPTIONS)(function)

    def translate(self, unit: str) -> tuple[str, str]:
        """The unit's symbol, and its module in LLVM's language."""
        import numba

        from kg.loaders.native.lowering import JIT_OPTIONS

        compiled = numba.cfunc(self._signatures[unit], **JIT_OPTIONS)(pkgutil.resolve_name(unit))
        return compiled.native_name, compiled.inspect_llvm()


def _functions(package: str) -> Iterator[tuple[str, FunctionType]]:
    """With their full names."""
    for listed in pkgutil.iter_modules(importlib.import_module(package).__path__):
        module = importlib.import_module(f"{package}.{listed.name}")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                yield f"{module.__name__}.{name}", function
