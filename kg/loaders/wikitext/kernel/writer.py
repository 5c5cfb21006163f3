"""Writing plain text, with single spaces and without the punctuation that dropped markup leaves behind."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel import search, utf8
from kg.loaders.wikitext.kernel.codes import Byte, Gap, Is, Mode, Trait
from kg.loaders.wikitext.kernel.state import Scan

_LONGEST_OPENING = 300


def begin(scan: Scan, mode: int) -> None:
    out = scan.writer
    out.text.resize(0)
    out.paragraphs.resize(0)
    out.scripts.resize(0)
    out.anchors.resize(0)
    out.mode, out.gap = mode, Gap.LINE
    out.kept = out.kept_code_points = 0
    out.dropped = out.in_item = out.in_poem = out.is_second_try = False


def space(scan: Scan) -> None:
    scan.writer.gap = max(scan.writer.gap, Gap.SPACE.value)


def part_numbers(scan: Scan) -> None:
    """Keep what comes next apart from a digit that was just written."""
    text = scan.writer.text
    if search.is_a(scan, text[len(text) - 1], Is.DIGIT):
        space(scan)


def break_line(scan: Scan, starts_item: bool) -> None:
    out = scan.writer
    if out.dropped and out.text[len(out.text) - 1] != Byte.COLON:
        _trim_separators(scan)
    out.gap, out.in_item, out.dropped = Gap.LINE, starts_item, False


def drop(scan: Scan) -> None:
    scan.writer.dropped = True


def keep(scan: Scan) -> int:
    """Promise that the text so far stays. Returns its length in code points."""
    out = scan.writer
    out.kept_code_points += utf8.count(out.text, out.kept, len(out.text))
    out.kept = len(out.text)
    return out.kept_code_points


def write(scan: Scan, data: Bytes, start: int, end: int) -> None:
    """Write bytes in which the only white space is single spaces."""
    if start < end and data[start] == Byte.SPACE and not scan.writer.dropped:
        space(scan)
        start += 1
    while start < end and scan.writer.dropped:
        start = _tidy(scan, data, start)
    if start >= end:
        return
    spaced = data[end - 1] == Byte.SPACE
    _close_gap(scan)
    scan.writer.text.extend(data, start, end - spaced)
    scan.writer.gap = Gap.SPACE if spaced else Gap.NONE


def write_code_point(scan: Scan, point: int) -> None:
    traits = scan.tables.traits[point]
    if traits & Trait.INVISIBLE:
        return
    if point <= Byte.SPACE or (traits & Trait.SPACE and point != Byte.UNDERSCORE):
        space(scan)
        return
    scan.key.resize(0)
    utf8.encode(scan.key, point)
    write(scan, scan.key, 0, len(scan.key))


def write_lines(scan: Scan, data: Bytes, at: int, end: int) -> None:
    """Write a phrase that may have line ends."""
    while at < end:
        stop = search.find_byte(data, at, end, Byte.NEWLINE)
        write(scan, data, at, stop)
        if stop < end:
            break_line(scan, scan.writer.in_item)
        at = stop + 1


def before_word(scan: Scan) -> None:
    """Say that what comes next is no punctuation to tidy."""
    out = scan.writer
    if out.dropped and out.gap == Gap.SPACE and _last_traits(scan) & Trait.OPENER:
        out.gap = Gap.NONE
    out.dropped = False


def is_past_subject(scan: Scan) -> bool:
    """Whether the text has got beyond the name that opens it, and the asides after that."""
    out, text = scan.writer, scan.writer.text
    if out.mode == Mode.VALUE or out.mode == Mode.LABEL:
        return False
    if out.mode == Mode.CELL or len(scan.headings) or len(text) > _LONGEST_OPENING:
        return True
    word = len(text)
    while word and not search.is_a(scan, text[word - 1], Is.WHITE):
        word -= 1
    word += text[word] == Byte.OPEN_PARENTHESIS
    is_lower_case = word > 0 and scan.tables.capitals[utf8.decode(text, word)] != 0
    return text[len(text) - 1] == Byte.COLON or (is_lower_case and not _last_traits(scan) & Trait.SEPARATOR)


def take_back(scan: Scan, byte: int) -> None:
    """Undo the last write of this byte, which has turned out to be markup."""
    text = scan.writer.text
    if scan.writer.gap == Gap.NONE and text[len(text) - 1] == byte:
        _remove_last(scan)


def _close_gap(scan: Scan) -> None:
    out = scan.writer
    if out.gap != Gap.NONE and len(out.text):
        out.text.append(Byte.NEWLINE if out.gap == Gap.LINE and out.mode != Mode.LABEL else Byte.SPACE)
    if out.gap == Gap.LINE and out.mode == Mode.PROSE and not out.in_item and not len(scan.headings):
        out.paragraphs.append(len(out.text))


def _tidy(scan: Scan, data: Bytes, at: int) -> int:
    """Weigh the character after something dropped. Returns `at` if it is to be written."""
    out = scan.writer
    point = utf8.decode(data, at)
    traits, following = scan.tables.traits[point], at + utf8.width(point)
    if point == Byte.SPACE:
        space(scan)
        return following
    if traits & Trait.CLOSER and out.gap != Gap.LINE:
        _trim_separators(scan)
        if out.gap == Gap.LINE:
            return following
        out.gap = Gap.NONE
        if _last_traits(scan) & Trait.OPENER and _remove_last(scan):
            return following
    elif traits & (Trait.SEPARATOR | Trait.STOP) and (
        traits & Trait.WIDE or _ends_word(scan, data[following])
    ):
        _trim_separators(scan)
        is_second_dot = point == Byte.DOT and out.text[len(out.text) - 1] == Byte.DOT
        if is_second_dot or out.gap == Gap.LINE or _last_traits(scan) & Trait.OPENER:
            return following
        # French sets a space before these two.
        if data[at - 1] != Byte.SPACE or (point != Byte.COLON and point != Byte.SEMICOLON):
            out.gap = Gap.NONE
    before_word(scan)
    return at


def _ends_word(scan: Scan, following: int) -> bool:
    return following != Byte.DOT and not search.is_a(scan, following, Is.ALPHANUMERIC)


def _last_traits(scan: Scan) -> int:
    text = scan.writer.text
    return scan.tables.traits[utf8.decode(text, utf8.previous(text, len(text)))]


def _trim_separators(scan: Scan) -> None:
    while scan.writer.gap != Gap.LINE and _last_traits(scan) & Trait.SEPARATOR:
        if not _remove_last(scan):
            break


def _remove_last(scan: Scan) -> bool:
    """Take back the last character, if that is allowed. White space before it is due again."""
    out = scan.writer
    size = utf8.previous(out.text, len(out.text))
    if size < out.kept:
        return False
    before = out.text[size - 1]
    out.gap = (
        Gap.LINE if size == 0 or before == Byte.NEWLINE else Gap.SPACE if before == Byte.SPACE else Gap.NONE
    )
    if len(out.paragraphs) and out.paragraphs[len(out.paragraphs) - 1] == size:
        out.paragraphs.resize(len(out.paragraphs) - 1)
    out.text.resize(size - (size > 0 and out.gap != Gap.NONE))
    return True
