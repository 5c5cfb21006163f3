"""Reads the fields of an address or a form."""

from urllib.parse import parse_qsl

from fastapi import HTTPException


def form_fields(encoded: bytes) -> list[tuple[str, str]]:
    """As UTF-8, escaped or not: `curl --data` sends it as it is, and Starlette would read that as Latin-1."""
    if encoded.count(b"&") > 1000:
        raise HTTPException(400, "A request may have up to 1,000 parameters.")
    return parse_qsl(encoded.decode(), keep_blank_values=True, errors="strict")
