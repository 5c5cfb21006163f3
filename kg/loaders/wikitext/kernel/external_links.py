"""Links such as `[https://example.org label]`, of which the label is kept."""

from kg.loaders.wikitext.kernel import lexicon, search, writer
from kg.loaders.wikitext.kernel.codes import Byte, Is, Table
from kg.loaders.wikitext.kernel.state import Frame, Scan

_LONGEST_SCHEME = 10


def is_url(scan: Scan, start: int) -> bool:
    source = scan.source
    colon = search.skip(scan, start, start + _LONGEST_SCHEME, Is.LETTER)
    if source[colon] != Byte.COLON:
        return search.has_pair(source, start, Byte.SLASH, Byte.SLASH)
    end = colon + (3 if search.has_pair(source, colon + 1, Byte.SLASH, Byte.SLASH) else 1)
    return lexicon.find_any_case(scan, Table.SCHEME, source, start, end) != lexicon.MISSING


def enter(scan: Scan, frame: Frame, start: int) -> int:
    """Skip to the label of the link that starts here. Returns `start` if there is no link."""
    if not is_url(scan, start + 1):
        return start
    if frame.bracket <= start:
        frame.bracket = search.find_outside(scan, start, frame.end, Is.CLOSE_BRACKET | Is.NEWLINE)
    if frame.bracket == frame.end or scan.source[frame.bracket] != Byte.CLOSE_BRACKET:
        return start
    frame.in_external_link = True
    label = search.find(scan, start + 1, frame.bracket, Is.URL_END)
    while scan.source[label] == Byte.OPEN_BRACE:
        label = search.find(scan, search.step_over(scan, label), frame.bracket, Is.URL_END)
    label = search.skip(scan, label, frame.bracket, Is.BLANK)
    if label == frame.bracket:
        writer.drop(scan)
    return label


def leave(frame: Frame, at: int) -> int:
    """Pass the bracket here if it closes a link."""
    if frame.in_external_link and at == frame.bracket:
        frame.in_external_link = False
        return at + 1
    return at
