"""Results as responses, in the format that the request asks for."""

import codecs
import json
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel, ConfigDict

from kg.rows import Rows
from kg.rows.bodies import MEDIA_TYPES, Format, encoded
from kg.web.guarded.jobs import Result
from kg.web.negotiation import best_media_type

LONGEST_TITLE = 2000
LONGEST_TEXT = 100_000
WARNINGS_HEADER = "Kg-Warnings"
_MOST_WARNINGS, _LONGEST_WARNING = 8, 300

Title = Annotated[
    str, Query(max_length=LONGEST_TITLE, description="In any usual spelling.", examples=["Tiger"])
]
Text = Annotated[str, Query(max_length=LONGEST_TEXT, examples=["tiger"])]
Limit = Annotated[int, Query(ge=1, le=1000, description="How many rows at most.")]


class Asked(BaseModel):
    """A request's body. A misspelt key is an error, not a default."""

    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Answering:
    format: Format
    file_name: str | None

    def __call__(self, rows: Rows) -> Response:
        return self.with_body(encoded(rows, self.format))

    def with_result(self, result: Result) -> Response:
        """Warnings go in a header, as a JSON list in ASCII, so that the body is the rows alone."""
        response = self.with_body(result.body)
        if result.warnings:
            shown = [each[:_LONGEST_WARNING] for each in result.warnings[:_MOST_WARNINGS]]
            response.headers[WARNINGS_HEADER] = json.dumps(shown)
        return response

    def with_body(self, body: bytes) -> Response:
        headers = (
            {"Content-Disposition": f'attachment; filename="{self.file_name}"'} if self.file_name else {}
        )
        # Without the mark, Excel reads a file in the system's old encoding.
        body = codecs.BOM_UTF8 + body if self.file_name and self.format in ("csv", "tsv") else body
        return Response(body, media_type=MEDIA_TYPES[self.format], headers=headers | {"Vary": "Accept"})


async def _answering(
    request: Request,
    format: Annotated[
        Format | None,
        Query(description="By default what Accept asks for, else `json`: an array with an object a row."),
    ] = None,
    download: Annotated[bool, Query(description="Have a browser save the answer as a file.")] = False,
) -> Answering:
    if format is None:
        wanted = best_media_type(request.headers.get("accept"), MEDIA_TYPES.values())
        format = next((name for name, each in MEDIA_TYPES.items() if each == wanted), "json")
    ending = "json" if format == "table" else format
    return Answering(format, f"{request.scope['route'].name}.{ending}" if download else None)


Answer = Annotated[Answering, Depends(_answering)]
"""Call it with `Rows`. It gives a route the parameters `format` and `download`."""


def as_json(value: Any) -> Response:
    """A dataclass or a dictionary, as `--format json` prints it."""
    return Response(msgspec.json.encode(value), media_type="application/json")
