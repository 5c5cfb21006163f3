"""Serves the explorer's page and the files that it loads."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parent / "static"
# Python's own table of types follows the registry on Windows, where a script may be plain text.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_VIEWS = ["", "search", "communities", "compare", "link", "ranges", "changes", "console"]
_VIEWS_WITH_SUBJECT = ["page", "categories", "classes", "tasks"]


@cache
def _served() -> dict[str, Path]:
    """A request picks from these by name, and never becomes a path."""
    return {
        path.relative_to(_STATIC).as_posix(): path
        for path in _STATIC.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }


@router.get("/static/{name:path}")
def static_file(name: str, request: Request) -> Response:
    if (path := _served().get(name)) is None:
        raise HTTPException(404, "The explorer has no such file.")
    content = path.read_bytes()
    # The browser asks each time, so that an upgrade never mixes old modules with new ones.
    headers = {"ETag": f'"{hashlib.blake2s(content).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[path.suffix])


def page(request: Request) -> Response:
    """Every view is the same page, whose script reads the address."""
    return static_file("index.html", request)


def unknown_view() -> Response:
    """For a browser at an address that has nothing: the page says so, and offers a way on."""
    return Response((_STATIC / "index.html").read_bytes(), 404, media_type="text/html")


for view in [*_VIEWS, *_VIEWS_WITH_SUBJECT, *(f"{each}/{{subject:path}}" for each in _VIEWS_WITH_SUBJECT)]:
    router.add_api_route(f"/{view}", page)
