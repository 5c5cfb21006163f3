"""Teaches numba the structs and vectors of `layout`."""

from __future__ import annotations

import ctypes
import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_builtin, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, bound_function, infer_getattr
from numba.extending import models, register_model, type_callable

from kg.loaders.native.layout import Octet, Storage, c_type, item_of

_WORD = ir.IntType(64)
_BYTE = ir.IntType(8)


class StructType(types.Type):
    def __init__(self, declared: Any) -> None:
        self.declared = declared
        super().__init__(declared.__name__)


class VectorType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        self.width = _WORD(ctypes.sizeof(c_type(item)))
        super().__init__(f"Vector[{item.__name__}]")


register_model(StructType)(models.OpaqueModel)
register_model(VectorType)(models.OpaqueModel)


def numba_type(annotation: Any) -> Any:
    """Every scalar is a 64-bit integer, so that no mix of widths and signs can surprise."""
    if annotation is type(None):
        return types.void
    if annotation in (int, bool, Octet):
        return types.int64
    return VectorType(item_of(annotation)) if item_of(annotation) else StructType(annotation)


def _scalar(builder: Any, address: Any, annotation: Any) -> Any:
    return builder.bitcast(address, ir.IntType(8 * ctypes.sizeof(c_type(annotation))).as_pointer())


def _load(builder: Any, address: Any, annotation: Any) -> Any:
    if numba_type(annotation) != types.int64:
        return address
    widen = builder.zext if annotation is Octet else builder.sext
    return widen(builder.load(_scalar(builder, address, annotation)), _WORD)


def _store(builder: Any, address: Any, annotation: Any, value: Any) -> None:
    pointer = _scalar(builder, address, annotation)
    builder.store(builder.trunc(value, pointer.type.pointee), pointer)


def _member(builder: Any, holder: Any, declared: Any, name: str) -> Any:
    return builder.gep(holder, [_WORD(getattr(declared, name).offset)], inbounds=True)


def _head(builder: Any, vector: Any, name: str, kind: Any = _WORD) -> Any:
    return builder.bitcast(_member(builder, vector, Storage, name), kind.as_pointer())


def _size(builder: Any, vector: Any) -> Any:
    return builder.load(_head(builder, vector, "size"))


def _address(builder: Any, kind: VectorType, vector: Any, index: Any) -> Any:
    """Where an item is; for an index out of range, where the spare one is."""
    inside = builder.icmp_unsigned("<", index, _size(builder, vector))
    index = builder.select(inside, index, builder.load(_head(builder, vector, "capacity")))
    first = builder.load(_head(builder, vector, "address", _BYTE.as_pointer()))
    return builder.gep(first, [builder.mul(index, kind.width)], inbounds=True)


def _resize(builder: Any, vector: Any, size: Any) -> Any:
    fits = builder.icmp_unsigned("<=", size, builder.load(_head(builder, vector, "capacity")))
    with builder.if_else(fits, likely=True) as (then, otherwise):
        with then:
            builder.store(size, _head(builder, vector, "size"))
        with otherwise:
            builder.store(_WORD(1), _head(builder, vector, "overflowed"))
    return fits


def _grow(builder: Any, kind: VectorType, vector: Any) -> Any:
    index = _size(builder, vector)
    _resize(builder, vector, builder.add(index, _WORD(1)))
    return _address(builder, kind, vector, index)


@infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, holder: StructType, name: str) -> Any:  # type: ignore[override]
        return numba_type(holder.declared.__annotations__[name])


@infer_getattr
class _Methods(AttributeTemplate):
    key = VectorType

    @bound_function("vector.append")
    def resolve_append(self, vector: VectorType, args: Any, keywords: Any) -> Any:
        return types.void(types.int64)

    @bound_function("vector.add")
    def resolve_add(self, vector: VectorType, args: Any, keywords: Any) -> Any:
        return StructType(vector.item)()

    @bound_function("vector.resize")
    def resolve_resize(self, vector: VectorType, args: Any, keywords: Any) -> Any:
        return types.void(types.int64)

    @bound_function("vector.extend")
    def resolve_extend(self, vector: VectorType, args: Any, keywords: Any) -> Any:
        return types.void(vector, types.int64, types.int64)

    @bound_function("vector.eight_bytes")
    def resolve_eight_bytes(self, vector: VectorType, args: Any, keywords: Any) -> Any:
        return types.int64(types.int64)


