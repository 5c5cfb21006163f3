"""What one pass over a page's wikitext yields.

Titles are normalised and have no namespace prefix. Offsets count code points of `text`.
Rows that format version 1 wrote lack what is marked as of version 2: readers find a null there.
"""

import pyarrow as pa

_STRINGS = pa.list_(pa.string())

LINK = pa.struct(
    [
        ("target", pa.string()),
        ("anchor", pa.string()),
        # Both null for a link outside the running text: in an infobox, a note, a caption or a table.
        ("start", pa.int32()),
        ("end", pa.int32()),
    ]
)
# A section runs from its start to the next one's. The lead is what comes before the first.
SECTION = pa.struct([("heading", pa.string()), ("level", pa.int8()), ("start", pa.int32())])
LANGUAGE_LINK = pa.struct([("lang", pa.string()), ("title", pa.string())])
SPAN = pa.struct([("start", pa.int32()), ("end", pa.int32())])
FIELD = pa.struct(
    [
        ("key", pa.string()),
        # Plain text with one line for each item of a list. Images with no words beside them give their names.
        ("value", pa.string()),
        ("links", _STRINGS),
        # Version 2: where each of `links` stands in the value, and the field's web addresses.
        ("anchors", pa.list_(SPAN)),
        ("urls", _STRINGS),
    ]
)
# A use of a template, with the arguments that are not empty.
TRANSCLUSION = pa.struct(
    [
        ("template", pa.string()),
        ("fields", pa.list_(FIELD)),
        # Version 2: its place among the page's infoboxes and transclusions together, from 0, and that of
        # the one that it stands in, if any.
        ("position", pa.int32()),
        ("parent", pa.int32()),
    ]
)
COORDINATES = pa.struct([("lat", pa.float64()), ("lon", pa.float64())])
TABLE = pa.struct(
    [
        ("caption", pa.string()),
        # A cell that spans rows or columns is repeated in each.
        ("header", _STRINGS),
        ("rows", pa.list_(_STRINGS)),
        # Where it stands in the text, and after how many headings, since sections with no text start alike.
        ("start", pa.int32()),
        ("section", pa.int32()),
    ]
)
# One of the first two may be null. `section` is as a table's, for the place where it is first written out.
REFERENCE = pa.struct([("title", pa.string()), ("url", pa.string()), ("section", pa.int32())])

SCANNED = pa.schema(
    [
        ("is_redirect", pa.bool_()),
        # Both null for a redirect that leaves the wiki or names no valid title.
        ("redirect_namespace", pa.int32()),
        ("redirect_title", pa.string()),
        ("is_disambiguation", pa.bool_()),
        ("is_hidden", pa.bool_()),
        ("text", pa.string()),
        ("abstract", pa.string()),
        ("sections", pa.list_(SECTION)),
        ("links", pa.list_(LINK)),
        ("categories", _STRINGS),
        ("templates", _STRINGS),
        ("languages", pa.list_(LANGUAGE_LINK)),
        # Their named arguments only.
        ("infoboxes", pa.list_(TRANSCLUSION)),
        # Version 2, from here on. These are the templates that are no infobox, running text or citation,
        # and stand in no note. A numbered argument's key is its number.
        ("transclusions", pa.list_(TRANSCLUSION)),
        # The targets of `[[File:...]]`.
        ("files", _STRINGS),
        # The web addresses outside notes, as often as they are written.
        ("external_links", _STRINGS),
        # Those of the page's subject, or null.
        ("coordinates", COORDINATES),
        ("tables", pa.list_(TABLE)),
        # The stretches of `text` that are TeX.
        ("formulas", pa.list_(SPAN)),
        ("references", pa.list_(REFERENCE)),
    ]
)
