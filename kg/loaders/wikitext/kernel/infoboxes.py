"""Infoboxes that no name gives away."""

from kg.loaders.wikitext.kernel import arguments, search
from kg.loaders.wikitext.kernel.codes import Byte, Is, Kind, Role
from kg.loaders.wikitext.kernel.state import Scan, WikiNode

_FEWEST_FIELD_LINES = 5


def recognise_by_shape(scan: Scan) -> None:
    """Take for an infobox what has many named lines and stands in the lead, unless in a table."""
    lead_end = scan.headings[0].start if len(scan.headings) else len(scan.source)
    at = 0
    for index in range(len(scan.found_tables)):
        table = scan.found_tables[index]
        if not table.is_open:
            _recognise_in(scan, at, min(table.start, lead_end))
            at = max(at, table.end)
    _recognise_in(scan, at, lead_end)


def _recognise_in(scan: Scan, at: int, end: int) -> None:
    at = search.find(scan, at, end, Is.NODE_START)
    while at < end:
        node = scan.nodes[search.node_at(scan, at)]
        if node.kind == Kind.TEMPLATE and node.meaning == Role.UNKNOWN and _has_field_lines(scan, node):
            node.meaning = Role.INFOBOX
        at = search.find(scan, search.step_over(scan, at), end, Is.NODE_START)


def _has_field_lines(scan: Scan, node: WikiNode) -> bool:
    first = arguments.split(scan, node)
    lines = 0
    for index in range(first, len(scan.arguments)):
        argument = scan.arguments[index]
        lines += not argument.position and _starts_line(scan, argument.name)
    scan.arguments.resize(first)
    return lines >= _FEWEST_FIELD_LINES


def _starts_line(scan: Scan, name: int) -> bool:
    at = name - 1
    while search.is_a(scan, scan.source[at], Is.BLANK | Is.PIPE):
        at -= 1
    return scan.source[at] == Byte.NEWLINE
