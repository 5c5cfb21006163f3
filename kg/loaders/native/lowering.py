"""Teaches numba the structs and vectors of `layout`, through `numba.extending`."""

from __future__ import annotations

import ctypes
import functools
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    overload,
    overload_method,
    register_model,
    type_callable,
)

from kg.loaders.native import layout
from kg.loaders.native.layout import Struct, Vector

# A kernel raises nothing, not even for a division by zero.
JIT_OPTIONS: Any = {"error_model": "numpy"}
_INLINED: Any = {**JIT_OPTIONS, "forceinline": True}

_WORD = ir.IntType(64)
_ADDRESS = ir.IntType(8).as_pointer()
_C_TYPES: dict[str, Any] = {}


class _Address(types.Type):
    """Holds only its C type's name, since numba's cache pickles it."""

    def __init__(self, c_type: Any) -> None:
        self.c_name = f"{c_type.__module__}.{c_type.__name__}"
        _C_TYPES[self.c_name] = c_type
        super().__init__(f"{type(self).__name__}({self.c_name})")

    @property
    def c_type(self) -> Any:
        return _C_TYPES[self.c_name]


class StructType(_Address):
    """The address of a struct."""


class VectorType(StructType):
    pass


class ItemsType(_Address):
    """The address of a vector's first item."""


for _kind in (StructType, VectorType, ItemsType):
    register_model(_kind)(models.OpaqueModel)


def numba_type(kind: Any) -> Any:
    """Every scalar is a 64-bit integer, so that no mix of widths and signs can surprise."""
    if kind is type(None):
        return types.void
    if issubclass(kind, Struct):
        return (VectorType if issubclass(kind, Vector) else StructType)(kind)
    return types.int64


def _load(builder: Any, address: Any, c_type: Any) -> Any:
    if issubclass(c_type, Struct):
        return address
    value = builder.load(_as_pointer(builder, address, c_type))
    _set_apart(builder, value, c_type)
    return (builder.zext if c_type is ctypes.c_uint8 else builder.sext)(value, _WORD)


def _store(builder: Any, address: Any, c_type: Any, value: Any) -> None:
    pointer = _as_pointer(builder, address, c_type)
    _set_apart(builder, builder.store(builder.trunc(value, pointer.type.pointee), pointer), c_type)


def _set_apart(builder: Any, access: Any, c_type: Any) -> None:
    """Tell LLVM that memory is never used as two types, so that to write a byte changes no vector's size."""
    node = builder.module.add_metadata
    kind = node([c_type.__name__, node(["kernel"]), _WORD(0)])
    access.set_metadata("tbaa", node([kind, kind, _WORD(0)]))


def _as_pointer(builder: Any, address: Any, c_type: Any) -> Any:
    return builder.bitcast(address, ir.IntType(8 * ctypes.sizeof(c_type)).as_pointer())


def _field(builder: Any, kind: StructType, holder: Any, name: str) -> tuple[Any, Any]:
    """Its address and its C type."""
    offset = _WORD(getattr(kind.c_type, name).offset)
    return builder.gep(holder, [offset], inbounds=True), dict(kind.c_type._fields_)[name]


def _item(builder: Any, kind: ItemsType, items: Any, index: Any) -> tuple[Any, Any]:
    """Its address and its C type."""
    offset = builder.mul(index, _WORD(ctypes.sizeof(kind.c_type)))
    return builder.gep(items, [offset], inbounds=True), kind.c_type


@infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, kind: StructType, name: str) -> Any:  # type: ignore[override]
        if isinstance(kind, VectorType) and name == "items":
            return ItemsType(kind.c_type.item_type)
        field = dict(kind.c_type._fields_).get(name)
        return field and numba_type(field)


@lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, kind: StructType, holder: Any, name: str) -> Any:
    address, c_type = _field(builder, kind, holder, name)
    if isinstance(kind, VectorType) and name == "items":
        items = builder.load(builder.bitcast(address, _ADDRESS.as_pointer()))
        _set_apart(builder, items, ctypes.c_void_p)
        return items
    return _load(builder, address, c_type)


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    value = context.cast(builder, args[1], signature.args[1], types.int64)
    _store(builder, *_field(builder, signature.args[0], args[0], name), value)


