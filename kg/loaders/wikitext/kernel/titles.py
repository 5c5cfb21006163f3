"""Reading a title as MediaWiki does: decoded, normalised, and split from its prefixes."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel import composition, entities, lexicon, search, utf8
from kg.loaders.wikitext.kernel.codes import Byte, Is, Kind, Role, Space, Table, Trait
from kg.loaders.wikitext.kernel.state import Scan, WikiNode

MAX_TITLE_BYTES = 255
MAX_SPELLING_BYTES = 4096
# Decomposing, composing or lower-casing changes a length by less than this factor.
MAX_GROWTH = 4


def read(scan: Scan, at: int, end: int, is_link: bool) -> int:
    """Read into `scan.title` up to a bar, `end`, or a byte that no title has. Returns where it stopped."""
    source, spelling = scan.source, scan.spelling
    spelling.resize(0)
    scan.has_template, scan.is_legal = False, True
    while at < end:
        stop = search.find(scan, at, end, Is.NOT_IN_TITLE | Is.PERCENT)
        _spell(scan, source, at, stop)
        at = stop
        if at == end or source[at] == Byte.PIPE:
            break
        index = search.node_at(scan, at)
        if index != search.NO_NODE:
            if not _read_node(scan, scan.nodes[index]):
                break
            at = scan.nodes[index].end
        elif is_link and _is_percent_code(scan, source, at):
            spelling.append(16 * entities.digit_value(source[at + 1]) + entities.digit_value(source[at + 2]))
            at += 3
        elif source[at] == Byte.PERCENT or (not is_link and search.is_a(scan, source[at], Is.WHITE)):
            _spell(scan, source, at, at + 1)
            at += 1
        else:
            scan.is_legal = False
            break
    _normalise(scan, is_link)
    return at


def read_written(scan: Scan) -> None:
    """Read into `scan.title` what the writer holds."""
    scan.spelling.resize(0)
    scan.has_template, scan.is_legal = False, True
    _spell(scan, scan.writer.text, 0, len(scan.writer.text))
    _normalise(scan, True)


def _spell(scan: Scan, data: Bytes, start: int, end: int) -> None:
    if len(scan.spelling) + end - start > MAX_SPELLING_BYTES:
        scan.is_legal = False
    elif not scan.has_template:
        scan.spelling.extend(data, start, end)


def _read_node(scan: Scan, node: WikiNode) -> bool:
    """Take in a node that stands in a title. Returns whether the title goes on."""
    if node.kind == Kind.COMMENT:
        return True
    if node.kind != Kind.TEMPLATE and node.kind != Kind.FUNCTION and node.kind != Kind.PARAMETER:
        scan.is_legal = False
        return False
    if node.meaning == Role.PAGE_NAME:
        titles = scan.pages.titles
        _spell(scan, titles.data, titles.offsets[scan.page], titles.offsets[scan.page + 1])
    elif node.meaning != Role.PIPE:
        scan.has_template = True
    return node.meaning != Role.PIPE


def _is_percent_code(scan: Scan, data: Bytes, at: int) -> bool:
    return (
        data[at] == Byte.PERCENT
        and search.is_a(scan, data[at + 1], Is.HEX_DIGIT)
        and search.is_a(scan, data[at + 2], Is.HEX_DIGIT)
    )


def _normalise(scan: Scan, is_link: bool) -> None:
    """Turn `scan.spelling` into `scan.title`, without its fragment."""
    spelling, title = scan.spelling, scan.title
    title.resize(0)
    end = len(spelling)
    while end and not is_link and search.is_a(scan, spelling[end - 1], Is.WHITE):
        end -= 1
    if _is_plain(scan, end):
        title.extend(spelling, 0, end)
        return
    # Sorting marks takes quadratic time, so a title that no composing could make short enough is left.
    if _decode(scan, end) and len(title) <= MAX_GROWTH * MAX_TITLE_BYTES:
        composition.compose(scan, title)
    _fold_spaces(scan)


def _is_plain(scan: Scan, end: int) -> bool:
    """Whether the spelling is a normal title as it stands, as most are."""
    previous = Byte.SPACE.value
    for at in range(end):
        byte = scan.spelling[at]
        if not search.is_a(scan, byte, Is.PLAIN_IN_TITLE) or (byte == Byte.SPACE and previous == Byte.SPACE):
            return False
        previous = byte
    return previous != Byte.SPACE


def _decode(scan: Scan, end: int) -> bool:
    """Resolve references, up to a fragment. Returns whether the result may need composing."""
    spelling = scan.spelling
    at = traits = 0
    while at < end:
        point = utf8.decode(spelling, at)
        following = at + utf8.width(point)
        if point == Byte.AMPERSAND and entities.reference_end(scan, spelling, at, end) > at:
            following = entities.reference_end(scan, spelling, at, end)
            point = entities.decode(scan, spelling, at, following)
        if point == Byte.HASH:
            # Whatever a template adds is part of the fragment.
            scan.has_template = False
            break
        if point == utf8.REPLACEMENT:
            scan.is_legal = False
        traits |= scan.tables.traits[point]
        utf8.encode(scan.title, point)
        at = following
    return traits & Trait.UNSTABLE != 0


def _fold_spaces(scan: Scan) -> None:
    title = scan.title
    at = size = 0
    spaced = False
    while at < len(title):
        point = utf8.decode(title, at)
        traits = scan.tables.traits[point]
        if traits & Trait.SPACE:
            spaced = size > 0
        elif not traits & Trait.DIRECTION_MARK:
            if spaced:
                title[size] = Byte.SPACE
                size, spaced = size + 1, False
            for index in range(at, at + utf8.width(point)):
                title[size] = title[index]
                size += 1
        at += utf8.width(point)
    title.resize(size)
    scan.is_legal = scan.is_legal and _has_legal_bytes(scan)


def _has_legal_bytes(scan: Scan) -> bool:
    title = scan.title
    for at in range(len(title)):
        if search.is_a(scan, title[at], Is.NOT_IN_TITLE) or _is_percent_code(scan, title, at):
            return False
        if title[at] == Byte.AMPERSAND and entities.reference_end(scan, title, at, len(title)) > at:
            return False
        if search.run_length(title, at, at + 3, Byte.TILDE) == 3:
            return False
    return True


def find_prefix(scan: Scan, table: int) -> int:
    """The entry for what stands between `scan.name` and the next colon, or MISSING."""
    title = scan.title
    colon = search.find_byte(title, scan.name, len(title), Byte.COLON)
    if colon == len(title):
        return lexicon.MISSING
    return lexicon.find_any_case(scan, table, title, scan.name, colon - (title[colon - 1] == Byte.SPACE))


def pass_prefix(scan: Scan) -> None:
    after = search.find_byte(scan.title, scan.name, len(scan.title), Byte.COLON) + 1
    scan.name = after + (scan.title[after] == Byte.SPACE)


def split(scan: Scan, namespace: int) -> None:
    """Move `scan.name` past the prefixes, and note what they say; `namespace` holds if there are none."""
    scan.namespace = namespace
    scan.has_colon = scan.title[scan.name] == Byte.COLON
    if scan.has_colon:
        scan.namespace = Space.MAIN
        pass_prefix(scan)
    while search.find_byte(scan.title, scan.name, len(scan.title), Byte.COLON) < len(scan.title):
        entry = find_prefix(scan, Table.NAMESPACE)
        if entry != lexicon.MISSING:
            scan.namespace = scan.tables.numbers[entry]
        elif lexicon.find_again(scan, Table.OWN_PREFIX) != lexicon.MISSING:
            scan.namespace, scan.has_colon = Space.MAIN, True
            pass_prefix(scan)
            continue
        elif lexicon.find_again(scan, Table.LANGUAGE) != lexicon.MISSING:
            scan.namespace, scan.language = Space.OTHER_LANGUAGE, lexicon.find_key(scan)
        elif lexicon.find_again(scan, Table.INTERWIKI) != lexicon.MISSING:
            scan.namespace = Space.OTHER_WIKI
        else:
            return
        pass_prefix(scan)
        return


def names_a_page(scan: Scan) -> bool:
    title, name = scan.title, scan.name
    if not scan.is_legal or scan.has_template or not 0 < len(title) - name <= MAX_TITLE_BYTES:
        return False
    return title[name] != Byte.COLON and not _is_relative(title, name)


def _is_relative(title: Bytes, at: int) -> bool:
    """Whether a part between slashes is `.` or `..`."""
    while at < len(title):
        end = search.find_byte(title, at, len(title), Byte.SLASH)
        if 0 < end - at <= 2 and search.run_length(title, at, end, Byte.DOT) == end - at:
            return True
        at = end + 1
    return False


def append_name(scan: Scan, data: Bytes) -> None:
    """Append the title without its prefixes, its first letter a capital."""
    first = utf8.decode(scan.title, scan.name)
    if first == Byte.I and scan.namespace == Space.OTHER_LANGUAGE:
        utf8.encode(data, scan.tables.numbers[scan.language])
    else:
        utf8.encode(data, first + scan.tables.capitals[first])
    data.extend(scan.title, scan.name + utf8.width(first), len(scan.title))


def keep(scan: Scan, node: WikiNode) -> None:
    node.title = len(scan.titles)
    append_name(scan, scan.titles)
    node.title_end = len(scan.titles)
