"""A template's arguments, which stack up in `scan.arguments` as templates nest."""

from kg.loaders.wikitext.kernel import render, search
from kg.loaders.wikitext.kernel.codes import Byte, Is
from kg.loaders.wikitext.kernel.state import Argument, Scan, WikiNode

_MOST_POSITION_DIGITS = 4


def split(scan: Scan, node: WikiNode) -> int:
    """Push the arguments, without white space or comments at their start. Returns the first one's index."""
    first = len(scan.arguments)
    bar, end = node.body, node.body_end
    position = 0
    while bar < end:
        argument = scan.arguments.add()
        start = bar + 1
        bar = search.find_outside(scan, start, end, Is.PIPE | Is.EQUALS)
        if bar < end and scan.source[bar] == Byte.EQUALS:
            _read_name(scan, argument, start, bar)
            start = bar + 1
            bar = search.find_outside(scan, start, end, Is.PIPE)
        else:
            position += 1
            argument.position = position
        argument.start = search.skip_with_comments(scan, start, bar, Is.WHITE)
        argument.end = search.trim_end(scan, argument.start, bar)
    return first


def _read_name(scan: Scan, argument: Argument, start: int, end: int) -> None:
    start = search.skip_with_comments(scan, start, end, Is.WHITE)
    end = search.content_end(scan, start, end)
    argument.name, argument.name_end = start, end
    if end - start <= _MOST_POSITION_DIGITS and search.skip(scan, start, end, Is.DIGIT) == end:
        argument.position = search.number(scan, start, end)


def render_value(scan: Scan, argument: Argument) -> None:
    source, start = scan.source, argument.start
    # A lone `#` is far more often a colour or a rank than a list of one item.
    is_list = source[start] == Byte.STAR or (
        search.is_a(scan, source[start], Is.LIST_MARK)
        and (
            source[start - 1] == Byte.NEWLINE
            or source[search.find_outside(scan, start, argument.end, Is.NEWLINE) + 1] == source[start]
        )
    )
    if is_list:
        render.render_block(scan, start, argument.end)
    else:
        render.render_inline(scan, start, argument.end)
