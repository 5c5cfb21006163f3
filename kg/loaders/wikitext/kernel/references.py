"""The sources that a page cites, in footnotes or in a list of works."""

from kg.loaders.wikitext.kernel import addresses, arguments, columns, names, patterns, render, search, writer
from kg.loaders.wikitext.kernel.codes import ABSENT, Byte, Is, Kind, Mode, Role, Rule
from kg.loaders.wikitext.kernel.state import Scan, WikiNode


def add_all(scan: Scan) -> None:
    result, headings = scan.columns, scan.headings
    done = section = 0
    for index in range(len(scan.nodes)):
        node = scan.nodes[index]
        if node.start < done:
            continue
        if node.kind == Kind.REFERENCE:
            done = node.end
            if node.title == node.title_end or names.is_first(scan, index):
                _add_footnote(scan, node, index + 1)
        elif node.kind == Kind.TEMPLATE and node.meaning == Role.CITATION and _add_citation(scan, node):
            done = node.end
        if done == node.end:
            while section < len(headings) and headings[section].start < node.start:
                section += 1
            for _ in range(len(result.reference_section), len(result.reference_title.offsets) - 1):
                result.reference_section.append(section)


def _add_footnote(scan: Scan, note: WikiNode, index: int) -> None:
    """Any template with a title cites something, whatever its language calls it."""
    done = 0
    while index < len(scan.nodes) and scan.nodes[index].start < note.end:
        node = scan.nodes[index]
        if node.start >= done and node.kind == Kind.TEMPLATE and _add_citation(scan, node):
            done = node.end
        index += 1
    if not done:
        _add_free_text(scan, note.body, note.body_end)


def _add_citation(scan: Scan, node: WikiNode) -> bool:
    """Returns whether the template has a title."""
    result, rules = scan.columns, scan.tables.rules
    first = arguments.split(scan, node)
    title = patterns.chosen_argument(scan, rules[Rule.CITED_TITLE], first)
    if title != ABSENT:
        writer.begin(scan, Mode.LABEL)
        render.render_inline(scan, scan.arguments[title].start, scan.arguments[title].end)
        columns.add_written(scan, result.reference_title)
        url = scan.arguments[patterns.chosen_argument(scan, rules[Rule.CITED_URL], first)]
        if not (_add_address(scan, url.start, url.end) or _add_address(scan, node.body, node.body_end)):
            writer.begin(scan, Mode.LABEL)
            patterns.apply(scan, node, rules[Rule.CITED_IDENTIFIER])
            columns.add_written(scan, result.reference_url)
    scan.arguments.resize(first)
    return title != ABSENT


def _add_address(scan: Scan, start: int, end: int) -> bool:
    """Returns whether the range has one."""
    index = addresses.first_from(scan, start)
    has_one = addresses.starts_before(scan, index, end)
    if has_one:
        addresses.add(scan, scan.columns.reference_url, scan.addresses[index])
    return has_one


def _add_free_text(scan: Scan, start: int, end: int) -> None:
    """The title is the label of the first external link, or else all the words."""
    result = scan.columns
    has_address = _add_address(scan, start, end)
    address = scan.addresses[addresses.first_from(scan, start)].start if has_address else end
    writer.begin(scan, Mode.LABEL)
    if has_address and scan.source[address - 1] == Byte.OPEN_BRACKET:
        close = search.find_outside(scan, address, end, Is.CLOSE_BRACKET)
        render.render_inline(scan, address - 1, min(close + 1, end))
    if not len(scan.writer.text):
        _write_without_address(scan, start, end, address)
    if has_address or len(scan.writer.text):
        columns.add_written(scan, result.reference_title)
        if not has_address:
            columns.end_string(result.reference_url)


def _write_without_address(scan: Scan, start: int, end: int, address: int) -> None:
    at = start
    while at < address < end:
        at = search.find(scan, at, address, Is.NODE_START)
        at = search.step_over(scan, at) if at < address else at
    # In a template or in brackets, it is not shown anyway.
    is_bare = scan.source[at - 1] != Byte.OPEN_BRACKET and scan.source[at] != Byte.OPEN_BRACE
    if at == address < end and is_bare:
        render.render_inline(scan, start, at)
        writer.drop(scan)
        start = search.find(scan, at, end, Is.URL_END)
    render.render_inline(scan, start, end)
    writer.break_line(scan, False)
