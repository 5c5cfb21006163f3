"""The fields of infoboxes, and of the other templates that hold a page's data."""

from kg.loaders.wikitext.kernel import addresses, arguments, columns, search, utf8, writer
from kg.loaders.wikitext.kernel.codes import ABSENT, Is, Kind, Mode, Role, Rule
from kg.loaders.wikitext.kernel.state import Argument, Scan, TransclusionColumns, WikiNode

# What stands in a template may count for each field around it too, so a limit keeps the time linear.
_DEEPEST = 4


def add_all(scan: Scan) -> None:
    around = scan.open_nodes
    position = note_end = 0
    for index in range(len(scan.nodes)):
        node = scan.nodes[index]
        is_template = node.kind == Kind.TEMPLATE
        if node.kind == Kind.REFERENCE or (is_template and Role.FOOTNOTE <= node.meaning <= Role.CITATION):
            note_end = max(note_end, node.end)
        elif is_template:
            while len(around) and scan.nodes[around[len(around) - 1]].end <= node.start:
                around.resize(len(around) - 1)
            if node.meaning == Role.INFOBOX or (node.start >= note_end and _holds_data(scan, node)):
                node.position, position = position, position + 1
                _add(scan, node, scan.nodes[around[len(around) - 1]].position if len(around) else ABSENT)
                around.append(index)
    around.resize(0)


def _holds_data(scan: Scan, node: WikiNode) -> bool:
    is_no_text = node.meaning < Role.TABLE_END or node.meaning == scan.tables.rules[Rule.COORD]
    return is_no_text and len(scan.open_nodes) < _DEEPEST


def _add(scan: Scan, node: WikiNode, parent: int) -> None:
    is_infobox = node.meaning == Role.INFOBOX
    result = scan.columns.infoboxes if is_infobox else scan.columns.transclusions
    first = arguments.split(scan, node)
    for index in range(first, len(scan.arguments)):
        argument = scan.arguments[index]
        name, name_end = argument.name, argument.name_end
        # Markup before the equals sign means that this is a value that happens to have one.
        has_key = name < name_end and search.find(scan, name, name_end, Is.NOT_IN_TITLE) == name_end
        if has_key or (argument.position and not is_infobox):
            _add_field(scan, result, argument)
    scan.arguments.resize(first)
    columns.add_title(scan, result.template, node)
    result.position.append(node.position)
    result.parent.append(parent)
    columns.end_list(result.field_ends, result.key)


def _add_field(scan: Scan, result: TransclusionColumns, argument: Argument) -> None:
    if argument.start == argument.end:
        return
    if len(scan.open_nodes) < _DEEPEST:
        addresses.add_all(scan, result.url, argument.start, argument.end)
    _write_value(scan, result, argument)
    if not len(scan.writer.text):
        return
    if argument.name < argument.name_end:
        result.key.data.extend(scan.source, argument.name, argument.name_end)
    else:
        utf8.encode_number(result.key.data, argument.position)
    columns.end_string(result.key)
    columns.add_written(scan, result.value)
    for index in range(len(scan.writer.anchors)):
        anchor = scan.writer.anchors[index]
        columns.add_string(result.link, scan.titles, anchor.target, anchor.target_end)
        result.anchor_start.append(anchor.start)
        result.anchor_end.append(anchor.end)
    columns.end_list(result.link_ends, result.link)
    columns.end_list(result.url_ends, result.url)


def _write_value(scan: Scan, result: TransclusionColumns, argument: Argument) -> None:
    """For want of words, a field is its flags and images, or else its first address."""
    out, urls = scan.writer, result.url
    writer.begin(scan, Mode.VALUE)
    arguments.render_value(scan, argument)
    if not len(out.text):
        out.is_second_try = True
        arguments.render_value(scan, argument)
    writer.break_line(scan, False)
    url = result.url_ends[len(result.url_ends) - 1]
    if not len(out.text) and url < len(urls.offsets) - 1:
        writer.write(scan, urls.data, urls.offsets[url], urls.offsets[url + 1])
