"""One section of a scanned article."""

from __future__ import annotations

from typing import Any

from kg.errors import KgError

Record = dict[str, Any]

_LISTED = 30


def only_section(record: Record, asked: str) -> Record:
    """With its subsections, and with offsets that count from its start. Only the lead has the infoboxes."""
    text, headings = record["text"], record["sections"]
    first = _number_of(headings, record["title"], asked)
    stop = first + 1
    while first and stop <= len(headings) and headings[stop - 1]["level"] > headings[first - 1]["level"]:
        stop += 1
    starts = [0, *(heading["start"] for heading in headings), len(text)]
    start, end = starts[first], starts[stop]
    own = text[start:end].rstrip("\n")
    links = [
        link | {"start": link["start"] - start, "end": link["end"] - start}
        for link in record["links"]
        if link["start"] is not None and start <= link["start"] < end
    ]
    section: Record = {
        "types": [],
        "facts": [],
        "text": own,
        "sections": [
            heading | {"start": min(heading["start"] - start, len(own))}
            for heading in headings[max(first - 1, 0) : stop - 1]
        ],
        "links": links if record["has_written_links"] else record["links"],
        "formulas": [
            {name: place - start for name, place in span.items()}
            for span in record["formulas"]
            if start <= span["start"] < end
        ],
    }
    for name in ("tables", "references"):
        section[name] = record[name] and [each for each in record[name] if first <= each["section"] < stop]
    if first:
        section |= {"abstract": "", "infoboxes": []}
    return record | section


def _number_of(headings: list[dict[str, Any]], title: str, asked: str) -> int:
    """From 1, as MediaWiki counts: the lead is 0."""
    names = [heading["heading"] for heading in headings]
    if asked in names:
        return names.index(asked) + 1
    if _folded(asked) in (folded := list(map(_folded, names))):
        return folded.index(_folded(asked)) + 1
    if asked in (numbers := [str(number) for number in range(len(names) + 1)]):
        return numbers.index(asked)
    listed = "; ".join(["0 (the lead)", *names[:_LISTED], *(["..."] if names[_LISTED:] else [])])
    raise KgError(f"{title!r} has no section {asked!r}. Give a heading or its number. It has: {listed}.")


def _folded(heading: str) -> str:
    return " ".join(heading.replace("_", " ").lstrip("#").casefold().split())
