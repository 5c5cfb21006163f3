"""Unicode's normal form C, for titles."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel import lexicon, utf8
from kg.loaders.wikitext.kernel.codes import Table
from kg.loaders.wikitext.kernel.state import Scan

# Hangul syllables are composed by arithmetic.
_FIRST_SYLLABLE, _SYLLABLES = 0xAC00, 11172
_FIRST_LEAD, _LEADS = 0x1100, 19
FIRST_VOWEL, _VOWELS = 0x1161, 21
_NO_TAIL, _TAILS = 0x11A7, 28
TAILS_END = _NO_TAIL + _TAILS


def compose(scan: Scan, data: Bytes) -> None:
    """Rewrite the bytes in normal form C."""
    points = scan.code_points
    points.resize(0)
    at = 0
    while at < len(data):
        end = at + utf8.width(utf8.decode(data, at))
        entry = lexicon.find_exact(scan, Table.DECOMPOSITION, data, at, end)
        if entry == lexicon.MISSING:
            _add_in_order(scan, data, at, end)
        else:
            texts = scan.tables.texts
            _add_in_order(scan, texts.data, texts.offsets[entry], texts.offsets[entry + 1])
        at = end
    _combine(scan)
    data.resize(0)
    for index in range(len(points)):
        utf8.encode(data, points[index])


def _add_in_order(scan: Scan, data: Bytes, at: int, end: int) -> None:
    points, classes = scan.code_points, scan.tables.combining_classes
    while at < end:
        point = utf8.decode(data, at)
        index = len(points)
        points.append(point)
        while index > 0 and 0 < classes[point] < classes[points[index - 1]]:
            points[index] = points[index - 1]
            index -= 1
        points[index] = point
        at += utf8.width(point)


def _combine(scan: Scan) -> None:
    points, classes = scan.code_points, scan.tables.combining_classes
    size, starter = 0, -1
    for index in range(len(points)):
        point = points[index]
        reaches = starter >= 0 and (starter == size - 1 or classes[points[size - 1]] < classes[point])
        composite = _composite(scan, points[starter], point) if reaches else 0
        if composite:
            points[starter] = composite
        else:
            starter = starter if classes[point] else size
            points[size] = point
            size += 1
    points.resize(size)


def _composite(scan: Scan, first: int, second: int) -> int:
    lead, syllable = first - _FIRST_LEAD, first - _FIRST_SYLLABLE
    if 0 <= lead < _LEADS and 0 <= second - FIRST_VOWEL < _VOWELS:
        return _FIRST_SYLLABLE + (lead * _VOWELS + second - FIRST_VOWEL) * _TAILS
    if 0 <= syllable < _SYLLABLES and syllable % _TAILS == 0 and _NO_TAIL < second < TAILS_END:
        return first + second - _NO_TAIL
    lexicon.begin_key(scan, Table.COMPOSITION)
    utf8.encode(scan.key, first)
    utf8.encode(scan.key, second)
    return scan.tables.numbers[lexicon.find_key(scan)]
