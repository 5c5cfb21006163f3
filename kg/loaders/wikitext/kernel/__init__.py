"""The scanner's inner loops, which `native` compiles. With `NUMBA_DISABLE_JIT=1` they run as Python.

Functions here take and return integers, booleans and the structs of `state`. A page goes through `nodes`,
which pairs up its brackets and tags, then `render`, which writes what a reader sees; `page` drives both.
Positions count bytes, and ranges exclude their end.
"""

# See `native.program.Program`. Every circle of calls passes through `parse`, `_render` or `add_tables`.
UNITS = [
    "page.scan_pages",
    "nodes.parse",
    "render._render",
    "titles.read",
    "patterns.apply",
    "patterns.render_template",
    "links.render_link",
    "meanings.classify_template",
    "meanings.classify_link",
    "lexicon.find_any_case",
    "blocks.begin_line",
    "tags.render",
    "tags.element_end",
    "attributes.read",
    "addresses.add",
    "arguments.split",
    "transclusions.add_all",
    "references.add_all",
    "coordinates.add",
    "grids.add_tables",
    "cells.split",
    "arguments.render_value",
    "writer.write",
    "writer.write_code_point",
    "writer.break_line",
    "search.find_outside",
    "search.skip_with_comments",
    "lexicon.find_key",
]
