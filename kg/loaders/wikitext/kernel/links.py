"""The anchors of links, and where they stand in the text."""

from kg.loaders.wikitext.kernel import columns, patterns, render, search, titles, utf8, writer
from kg.loaders.wikitext.kernel.codes import Action, Byte, Is, Kind, Mode, Role, Space, Trait
from kg.loaders.wikitext.kernel.state import Scan, WikiNode


def find_template_targets(scan: Scan) -> None:
    """Give each template that makes a link the target that its rule writes. No link holds another."""
    done = 0
    for index in range(len(scan.nodes)):
        node = scan.nodes[index]
        step = scan.tables.steps[node.meaning - Role.INLINE]
        if node.kind == Kind.TEMPLATE and step.action == Action.LINK and node.start >= done:
            _find_target(scan, node, step.position)
            done = node.end


def _find_target(scan: Scan, node: WikiNode, rule: int) -> None:
    writer.begin(scan, Mode.LABEL)
    patterns.apply(scan, node, rule)
    titles.read_written(scan)
    scan.name = 0
    titles.split(scan, Space.MAIN)
    if scan.namespace == Space.MAIN and titles.names_a_page(scan):
        node.target = len(scan.titles)
        titles.append_name(scan, scan.titles)
        node.target_end = len(scan.titles)


def render_link(scan: Scan, node: WikiNode, end: int) -> int:
    """Write a link's anchor. Returns the position after its trail."""
    start = begin_anchor(scan)
    render.render_inline(scan, node.body, node.body_end)
    if len(scan.writer.text) <= start:
        _write_target(scan, node)
    trail_end = _trail_end(scan, node.end, end)
    writer.write(scan, scan.source, node.end, trail_end)
    end_anchor(scan, node, start)
    return trail_end


def begin_anchor(scan: Scan) -> int:
    """Returns where it starts."""
    writer.before_word(scan)
    writer.keep(scan)
    return len(scan.writer.text)


def end_anchor(scan: Scan, node: WikiNode, start: int) -> None:
    out = scan.writer
    if not node.target_end or len(out.text) <= start:
        return
    start += search.is_a(scan, out.text[start], Is.WHITE)
    if out.mode == Mode.PROSE:
        node.anchor, node.anchor_end, node.offset_end = start, len(out.text), writer.keep(scan)
    elif out.mode == Mode.VALUE:
        anchor = out.anchors.add()
        anchor.target, anchor.target_end, anchor.end = node.target, node.target_end, writer.keep(scan)
        anchor.start = anchor.end - utf8.count(out.text, start, len(out.text))


def _write_target(scan: Scan, node: WikiNode) -> None:
    start = node.start + 2
    end = search.find_outside(scan, start, node.body_end, Is.PIPE)
    first = search.skip(scan, start, end, Is.SPACE)
    writer.before_word(scan)
    render.render_inline(scan, first + 1 if scan.source[first] == Byte.COLON else start, end)


def _trail_end(scan: Scan, at: int, end: int) -> int:
    while at < end:
        point = utf8.decode(scan.source, at)
        if not scan.tables.traits[point] & Trait.TRAIL:
            break
        at += utf8.width(point)
    return at


def add_link(scan: Scan, node: WikiNode, text_start: int) -> None:
    """Put a link in the result. The page's text is there already, from `text_start` on."""
    result = scan.columns
    columns.add_string(result.target, scan.titles, node.target, node.target_end)
    start = 0
    if node.offset_end:
        anchor, anchor_end = text_start + node.anchor, text_start + node.anchor_end
        columns.add_string(result.anchor, result.text.data, anchor, anchor_end)
        start = node.offset_end - utf8.count(result.text.data, anchor, anchor_end)
    else:
        writer.begin(scan, Mode.LABEL)
        if node.kind == Kind.TEMPLATE:
            patterns.render_template(scan, node)
        else:
            render_link(scan, node, len(scan.source))
        columns.add_written(scan, result.anchor)
    result.in_text.append(node.offset_end > 0)
    result.link_start.append(start)
    result.link_end.append(node.offset_end)
