"""What one pass over a page's wikitext yields.

Titles are normalised and have no namespace prefix. Offsets count code points of `text`.
"""

import pyarrow as pa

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
# `value` is plain text with one line for each item of a list; `links` are the targets in it.
INFOBOX_FIELD = pa.struct([("key", pa.string()), ("value", pa.string()), ("links", pa.list_(pa.string()))])
INFOBOX = pa.struct([("template", pa.string()), ("fields", pa.list_(INFOBOX_FIELD))])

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
        ("categories", pa.list_(pa.string())),
        ("templates", pa.list_(pa.string())),
        ("languages", pa.list_(LANGUAGE_LINK)),
        ("infoboxes", pa.list_(INFOBOX)),
    ]
)
