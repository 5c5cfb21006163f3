"""Writing what a reader sees of a range of wikitext."""

from kg.loaders.wikitext.kernel import (
    blocks,
    entities,
    external_links,
    links,
    patterns,
    quotes,
    search,
    tags,
    utf8,
    variants,
    writer,
)
from kg.loaders.wikitext.kernel.codes import MAX_DEPTH, Byte, Is, Kind, Mode
from kg.loaders.wikitext.kernel.state import Frame, Scan, WikiNode


def render_block(scan: Scan, start: int, end: int) -> None:
    """Render a range that may start with a list item, as a page or a template's argument may."""
    _render(scan, start, end, True)


def render_inline(scan: Scan, start: int, end: int) -> None:
    _render(scan, start, end, False)


def _render(scan: Scan, at: int, end: int, starts_line: bool) -> None:
    depth = len(scan.frames)
    if depth == MAX_DEPTH:
        writer.drop(scan)
        return
    frame = scan.frames.add()
    frame.line, frame.end = at, end
    if starts_line:
        at = blocks.begin_line(scan, frame, at)
    while at < end:
        stop = _plain_end(scan, at, end)
        writer.write(scan, scan.source, at, stop)
        at = _markup(scan, frame, stop) if stop < end else end
    if frame.in_item:
        writer.break_line(scan, False)
    scan.frames.resize(depth)


def _plain_end(scan: Scan, at: int, end: int) -> int:
    """The first byte that may be markup, or is the second space in a row."""
    after_space = 0
    while at < end:
        classes = scan.tables.byte_classes[scan.source[at]]
        if classes & (Is.MARKUP | after_space):
            break
        after_space = classes & Is.SPACE
        at += 1
    return at


def _markup(scan: Scan, frame: Frame, at: int) -> int:
    """Render what starts here. Returns the position after it."""
    byte = scan.source[at]
    if byte == Byte.NEWLINE:
        return blocks.begin_line(scan, frame, at + 1)
    if byte == Byte.APOSTROPHE:
        return quotes.render(scan, frame, at)
    index = search.node_at(scan, at) if search.is_a(scan, byte, Is.NODE_EDGE) else search.NO_NODE
    if index != search.NO_NODE:
        node = scan.nodes[index]
        if at == frame.line and blocks.starts_row(scan, node, frame.end):
            return blocks.skip_row(scan, frame, at)
        return _node(scan, node, frame.end)
    after = at
    if byte == Byte.LESS:
        after = tags.render(scan, at, frame.end)
    elif byte == Byte.OPEN_BRACKET:
        after = external_links.enter(scan, frame, at)
    elif byte == Byte.CLOSE_BRACKET:
        after = external_links.leave(frame, at)
    elif byte == Byte.OPEN_BRACE:
        after = blocks.skip_table(scan, at, frame.end)
        after = after if after > at else variants.render_first(scan, at, frame.end)
    return after if after > at else _character(scan, at, frame.end)


def _character(scan: Scan, at: int, end: int) -> int:
    """Write the character or reference that starts here. Returns the position after it."""
    point = utf8.decode(scan.source, at)
    after = at + utf8.width(point)
    if point == Byte.AMPERSAND:
        reference_end = entities.reference_end(scan, scan.source, at, end)
        meant = entities.decode(scan, scan.source, at, reference_end)
        if meant:
            point, after = meant, reference_end
    writer.write_code_point(scan, point)
    return after


def render_literal(scan: Scan, at: int, end: int) -> None:
    """Write a range whose only markup is character references."""
    while at < end:
        stop = _plain_end(scan, at, end)
        writer.write(scan, scan.source, at, stop)
        at = _character(scan, stop, end) if stop < end else end


def _node(scan: Scan, node: WikiNode, end: int) -> int:
    kind = node.kind
    if kind == Kind.ARTICLE_LINK or kind == Kind.OTHER_LINK:
        return links.render_link(scan, node, end)
    if kind == Kind.TEMPLATE or kind == Kind.FUNCTION:
        patterns.render_template(scan, node)
    elif kind == Kind.FORMULA and scan.writer.mode == Mode.PROSE:
        _formula(scan, node)
    elif kind == Kind.NOWIKI or kind == Kind.FORMULA:
        render_literal(scan, node.body, node.body_end)
    elif kind == Kind.POEM:
        _poem(scan, node)
    elif kind == Kind.TABS:
        _tabs(scan, node.body, node.body_end)
    elif kind == Kind.PARAMETER:
        _default(scan, node)
    elif kind == Kind.FILE and scan.writer.mode == Mode.VALUE and scan.writer.is_second_try:
        writer.break_line(scan, True)
        writer.write(scan, scan.titles, node.title, node.title_end)
    elif kind != Kind.COMMENT:
        writer.drop(scan)
    return node.end


def _formula(scan: Scan, node: WikiNode) -> None:
    text, start = scan.writer.text, links.begin_anchor(scan)
    render_literal(scan, node.body, node.body_end)
    if len(text) > start:
        start += search.is_a(scan, text[start], Is.WHITE)
        end = writer.keep(scan)
        scan.columns.formula_start.append(end - utf8.count(text, start, len(text)))
        scan.columns.formula_end.append(end)


def _poem(scan: Scan, node: WikiNode) -> None:
    writer.break_line(scan, True)
    scan.writer.in_poem = True
    render_inline(scan, node.body, node.body_end)
    scan.writer.in_poem = False
    writer.break_line(scan, False)


def _tabs(scan: Scan, at: int, end: int) -> None:
    """Write the tabs of Fandom's `Label=Content |-| Label=Content`."""
    while at < end:
        stop = search.find_outside(scan, at, end, Is.PIPE)
        while stop < end and not search.has_pair(scan.source, stop + 1, Byte.HYPHEN, Byte.PIPE):
            stop = search.find_outside(scan, stop + 1, end, Is.PIPE)
        equals = search.find_outside(scan, at, stop, Is.EQUALS)
        writer.break_line(scan, True)
        render_inline(scan, search.skip(scan, at, equals, Is.WHITE), search.trim_end(scan, at, equals))
        writer.break_line(scan, False)
        render_block(scan, search.skip(scan, equals + 1, stop, Is.BLANK), stop)
        at = stop + 3
    writer.break_line(scan, False)


def _default(scan: Scan, node: WikiNode) -> None:
    """Write the default of a parameter, as in `{{{name|default}}}`."""
    end = node.end - 3
    bar = search.find_outside(scan, node.start + 3, end, Is.PIPE)
    if bar == end:
        writer.drop(scan)
    else:
        render_inline(scan, bar + 1, search.find_outside(scan, bar + 1, end, Is.PIPE))
