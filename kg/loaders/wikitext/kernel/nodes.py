"""Pairing up a page's braces, brackets, comments and extension tags, as MediaWiki's preprocessor does."""

from kg.loaders.wikitext.kernel import attributes, lexicon, meanings, search, tags
from kg.loaders.wikitext.kernel.codes import Byte, Is, Kind, Table, Tag
from kg.loaders.wikitext.kernel.state import Scan, WikiNode

_LONGEST_SWITCH = 80


def parse(scan: Scan, at: int, end: int) -> None:
    """Add the nodes of a range, in the order in which they start. What is left open is text."""
    floor = len(scan.open_nodes)
    while True:
        at = search.find(scan, at, end, Is.NODE_EDGE)
        if at >= end:
            break
        byte = scan.source[at]
        if byte == Byte.LESS:
            at = _comment(scan, at, end) if search.is_comment(scan, at) else _extension_tag(scan, at, end)
        elif at + 1 == end or scan.source[at + 1] != byte:
            if byte == Byte.OPEN_BRACKET and _innermost_is(scan, floor, Kind.OPEN_BRACKETS):
                _innermost(scan).has_bracket = True
            at += 1
        elif byte == Byte.OPEN_BRACKET:
            _open(scan, at, Kind.OPEN_BRACKETS)
            at += 2
        elif byte == Byte.OPEN_BRACE:
            # Until they close, any brace of a run but the last may start a template or a parameter.
            _open(scan, at, Kind.OPEN_BRACES)
            at += 1
        elif byte == Byte.CLOSE_BRACKET:
            at = _close_brackets(scan, at, end, floor)
        elif byte == Byte.CLOSE_BRACE:
            at = _close_braces(scan, at, end, floor)
        else:
            at = _switch(scan, at, end)
    scan.open_nodes.resize(floor)


def _add(scan: Scan, start: int, end: int, kind: int) -> WikiNode:
    scan.node_at[start] = len(scan.nodes)
    node = scan.nodes.add()
    node.kind, node.start, node.end = kind, start, end
    return node


def _open(scan: Scan, at: int, kind: int) -> None:
    scan.open_nodes.append(len(scan.nodes))
    _add(scan, at, 0, kind).links_before = scan.links_closed


def _innermost(scan: Scan) -> WikiNode:
    return scan.nodes[scan.open_nodes[len(scan.open_nodes) - 1]]


def _innermost_is(scan: Scan, floor: int, kind: int) -> bool:
    return len(scan.open_nodes) > floor and _innermost(scan).kind == kind


def _pop(scan: Scan) -> WikiNode:
    node = _innermost(scan)
    scan.open_nodes.resize(len(scan.open_nodes) - 1)
    return node


def _close_brackets(scan: Scan, at: int, end: int, floor: int) -> int:
    if not _innermost_is(scan, floor, Kind.OPEN_BRACKETS):
        return at + 2
    node = _pop(scan)
    # In `[[File:A.png|[https://example.org b]]]` the first bracket belongs to the label.
    closers = search.run_length(scan.source, at, min(end, at + 4), Byte.CLOSE_BRACKET)
    at += 3 if node.has_bracket and closers == 3 else 2
    node.kind = meanings.classify_link(scan, node, at)
    if node.kind != Kind.NOTHING:
        node.end = at
        scan.links_closed += 1
    return at


def _close_braces(scan: Scan, at: int, end: int, floor: int) -> int:
    # MediaWiki lets a link that was never closed spoil the template around it. We end the link instead.
    while _innermost_is(scan, floor, Kind.OPEN_BRACKETS):
        _pop(scan)
    if len(scan.open_nodes) == floor:
        return at + 2
    node = _pop(scan)
    if at + 2 < end and scan.source[at + 2] == Byte.CLOSE_BRACE and _follows_open_brace(scan, node, floor):
        node = _pop(scan)
        node.kind, node.end = Kind.PARAMETER, at + 3
    else:
        node.kind = meanings.classify_template(scan, node, at + 2)
        node.end = at + 2
    if _follows_open_brace(scan, node, floor):
        _pop(scan)
    return node.end


