"""What the Lua library asks about bytes and Unicode. It has checked whatever must be UTF-8."""

from __future__ import annotations

import hashlib
import unicodedata
import zlib
from collections.abc import Callable
from html.entities import html5
from typing import Any

from kg.loaders.expansion.lua.host import ScriptError
from kg.loaders.expansion.lua.varargs import can_overrun_stack

_HASHES = ("md5", "sha1", "sha224", "sha256", "sha384", "sha512")
_CHECKSUMS = {"adler32": zlib.adler32, "crc32b": zlib.crc32}
# Putting marks in order takes time that grows with the square of their number.
_LONGEST_NORMALIZED = 20_000


def _length(text: bytes) -> int | None:
    try:
        return len(text.decode())
    except UnicodeDecodeError:
        return None


def _characters(*codes: int) -> bytes:
    return "".join(map(chr, codes)).encode(errors="surrogatepass")


def _normalize(text: bytes, form: Any) -> str:
    if len(text) > _LONGEST_NORMALIZED:
        raise ScriptError("The text is too long to be normalised.")
    return unicodedata.normalize(form.decode(), text.decode())


def _digest(algorithm: bytes, value: bytes) -> str:
    name = algorithm.decode(errors="replace")
    if name in _CHECKSUMS:
        return f"{_CHECKSUMS[name](value):08x}"
    if name not in _HASHES:
        raise ScriptError(f"Unknown hashing algorithm: {name}")
    return hashlib.new(name, value, usedforsecurity=False).hexdigest()


BYTE_SERVICES: dict[str, Callable[..., object]] = {
    "length": _length,
    "offset": lambda text, position: len(text.decode()[: position - 1].encode()) + 1,
    "slice": lambda text, start, end: text.decode()[start:end],
    "characters": _characters,
    "category": lambda code: unicodedata.category(chr(code)),
    "lower": lambda text: text.decode(errors="replace").lower(),
    "upper": lambda text: text.decode(errors="replace").upper(),
    "normalize": _normalize,
    "named_entity": lambda entity: html5.get(entity.decode(errors="replace")[1:]),
    "hash_algorithms": lambda: (*_HASHES, *_CHECKSUMS),
    "digest": _digest,
    "can_overrun_stack": can_overrun_stack,
}
