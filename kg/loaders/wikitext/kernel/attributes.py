"""The attributes of HTML tags, and of tables, rows and cells."""

from kg.loaders.wikitext.kernel import lexicon, search
from kg.loaders.wikitext.kernel.codes import Byte, Is, Keyword
from kg.loaders.wikitext.kernel.state import Scan


def read(scan: Scan, at: int, end: int) -> None:
    """Fill `scan.attributes` from a range."""
    source, found = scan.source, scan.attributes
    found.rows = found.columns = 1
    found.is_hidden = found.is_inline = False
    found.name = found.name_end = 0
    at = search.find(scan, at, end, Is.LETTER)
    while at < end:
        name_end = search.word_end(scan, at, end)
        keyword = lexicon.keyword(scan, at, name_end)
        value = at = search.skip(scan, name_end, end, Is.WHITE)
        if at < end and source[at] == Byte.EQUALS:
            value = search.skip(scan, at + 1, end, Is.WHITE)
            if value < end and (source[value] == Byte.QUOTE or source[value] == Byte.APOSTROPHE):
                value += 1
                at = search.find_byte(source, value, end, source[value - 1])
            else:
                at = search.find(scan, value, end, Is.WHITE)
        _note(scan, keyword, search.skip(scan, value, at, Is.WHITE), at)
        at = search.find(scan, at, end, Is.LETTER)


def _note(scan: Scan, keyword: int, start: int, end: int) -> None:
    found = scan.attributes
    if keyword == Keyword.ROWSPAN:
        found.rows = max(search.number(scan, start, end), 1)
    elif keyword == Keyword.COLSPAN:
        found.columns = max(search.number(scan, start, end), 1)
    elif keyword == Keyword.NAME:
        found.name, found.name_end = start, search.trim_end(scan, start, end)
    elif keyword == Keyword.INLINE:
        found.is_inline = True
    elif (keyword == Keyword.STYLE or keyword == Keyword.CLASS) and _hides(scan, keyword, start, end):
        found.is_hidden = True


def _hides(scan: Scan, attribute: int, at: int, end: int) -> bool:
    """Whether a style says `display: none`, or a class is one of those that are not read."""
    previous = 0
    at = search.find(scan, at, end, Is.LETTER)
    while at < end:
        stop = search.word_end(scan, at, end)
        word = lexicon.keyword(scan, at, stop)
        if word == Keyword.NONE and previous == Keyword.DISPLAY:
            return True
        if word == Keyword.HIDDEN_CLASS and attribute == Keyword.CLASS:
            return True
        at, previous = search.find(scan, stop, end, Is.LETTER), word
    return False
