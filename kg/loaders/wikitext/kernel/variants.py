"""Text given for each script of a language, as in `-{zh-hans:软件;zh-hant:軟體}-`. The first is kept."""

from kg.loaders.wikitext.kernel import render, search, writer
from kg.loaders.wikitext.kernel.codes import Byte, Is
from kg.loaders.wikitext.kernel.state import Scan

# Flags that make a rule for the rest of the page, or for its title, and show nothing.
_HIDDEN, _TITLE = ord("H"), ord("T")


def render_first(scan: Scan, brace: int, end: int) -> int:
    """Returns the position after the markup whose brace is here, or `brace` if there is none."""
    source = scan.source
    if not search.is_a(scan, source[brace - 1], Is.VARIANT_MARK):
        return brace
    close = search.find_outside(scan, brace + 1, end, Is.BRACE)
    if close + 1 >= end or not search.has_pair(source, close, Byte.CLOSE_BRACE, Byte.HYPHEN):
        return brace
    writer.take_back(scan, Byte.HYPHEN)
    start = brace + 1
    bar = search.find_outside(scan, start, close, Is.PIPE)
    if bar < close:
        if source[start] == _HIDDEN or source[start] == _TITLE or source[start] == Byte.HYPHEN:
            return close + 2
        start = bar + 1
    colon = search.skip(scan, start, close, Is.LETTER | Is.VARIANT_MARK | Is.SPACE)
    if source[colon] == Byte.COLON:
        render.render_inline(scan, colon + 1, search.find_outside(scan, colon, close, Is.SEMICOLON))
    else:
        render.render_inline(scan, start, close)
    return close + 2