def primitive(function: Any, result: Any, *parameters: Any) -> Callable[[Any], None]:
    """Compile calls of a function to what the decorated one builds from the first type and the arguments.

    A parameter is a type or a class of types. The result is a type, or else that of the items.
    """

    @functools.wraps(function)
    def typer(*given: Any) -> Any:
        pairs = list(zip(given, parameters, strict=True))
        if any(isinstance(wanted, type) and not isinstance(kind, wanted) for kind, wanted in pairs):
            return None
        accepted = [kind if isinstance(wanted, type) else wanted for kind, wanted in pairs]
        return (result or numba_type(given[0].c_type))(*accepted)

    def register(build: Any) -> None:
        type_callable(function)(lambda context: typer)
        lower_builtin(function, *parameters)(
            lambda context, builder, signature, args: build(builder, signature.args[0], *args)
        )

    return register


@primitive(operator.getitem, None, ItemsType, types.int64)
def _get_item(builder: Any, kind: ItemsType, items: Any, index: Any) -> Any:
    return _load(builder, *_item(builder, kind, items, index))


@primitive(operator.setitem, types.void, ItemsType, types.int64, types.int64)
def _set_item(builder: Any, kind: ItemsType, items: Any, index: Any, value: Any) -> None:
    _store(builder, *_item(builder, kind, items, index), value)


@primitive(layout.address_of, types.int64, ItemsType, types.int64)
def _address_of(builder: Any, kind: ItemsType, items: Any, index: Any) -> Any:
    return builder.ptrtoint(_item(builder, kind, items, index)[0], _WORD)


@primitive(layout.is_below, types.boolean, types.int64, types.int64)
def _is_below(builder: Any, kind: Any, index: Any, size: Any) -> Any:
    # Told that indexes are in range, LLVM moves the other case out of the loops.
    bit = ir.IntType(1)
    expect = builder.module.declare_intrinsic("llvm.expect", [bit], ir.FunctionType(bit, [bit, bit]))
    return builder.call(expect, [builder.icmp_unsigned("<", index, size), bit(1)])


@primitive(layout.move, types.void, types.int64, types.int64, types.int64)
def _move(builder: Any, kind: Any, target: Any, source: Any, size: Any) -> None:
    target, source = builder.inttoptr(target, _ADDRESS), builder.inttoptr(source, _ADDRESS)
    cgutils.raw_memmove(builder, target, source, size, 1)


@primitive(layout.read_eight_bytes, types.int64, types.int64)
def _read_eight_bytes(builder: Any, kind: Any, address: Any) -> Any:
    return builder.load(builder.inttoptr(address, _WORD.as_pointer()), align=1)


@primitive(layout.clear, types.void, StructType)
def _clear(builder: Any, kind: StructType, item: Any) -> None:
    cgutils.memset(builder, item, _WORD(ctypes.sizeof(kind.c_type)), 0)


def call_indirectly(function: Any, signature: Any, symbol: str) -> None:
    """Compile calls of a function to calls of the address that the variable `symbol` then holds."""

    @primitive(function, signature.return_type, *signature.args)
    def call(builder: Any, kind: Any, *args: Any) -> Any:
        result = _ADDRESS if signature.return_type == types.void else _WORD
        pointer = ir.FunctionType(result, [each.type for each in args]).as_pointer()
        variable = builder.module.globals.get(symbol) or ir.GlobalVariable(builder.module, pointer, symbol)
        return builder.call(builder.load(variable), args)


def _on_vectors(method: Any) -> Any:
    return functools.wraps(method)(lambda kind, *_: method if isinstance(kind, VectorType) else None)


for _operator, _name in (
    (len, "__len__"),
    (operator.getitem, "__getitem__"),
    (operator.setitem, "__setitem__"),
):
    overload(_operator, _INLINED)(_on_vectors(getattr(Vector, _name)))
for _name in ("append", "add", "resize", "extend", "eight_bytes"):
    _register = overload_method(VectorType, _name, jit_options=_INLINED)  # type: ignore[call-arg]
    _register(_on_vectors(getattr(Vector, _name)))