def _follows_open_brace(scan: Scan, node: WikiNode, floor: int) -> bool:
    return _innermost_is(scan, floor, Kind.OPEN_BRACES) and _innermost(scan).start == node.start - 1


def _comment(scan: Scan, start: int, end: int) -> int:
    source = scan.source
    at = search.find_byte(source, start + 6, end, Byte.GREATER)
    while at < end and not search.has_pair(source, at - 2, Byte.HYPHEN, Byte.HYPHEN):
        at = search.find_byte(source, at + 1, end, Byte.GREATER)
    return _add(scan, start, min(at + 1, end), Kind.COMMENT).end


def _switch(scan: Scan, start: int, end: int) -> int:
    """A word such as `__NOTOC__`."""
    name, limit = start + 2, min(end - 1, start + _LONGEST_SWITCH)
    close = search.find_pair(scan.source, name, limit, Byte.UNDERSCORE, Byte.UNDERSCORE)
    if close >= limit or close == name or search.skip(scan, name, close, Is.IN_SWITCH) < close:
        return start + 1
    entry = lexicon.find_any_case(scan, Table.SWITCH, scan.source, name, close)
    if entry == lexicon.MISSING:
        return start + 1
    meanings.note_role(scan, scan.tables.numbers[entry])
    return _add(scan, start, close + 2, Kind.COMMENT).end


def _extension_tag(scan: Scan, start: int, end: int) -> int:
    entry = tags.find_name(scan, start + 1, end)
    treatment = scan.tables.numbers[entry]
    if treatment < Tag.OPAQUE:
        return start + 1
    if scan.next_greater <= start:
        scan.next_greater = search.find_byte(scan.source, start, len(scan.source), Byte.GREATER)
    body = scan.next_greater + 1
    if body > end:
        return start + 1
    if scan.source[body - 2] == Byte.SLASH:
        return _add(scan, start, body, Kind.NOWIKI if treatment == Tag.NOWIKI else Kind.ASIDE).end
    body_end = _closing_tag(scan, entry, body)
    if body_end >= end:
        return start + 1
    attributes.read(scan, search.word_end(scan, start + 1, body), body - 1)
    node_end = search.find_byte(scan.source, body_end, end - 1, Byte.GREATER) + 1
    node = _add(scan, start, node_end, _kind_of_tag(scan, treatment))
    node.body, node.body_end = body, body_end
    if treatment == Tag.CODE or treatment == Tag.FORMULA:
        node.body = search.skip(scan, body, body_end, Is.WHITE)
        node.body_end = search.trim_end(scan, node.body, body_end)
    elif treatment >= Tag.ASIDE:
        node.title = len(scan.titles)
        scan.titles.extend(scan.source, scan.attributes.name, scan.attributes.name_end)
        node.title_end = len(scan.titles)
        links_closed = scan.links_closed
        parse(scan, body, body_end)
        if treatment < Tag.POEM:
            scan.links_closed = links_closed
    return node.end


def _kind_of_tag(scan: Scan, treatment: int) -> int:
    if treatment == Tag.CODE:
        return Kind.NOWIKI if scan.attributes.is_inline else Kind.ASIDE
    if treatment == Tag.FORMULA or treatment == Tag.NOWIKI:
        return Kind.FORMULA if treatment == Tag.FORMULA else Kind.NOWIKI
    if treatment == Tag.REFERENCE:
        return Kind.REFERENCE
    return Kind.POEM if treatment == Tag.POEM else Kind.TABS if treatment == Tag.TABS else Kind.ASIDE


def _closing_tag(scan: Scan, entry: int, at: int) -> int:
    """The next `</name>` on the page. It is remembered, so that unclosed tags cost one search in all."""
    end = len(scan.source)
    if scan.next_closing_tag[entry] < at:
        at = search.find_pair(scan.source, at, end, Byte.LESS, Byte.SLASH)
        while at < end and not tags.closes(scan, at, entry):
            at = search.find_pair(scan.source, at + 2, end, Byte.LESS, Byte.SLASH)
        scan.next_closing_tag[entry] = at
    return scan.next_closing_tag[entry]
