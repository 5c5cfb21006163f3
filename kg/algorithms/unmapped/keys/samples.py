"""What a sample of its values shows of each key that articles use."""

from __future__ import annotations

import math
import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kg.algorithms.unmapped.keys.templates import KnownTemplate
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.graph import ARTICLE
from kg.values import PAGE, TEXT, FieldText, Value, value_reader
from kg.values.fields import title_name
from kg.values.units import CURRENCY, dimension_named
from kg.values.value import DATES, REALS

FEWEST_USES = 2
_SAMPLE = 16
_VALUES_OF_A_FIELD = 3
_KEYS_AT_ONCE = 1024
_LONGEST_NAME = 40
_FILE = re.compile(r"\.(?:jpe?g|png|gif|svg|tiff?|webp|ogg)$", re.IGNORECASE)
# Broken markup gives keys that no mapping could spell.
_WRITABLE = r"[^{}|=<\n]+"
_YEARS = re.compile("[0-9]{4} ?[-–—]")
_VALUES = pa.schema({"place": pa.int32(), "page": pa.int32(), "value": pa.string(), "is_page": pa.bool_()})

Shape = IntEnum("Shape", "LINK DATE YEAR INTEGER REAL MEASURE MONEY URL FILE TITLE NAME PROSE", start=0)
"""What a field holds. A `TITLE` is the name of the article itself, and a `NAME` any other short text."""


@dataclass(eq=False)
class UsedKey:
    template: KnownTemplate
    key: str
    count: int
    example: str
    shapes: NDArray[np.float64]
    """The share of its fields that have each `Shape`."""
    magnitude: float
    """The logarithm of its median number, or NaN."""
    classes: dict[str, float] = field(default_factory=dict)
    """Of the pages that it links to and that have a class, the share in each."""
    overlaps: dict[str, float] = field(default_factory=dict)
    """For each property, how far other templates give it the same values, on any page."""
    agreements: dict[str, float] = field(default_factory=dict)
    """For each property, the share of fields whose value another template states of the same thing."""


def used_keys(wiki: MappedWiki, templates: Sequence[KnownTemplate]) -> list[UsedKey]:
    """It also makes `sampled_values`, in which a `place` is that of a key in the result."""
    if not (documents := wiki.tables.with_documents(ARTICLE, ["infoboxes", "transclusions"])):
        return []
    uses = " UNION ALL ".join(
        f"SELECT id, lang, title, unnest({column}) AS used FROM ({documents})"
        for column in ("infoboxes", "transclusions")
    )
    query = f"""
        SELECT number, histogram(field.key) AS spellings, count(*) AS count,
               min_by({{id: id, title: title, field: field}}, hash(title, field.value), {_SAMPLE}) AS sample
        FROM (
            SELECT id, title, number, unnest(used.fields) AS field
            FROM ({uses}) uses JOIN template_names names ON (uses.lang, used.template) = (names.lang, name)
        )
        WHERE field.value <> '' AND regexp_full_match(field.key, '{_WRITABLE}')
        GROUP BY number, folded(field.key) HAVING count(*) >= {FEWEST_USES}
        ORDER BY number, folded(field.key)
    """
    keys: list[UsedKey] = []
    batches = []
    for batch in wiki.tables.stream(query, _KEYS_AT_ONCE):
        rows = []
        for row in batch.to_pylist():
            template = templates[row["number"]]
            reader = value_reader(wiki.kb.manifest.site(template.mapping.lang).language_tag)
            shapes, numbers = np.zeros(len(Shape)), []
            for use in row["sample"]:
                text = FieldText.from_row(use["field"])
                values = reader.read(text)[:_VALUES_OF_A_FIELD]
                shapes[_shape(text, values, use["title"])] += 1 / len(row["sample"])
                numbers += [abs(float(each.lexical)) for each in values if _is_number(each)]
                rows += [(len(keys), use["id"], each.lexical, each.datatype == PAGE) for each in values]
            magnitude = math.log1p(statistics.median(numbers)) if numbers else math.nan
            example = row["sample"][0]["field"]["value"].partition("\n")[0][:_LONGEST_NAME]
            commonest, _ = max(sorted(row["spellings"]), key=lambda pair: pair[1])
            keys.append(UsedKey(template, commonest, row["count"], example, shapes, magnitude))
        batches.append(pa.Table.from_struct_array(pa.array(rows, pa.struct(_VALUES))))
    wiki.define("sampled_values", pa.concat_tables([_VALUES.empty_table(), *batches]))
    return keys


def _is_number(value: Value) -> bool:
    return value.datatype in ("integer", *REALS) or bool(dimension_named(value.datatype))


def _shape(text: FieldText, values: Sequence[Value], title: str) -> Shape:
    if _FILE.search(text.text):
        return Shape.FILE
    lexical, datatype = values[0] if values else (text.text, TEXT)
    if datatype == PAGE:
        return Shape.LINK
    if datatype in DATES:
        return Shape.YEAR if datatype == "gYear" else Shape.DATE
    if datatype == "integer":
        return Shape.YEAR if 1500 <= int(lexical) <= 2050 else Shape.INTEGER
    if datatype in REALS:
        return Shape.REAL
    if dimension := dimension_named(datatype):
        return Shape.MONEY if dimension == CURRENCY else Shape.MEASURE
    if _YEARS.match(lexical):
        return Shape.YEAR
    if text.urls:
        return Shape.URL
    if title_name(title).casefold() in lexical.casefold() and len(lexical) < 2 * len(title):
        return Shape.TITLE
    return Shape.NAME if len(lexical) <= _LONGEST_NAME else Shape.PROSE
