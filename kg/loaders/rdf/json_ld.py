"""JSON-LD whose context is in the file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from pyoxigraph import RdfFormat

from kg.errors import InputError
from kg.loaders.rdf.limits import MAX_DEPTH, MAX_JSON_BYTES, MAX_LINE_BYTES, too_deep, too_long
from kg.loaders.rdf.lines import Read
from kg.loaders.rdf.parsing import parse_document
from kg.loaders.rdf.terms import Statements

_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|(?P<open>[\[{])|(?P<close>[\]}])', re.DOTALL)
_PIECE_BYTES = 4 << 20


def read_json_ld(path: Path, read: Read, format: RdfFormat = RdfFormat.JSON_LD) -> Iterator[Statements]:
    def refuse(error: SyntaxError, _: Statements) -> NoReturn:
        if "remote context" in error.msg.lower():
            raise InputError(
                f"{path} takes its @context from another file or an address, which kg never reads. "
                "Put the context into the file."
            )
        raise InputError(f"{path} is not valid JSON-LD: {error.msg}. Mend it or download it again.")

    content = bytearray()
    while piece := read(_PIECE_BYTES):
        content += piece
        if len(content) > MAX_JSON_BYTES:
            raise InputError(
                f"{path} is over {MAX_JSON_BYTES >> 20} MiB of JSON-LD. Convert it to N-Triples."
            )
    _check_limits(path, document := bytes(content))
    return parse_document(path, iter([document]), format, refuse)


def _check_limits(path: Path, content: bytes) -> None:
    depth = 0
    for token in _TOKEN.finditer(content):
        depth += bool(token["open"]) - bool(token["close"])
        if depth > MAX_DEPTH or token.end() - token.start() > MAX_LINE_BYTES:
            refusal = too_deep if depth > MAX_DEPTH else too_long
            raise refusal(path, content.count(b"\n", 0, token.start()) + 1)
