"""The apostrophes that mark bold and italics."""

from kg.loaders.wikitext.kernel import search, writer
from kg.loaders.wikitext.kernel.codes import Byte, Is
from kg.loaders.wikitext.kernel.state import Frame, Scan

_ITALIC, _BOLD, _BOTH = 2, 3, 5


def render(scan: Scan, frame: Frame, at: int) -> int:
    """Write what a run of apostrophes has beyond its marks. Returns the position after it."""
    length = search.run_length(scan.source, at, frame.end, Byte.APOSTROPHE)
    marks = _marks(length)
    if marks == _BOLD:
        if not frame.quotes_counted:
            frame.apostrophe, frame.quotes_counted = _false_bold(scan, frame.line, frame.end), True
        if at == frame.apostrophe and length == _BOLD:
            marks = _ITALIC
    writer.write(scan, scan.source, at, at + length - marks)
    return at + length


def _marks(length: int) -> int:
    if length >= _BOTH:
        return _BOTH
    return min(length, _BOLD) if length >= _ITALIC else 0


def _false_bold(scan: Scan, at: int, end: int) -> int:
    """Which bold mark of a line is an apostrophe and italics, as in `l'''amour''`; or -1.

    One is if neither kind pairs up: the first after a one-letter word, else after a word, else any.
    """
    source = scan.source
    italics = bolds = best_rank = 0
    best = -1
    while True:
        at = search.find_outside(scan, at, end, Is.APOSTROPHE | Is.NEWLINE)
        if at == end or source[at] == Byte.NEWLINE:
            return best if italics & bolds & 1 else -1
        length = search.run_length(source, at, end, Byte.APOSTROPHE)
        marks = _marks(length)
        italics += marks >= _ITALIC and marks != _BOLD
        bolds += marks >= _BOLD
        rank = 1 if source[at - 1] == Byte.SPACE else 3 if source[at - 2] == Byte.SPACE else 2
        if marks == _BOLD and rank > best_rank:
            best, best_rank = at, rank
        at += length
