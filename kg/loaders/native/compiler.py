"""Compiles every function of a package into one object file, written to standard output.

Run as `python -m ...compiler PACKAGE FUNCTION`, in a process of its own: it rebinds the package's names.
Numba compiles each function alone, against the signatures of the others, and LLVM optimises them once,
together. That allows recursion, and is several times quicker than optimising at each level of calls.
"""

from __future__ import annotations

import importlib
import inspect
import pkgutil
import re
import sys
from collections.abc import Callable
from enum import EnumType
from types import ModuleType
from typing import Any, get_type_hints

import llvmlite.binding as llvm
import numba

from kg.loaders.native.loader import target_machine
from kg.loaders.native.lowering import numba_type

Function = Callable[..., Any]

_NO_RUNTIME: dict[str, Any] = {"error_model": "numpy", "_nrt": False}


def compile_package(package: str, entry: str) -> bytes:
    """Machine code that exports only `entry`, a function's full dotted name."""
    found = pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    modules = [importlib.import_module(module.name) for module in found]
    declarations: dict[Function, Any] = {
        function: _declare(function)
        for module in modules
        for function in vars(module).values()
        if inspect.isfunction(function) and function.__module__ == module.__name__
    }
    for module in modules:
        _rebind(module, declarations)
    program = llvm.parse_assembly("")
    for function, declaration in declarations.items():
        program.link_in(_compile(function, declaration))
    return _optimise(program, entry)


def _declare(function: Function) -> Any:
    *parameters, result = map(numba_type, get_type_hints(function).values())
    symbol = f"{function.__module__}.{function.__name__}"
    # Numba insists on resolving what a function calls, though this process never runs it.
    llvm.add_symbol(symbol, 1)
    return numba.types.ExternalFunction(symbol, result(*parameters))


def _rebind(module: ModuleType, declarations: dict[Function, Any]) -> None:
    """Make functions call each other by symbol, and members of enums plain integers."""
    for name, value in list(vars(module).items()):
        if inspect.isfunction(value) and value in declarations:
            setattr(module, name, declarations[value])
        elif isinstance(value, EnumType):
            constants = ModuleType(name)
            members: Any = value.__members__
            vars(constants).update({key: member.value for key, member in members.items()})
            setattr(module, name, constants)


def _compile(function: Function, declaration: Any) -> Any:
    compiled = numba.cfunc(declaration.sig, **_NO_RUNTIME)(function)
    symbol = re.escape(declaration.symbol)
    # The C wrapper takes the function's symbol, which a function that calls itself has declared already.
    text = re.sub(rf"(?m)^declare .*@{symbol}\(.*$", "", compiled.inspect_llvm())
    text = text.replace(f"@{compiled.native_name}(", f"@{declaration.symbol}(")
    return llvm.parse_assembly(re.sub(r"(?m)^(attributes .*) noinline", r"\1 alwaysinline", text))


def _optimise(program: Any, entry: str) -> bytes:
    machine = target_machine()
    program.triple, program.data_layout = machine.triple, str(machine.target_data)
    for value in [*program.functions, *program.global_variables]:
        if not value.is_declaration and value.name != entry:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(program, passes)
    # Only code that can raise an exception needs the interpreter or numba's runtime.
    needed = [f.name for f in program.functions if f.is_declaration and not f.name.startswith("llvm.")]
    if needed:
        raise TypeError(f"compiled code must stand alone, but calls {needed}")
    return machine.emit_object(program)


if __name__ == "__main__":
    sys.stdout.buffer.write(compile_package(*sys.argv[1:]))
