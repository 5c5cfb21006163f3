"""The first paragraphs of a page."""

from kg.loaders.wikitext.kernel import columns, search, utf8
from kg.loaders.wikitext.kernel.codes import Byte, Trait
from kg.loaders.wikitext.kernel.state import Scan

MAX_CODE_POINTS = 1500
# A stop after a word this short is more likely an initial's or an abbreviation's: J., St., Mrs.
_LONGEST_ABBREVIATION = 3


def add_abstract(scan: Scan) -> None:
    """Put the paragraphs of the lead that was just written in the result, as far as they fit."""
    text, paragraphs, abstract = scan.writer.text, scan.writer.paragraphs, scan.columns.abstract
    room = MAX_CODE_POINTS
    for index in range(len(paragraphs)):
        start = paragraphs[index]
        end = search.find_byte(text, start, len(text), Byte.NEWLINE)
        length = utf8.count(text, start, end)
        if length > room:
            end = _cut(scan, start, room, index == 0)
        if index and start < end:
            abstract.data.append(Byte.NEWLINE)
        abstract.data.extend(text, start, end)
        room -= length + 1
        if room <= 0:
            break
    columns.end_string(abstract)


def _cut(scan: Scan, start: int, room: int, must_keep_some: bool) -> int:
    """The end of the last sentence that fits; for want of one, of the last word."""
    text = scan.writer.text
    at = sentence_end = word_end = start
    for _ in range(room):
        point = utf8.decode(text, at)
        traits, following = scan.tables.traits[point], at + utf8.width(point)
        if point == Byte.SPACE:
            word_end = at
        elif traits & Trait.STOP and (traits & Trait.WIDE or _ends_sentence(scan, word_end + 1, following)):
            sentence_end = following
        at = following
    if sentence_end > start or not must_keep_some:
        return sentence_end
    return word_end if word_end > start else at


def _ends_sentence(scan: Scan, word: int, end: int) -> bool:
    text, tables = scan.writer.text, scan.tables
    if text[end] != Byte.SPACE or tables.capitals[utf8.decode(text, end + 1)]:
        return False
    is_capitalised = tables.lower_case[utf8.decode(text, word)] != 0
    return not is_capitalised or utf8.count(text, word, end - 1) > _LONGEST_ABBREVIATION