@type_callable(len)
def _type_len(context: Any) -> Any:
    return lambda vector: types.int64 if isinstance(vector, VectorType) else None


@type_callable(operator.getitem)
def _type_getitem(context: Any) -> Any:
    def typer(vector: Any, index: Any) -> Any:
        return numba_type(vector.item)(vector, types.int64) if isinstance(vector, VectorType) else None

    return typer


@type_callable(operator.setitem)
def _type_setitem(context: Any) -> Any:
    def typer(vector: Any, index: Any, item: Any) -> Any:
        return types.void(vector, types.int64, types.int64) if isinstance(vector, VectorType) else None

    return typer


@lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, kind: StructType, holder: Any, name: str) -> Any:
    return _load(builder, _member(builder, holder, kind.declared, name), kind.declared.__annotations__[name])


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    declared = signature.args[0].declared
    value = context.cast(builder, args[1], signature.args[1], types.int64)
    _store(builder, _member(builder, args[0], declared, name), declared.__annotations__[name], value)


@lower_builtin(len, VectorType)
def _len(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _size(builder, args[0])


@lower_builtin(operator.getitem, VectorType, types.int64)
def _getitem(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind = signature.args[0]
    return _load(builder, _address(builder, kind, *args), kind.item)


@lower_builtin(operator.setitem, VectorType, types.int64, types.int64)
def _setitem(context: Any, builder: Any, signature: Any, args: Any) -> None:
    kind = signature.args[0]
    _store(builder, _address(builder, kind, args[0], args[1]), kind.item, args[2])


@lower_builtin("vector.append", VectorType, types.int64)
def _append(context: Any, builder: Any, signature: Any, args: Any) -> None:
    kind = signature.args[0]
    _store(builder, _grow(builder, kind, args[0]), kind.item, args[1])


@lower_builtin("vector.add", VectorType)
def _add(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind = signature.args[0]
    address = _grow(builder, kind, args[0])
    cgutils.memset(builder, address, kind.width, 0)
    return address


@lower_builtin("vector.resize", VectorType, types.int64)
def _set_size(context: Any, builder: Any, signature: Any, args: Any) -> None:
    _resize(builder, *args)


@lower_builtin("vector.extend", VectorType, VectorType, types.int64, types.int64)
def _extend(context: Any, builder: Any, signature: Any, args: Any) -> None:
    kind = signature.args[0]
    vector, other, start, end = args
    size, count = _size(builder, vector), builder.sub(end, start)
    ordered = builder.icmp_unsigned("<", start, end)
    inside = builder.icmp_unsigned("<=", end, _size(builder, other))
    with (
        builder.if_then(builder.and_(ordered, inside)),
        builder.if_then(_resize(builder, vector, builder.add(size, count))),
    ):
        to, source = _address(builder, kind, vector, size), _address(builder, kind, other, start)
        cgutils.raw_memmove(builder, to, source, count, kind.width)


@lower_builtin("vector.eight_bytes", VectorType, types.int64)
def _eight_bytes(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    vector, index = args
    result = cgutils.alloca_once_value(builder, _WORD(0))
    starts_inside = builder.icmp_signed(">=", index, _WORD(0))
    ends_inside = builder.icmp_signed("<=", index, builder.sub(_size(builder, vector), _WORD(8)))
    with builder.if_then(builder.and_(starts_inside, ends_inside), likely=True):
        address = builder.bitcast(_address(builder, signature.args[0], vector, index), _WORD.as_pointer())
        builder.store(builder.load(address, align=1), result)
    return builder.load(result)
