"""What a request to Spotlight asks for."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from fastapi import Depends, Request
from lxml import etree
from pydantic import BaseModel, Field

from kg.errors import KgError
from kg.web.context import Server
from kg.web.guarded.jobs import RowsJob
from kg.web.protocols.fields import Fields, parsed
from kg.web.querying import run_for

LONGEST_TEXT = 1_000_000

_MARKED = re.compile(r"\[\[([^\[\]]+)\]\]")


class SpotlightParameters(BaseModel):
    text: str = Field(max_length=LONGEST_TEXT)
    confidence: float | None = Field(None, ge=0, le=1)
    support: int = 0
    types: str = Field("", max_length=100_000)
    sparql: str = ""
    policy: Literal["whitelist", "blacklist"] = "whitelist"
    spotter: str = "Default"


@dataclass(frozen=True)
class SpotlightRequest:
    options: SpotlightParameters
    text: str
    """Without the markup that gave the mentions."""
    mentions: list[tuple[int, int]] | None
    selected: set[str] | None
    """The IRIs that the `sparql` option gave."""
    model: str | None
    """The server's own."""


async def _asked(request: Request, server: Server, fields: Fields) -> SpotlightRequest:
    if "url" in fields and "text" not in fields:
        raise KgError("This server fetches no pages. Send the page's `text` in place of its `url`.")
    if "text" not in fields:
        raise KgError("There is no text. Send it as `text`, in the address or in a form.")
    options = parsed(SpotlightParameters, fields)
    text, mentions = options.text, None
    is_given = request.url.path.endswith("/disambiguate")
    if options.spotter == "SpotXmlParser" or (is_given and text.lstrip().startswith("<")):
        text, mentions = _from_xml(text)
    elif options.spotter == "WikiMarkupSpotter" or is_given:
        text, mentions = _from_brackets(text)
    selected = None
    if options.sparql:
        result = await run_for(request, server, RowsJob("sparql", options.sparql))
        selected = {str(value) for row in msgspec.json.decode(result.body)["rows"] for value in row[:1]}
    return SpotlightRequest(options, text, mentions, selected, server.settings.model)


Asking = Annotated[SpotlightRequest, Depends(_asked)]


def _from_xml(xml: str) -> tuple[str, list[tuple[int, int]]]:
    """As /rest/spot writes it."""
    try:
        root = etree.fromstring(
            xml.strip().encode(), etree.XMLParser(resolve_entities=False, encoding="utf-8")
        )
        text = root.attrib["text"]
        forms = [(each.attrib["name"], int(each.attrib["offset"])) for each in root.iter("surfaceForm")]
    except (etree.XMLSyntaxError, KeyError, ValueError) as error:
        raise KgError(
            'The text is not like <annotation text="..."><surfaceForm name="..." offset="0"/></annotation>: '
            f"{error}"
        ) from None
    for name, offset in forms:
        if not name or offset < 0 or not text.startswith(name, offset):
            raise KgError(f"The text does not have {name!r} at {offset}. Count code points from 0.")
    return text, [(offset, offset + len(name)) for name, offset in forms]


def _from_brackets(marked: str) -> tuple[str, list[tuple[int, int]]]:
    """
    >>> _from_brackets("[[Tigers]] live in [[India]].")
    ('Tigers live in India.', [(0, 6), (15, 20)])
    """
    found = enumerate(_MARKED.finditer(marked), 1)
    mentions = [(each.start() - 4 * (count - 1), each.end() - 4 * count) for count, each in found]
    return _MARKED.sub(r"\1", marked), mentions
