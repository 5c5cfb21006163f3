"""Web addresses, whether bare, in brackets or in a template's argument."""

from kg.loaders.wikitext.kernel import columns, entities, external_links, patterns, search, utf8, writer
from kg.loaders.wikitext.kernel.codes import DEFAULT_SCHEME, Byte, Is, Kind, Mode, Role, Rule
from kg.loaders.wikitext.kernel.state import Address, Scan, Strings, WikiNode

_ENDS = Is.URL_END | Is.PIPE | Is.BRACE | Is.APOSTROPHE


def find_all(scan: Scan) -> None:
    """Fill `scan.addresses`, in the order of the source."""
    source = scan.source
    scan.addresses.resize(0)
    slashes = search.find_pair(source, 0, len(source), Byte.SLASH, Byte.SLASH)
    note_end = 0
    for index in range(len(scan.nodes)):
        node = scan.nodes[index]
        while slashes < node.start:
            slashes = _take(scan, slashes, slashes < note_end)
        is_footnote = node.kind == Kind.TEMPLATE and node.meaning == Role.FOOTNOTE
        if is_footnote or node.kind == Kind.REFERENCE or node.kind == Kind.ASIDE:
            note_end = max(note_end, node.end)
        elif _lacks_scheme(scan, node):
            address = scan.addresses.add()
            address.start, address.end, address.in_note = node.start, node.end, node.start < note_end
        elif (node.kind == Kind.COMMENT or Kind.NOWIKI <= node.kind <= Kind.FORMULA) and slashes < node.end:
            slashes = search.find_pair(source, node.end, len(source), Byte.SLASH, Byte.SLASH)
    while slashes < len(source):
        slashes = _take(scan, slashes, slashes < note_end)


def _take(scan: Scan, slashes: int, in_note: bool) -> int:
    """Note the address that has this `//`, if one does. Returns where the next two slashes are."""
    source = scan.source
    start, end = _start(scan, slashes), slashes + 2
    if source[start - 1] == Byte.OPEN_BRACKET or start < slashes:
        end = search.find(scan, end, len(source), _ENDS)
        while source[end] == Byte.APOSTROPHE and source[end + 1] != Byte.APOSTROPHE:
            end = search.find(scan, end + 1, len(source), _ENDS)
    # What a template completes is not known.
    if end > slashes + 2 and source[end] != Byte.OPEN_BRACE:
        address = scan.addresses.add()
        address.start, address.end, address.in_note = start, _without_punctuation(scan, start, end), in_note
    return search.find_pair(source, min(end, len(source)), len(source), Byte.SLASH, Byte.SLASH)


def _start(scan: Scan, slashes: int) -> int:
    """Where the scheme before them starts, if there is one."""
    if scan.source[slashes - 1] != Byte.COLON:
        return slashes
    start = slashes - 1
    while search.is_a(scan, scan.source[start - 1], Is.LETTER):
        start -= 1
    return start if external_links.is_url(scan, start) else slashes


def _without_punctuation(scan: Scan, start: int, end: int) -> int:
    """MediaWiki leaves the marks after a bare address to its sentence."""
    source = scan.source
    if source[start - 1] == Byte.OPEN_BRACKET or search.is_a(scan, source[end], Is.PIPE | Is.BRACE):
        return end
    has_parenthesis = search.find_byte(source, start, end, Byte.OPEN_PARENTHESIS) < end
    while search.is_a(scan, source[end - 1], Is.AFTER_URL) or (
        source[end - 1] == Byte.CLOSE_PARENTHESIS and not has_parenthesis
    ):
        end -= 1
    return end


def _lacks_scheme(scan: Scan, node: WikiNode) -> bool:
    """Whether it is a template such as `{{URL|example.org}}`."""
    if node.kind != Kind.TEMPLATE or node.meaning != scan.tables.rules[Rule.URL]:
        return False
    start = search.skip(scan, node.body + 1, node.body_end, Is.WHITE)
    stop = search.find(scan, start, node.body_end, Is.COLON | Is.EQUALS | Is.URL_END | Is.PIPE)
    is_unsure = search.is_a(scan, scan.source[stop], Is.COLON | Is.EQUALS | Is.NODE_START)
    return start < stop and scan.source[start] != Byte.SLASH and not is_unsure


def first_from(scan: Scan, at: int) -> int:
    """The index of the first one that starts here or later."""
    low, high = 0, len(scan.addresses)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if scan.addresses[middle].start < at else (low, middle)
    return low


def starts_before(scan: Scan, index: int, end: int) -> bool:
    return index < len(scan.addresses) and scan.addresses[index].start < end


def add_all(scan: Scan, strings: Strings, start: int, end: int) -> None:
    """Add those of a range that stand in no note."""
    index = first_from(scan, start)
    while starts_before(scan, index, end):
        if not scan.addresses[index].in_note:
            add(scan, strings, scan.addresses[index])
        index += 1


def add(scan: Scan, strings: Strings, address: Address) -> None:
    source, phrases = scan.source, scan.tables.phrases
    at, end = address.start, address.end
    if source[at] == Byte.OPEN_BRACE:
        writer.begin(scan, Mode.LABEL)
        patterns.apply(scan, scan.nodes[search.node_at(scan, at)], scan.tables.rules[Rule.WEBSITE])
        columns.add_written(scan, strings)
        return
    if source[at] == Byte.SLASH:
        strings.data.extend(
            phrases.data, phrases.offsets[DEFAULT_SCHEME], phrases.offsets[DEFAULT_SCHEME + 1]
        )
    while at < end:
        ampersand = search.find_byte(source, at, end, Byte.AMPERSAND)
        strings.data.extend(source, at, ampersand)
        at = _add_reference(scan, strings, ampersand, end) if ampersand < end else end
    columns.end_string(strings)


def _add_reference(scan: Scan, strings: Strings, ampersand: int, end: int) -> int:
    """Decode `&amp;` and its like. Returns the position after what was added."""
    after = entities.reference_end(scan, scan.source, ampersand, end)
    point = entities.decode(scan, scan.source, ampersand, after)
    if not Byte.SPACE < point < Byte.FIRST_NON_ASCII:
        point, after = Byte.AMPERSAND.value, ampersand + 1
    utf8.encode(strings.data, point)
    return after
