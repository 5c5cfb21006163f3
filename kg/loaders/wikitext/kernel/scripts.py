"""Superscripts and subscripts, marked where they would else read as more digits or letters."""

from kg.loaders.wikitext.kernel import lexicon, search, utf8
from kg.loaders.wikitext.kernel.codes import ABSENT, Byte, Is, Table, Trait
from kg.loaders.wikitext.kernel.state import Scan

_LONGEST = 60
# More letters than this are a remark, and no exponent.
_MOST_LETTERS = 3


def begin(scan: Scan) -> None:
    scan.writer.scripts.append(len(scan.writer.text))


def end_superscript(scan: Scan) -> None:
    """Write 10^6 and 2^(n+1), but 1st and Orm®."""
    text = scan.writer.text
    start = _end(scan)
    if start == ABSENT or not _is_exponent(scan, start):
        return
    if text[start] != Byte.OPEN_PARENTHESIS and _has_operator(scan, start):
        _insert(scan, start, Byte.OPEN_PARENTHESIS)
        text.append(Byte.CLOSE_PARENTHESIS)
    _insert(scan, start, Byte.CARET)


def end_subscript(scan: Scan) -> None:
    """Write 101_2, but H2O."""
    _end_between_digits(scan, Byte.UNDERSCORE)


def end_numerator(scan: Scan) -> None:
    """Write 3 1/2."""
    _end_between_digits(scan, Byte.SPACE)


def _end_between_digits(scan: Scan, mark: int) -> None:
    text = scan.writer.text
    start = _end(scan)
    if search.is_a(scan, text[start - 1], Is.DIGIT) and search.is_a(scan, text[start], Is.DIGIT):
        _insert(scan, start, mark)


def _end(scan: Scan) -> int:
    """Where the innermost one starts, or ABSENT if it follows no word or cannot be changed."""
    out, text = scan.writer, scan.writer.text
    if not len(out.scripts):
        return ABSENT
    start = out.scripts[len(out.scripts) - 1]
    out.scripts.resize(len(out.scripts) - 1)
    if start < max(out.kept, 1, len(text) - _LONGEST) or start >= len(text):
        return ABSENT
    if text[start] == Byte.SPACE or utf8.is_continuation(text[start]):
        return ABSENT
    has_lines = search.find_byte(text, start - 1, len(text), Byte.NEWLINE) < len(text)
    follows_opener = scan.tables.traits[utf8.decode(text, utf8.previous(text, start))] & Trait.OPENER
    return ABSENT if has_lines or follows_opener else start


def _is_exponent(scan: Scan, start: int) -> bool:
    text = scan.writer.text
    first = utf8.decode(text, start)
    if search.is_a(scan, text[start], Is.DIGIT) or scan.tables.traits[first] & Trait.SIGN:
        return True
    at = start + (first == Byte.OPEN_PARENTHESIS)
    letters = 0
    while at < len(text) and _is_letter(scan, utf8.decode(text, at)):
        at, letters = at + utf8.width(utf8.decode(text, at)), letters + 1
    if lexicon.find_any_case(scan, Table.SUFFIX, text, start, len(text)) != lexicon.MISSING:
        return False
    return letters <= _MOST_LETTERS and at > start


def _is_letter(scan: Scan, point: int) -> bool:
    return scan.tables.capitals[point] != 0 or scan.tables.lower_case[point] != 0


def _has_operator(scan: Scan, start: int) -> bool:
    """A sign at either end is none, as in 10^-6 and Ca^2+."""
    text = scan.writer.text
    for at in range(start + 1, utf8.previous(text, len(text))):
        if scan.tables.traits[utf8.decode(text, at)] & Trait.OPERATOR:
            return True
    return False


def _insert(scan: Scan, start: int, byte: int) -> None:
    text = scan.writer.text
    text.append(byte)
    for at in range(len(text) - 1, start, -1):
        text[at] = text[at - 1]
    text[start] = byte
