"""Reading elements, attributes, text and references, which is all that dumps have.

Anything else, be it sound or not, clears `is_plain` and ends the reading.
"""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel import entities, search, utf8
from kg.loaders.wikitext.kernel.codes import ONE_IN_EACH_BYTE, Byte
from kg.loaders.xml.kernel.state import NO_NODE, OTHER_NAME, XmlJob, XmlNode

_LT, _GT, _AMP, _QUOT = (int.from_bytes(name) for name in (b"lt", b"gt", b"amp", b"quot"))
_LONGEST_REFERENCE = 7
_CARRIAGE_RETURN = ord("\r")
_F, _Z = b"fz"


def read_document(job: XmlJob) -> None:
    job.is_plain = True
    job.nodes.add().name = OTHER_NAME
    _read_start_tag(job)
    while job.is_plain and job.element != NO_NODE:
        _read_text(job)
        if search.has_pair(job.xml, job.at, Byte.LESS, Byte.SLASH):
            _read_end_tag(job)
        else:
            _read_start_tag(job)
    _skip_space(job)
    _require(job, job.at == len(job.xml))


def _require(job: XmlJob, condition: bool) -> None:
    if not condition:
        job.is_plain = False


def _take(job: XmlJob, byte: int) -> None:
    _require(job, job.xml[job.at] == byte)
    job.at += 1


def _is_space(byte: int) -> bool:
    return byte == Byte.SPACE or byte == Byte.NEWLINE or byte == Byte.TAB


def _skip_space(job: XmlJob) -> None:
    while _is_space(job.xml[job.at]):
        job.at += 1


def _read_start_tag(job: XmlJob) -> None:
    _take(job, Byte.LESS)
    index = len(job.nodes)
    node = _read_name(job, job.element, False)
    node.start = node.end = len(job.text)
    while job.is_plain and _is_space(job.xml[job.at]):
        _skip_space(job)
        if _is_letter(job.xml[job.at]):
            _read_attribute(job, index)
    if job.xml[job.at] == Byte.SLASH:
        job.at += 1
    else:
        job.element = index
    _take(job, Byte.GREATER)


def _read_end_tag(job: XmlJob) -> None:
    node, name = job.nodes[job.element], job.at + 2
    job.at = name + node.tag_end - node.tag
    _require(job, search.same(job.xml, name, job.at, job.xml, node.tag, node.tag_end))
    _take(job, Byte.GREATER)
    node.end, job.element = len(job.text), node.parent


def _is_letter(byte: int) -> bool:
    return (
        Byte.A <= byte | Byte.LOWER_CASE_BIT <= _Z or byte == Byte.UNDERSCORE or byte >= Byte.FIRST_NON_ASCII
    )


def _is_in_name(byte: int) -> bool:
    # The colon comes right after the digits.
    return _is_letter(byte) or Byte.ZERO <= byte <= Byte.COLON or byte == Byte.HYPHEN or byte == Byte.DOT


def _read_name(job: XmlJob, parent: int, is_attribute: bool) -> XmlNode:
    """Add the node that is named here."""
    xml, names, node = job.xml, job.names, job.nodes.add()
    _require(job, _is_letter(xml[job.at]))
    node.parent, node.name, node.tag = parent, OTHER_NAME, job.at
    node.is_attribute = is_attribute
    while _is_in_name(xml[job.at]):
        _require(job, is_attribute or xml[job.at] != Byte.COLON)
        job.at += 1
    node.tag_end = job.at
    for name in range(len(names.offsets) - 1):
        if search.same(xml, node.tag, node.tag_end, names.data, names.offsets[name], names.offsets[name + 1]):
            node.name = name
    return node


def _read_attribute(job: XmlJob, element: int) -> None:
    node = _read_name(job, element, True)
    node.start = len(job.values)
    _take(job, Byte.EQUALS)
    _take(job, Byte.QUOTE)
    while job.is_plain and job.xml[job.at] != Byte.QUOTE:
        byte = job.xml[job.at]
        if byte == Byte.AMPERSAND:
            _read_reference(job, job.values)
        else:
            _require(job, byte >= Byte.SPACE and byte != Byte.LESS)
            job.values.append(byte)
            job.at += 1
    _take(job, Byte.QUOTE)
    node.end = len(job.values)


def _read_text(job: XmlJob) -> None:
    """Up to the next tag."""
    xml = job.xml
    while job.is_plain:
        stop = _ordinary_end(xml, job.at)
        job.text.extend(xml, job.at, stop)
        job.at = stop
        if xml[stop] == Byte.LESS:
            break
        if xml[stop] == Byte.AMPERSAND:
            _read_reference(job, job.text)
        else:
            is_after_brackets = search.has_pair(xml, stop - 2, Byte.CLOSE_BRACKET, Byte.CLOSE_BRACKET)
            _require(job, _is_space(xml[stop]) or (xml[stop] == Byte.GREATER and not is_after_brackets))
            job.text.append(xml[stop])
            job.at += 1


def _ordinary_end(xml: Bytes, at: int) -> int:
    """The next control character, ampersand or angle bracket. Past its end, a vector has zeros."""
    while not _has_special_byte(xml.eight_bytes(at)):
        at += 8
    while xml[at] >= Byte.SPACE and xml[at] != Byte.AMPERSAND and xml[at] | 2 != Byte.GREATER:
        at += 1
    return at


def _has_special_byte(eight: int) -> bool:
    # The two angle brackets differ in one bit.
    return (
        search.has_byte_below(eight, Byte.SPACE)
        | search.has_byte_below(eight ^ Byte.AMPERSAND * ONE_IN_EACH_BYTE, 1)
        | search.has_byte_below((eight | 2 * ONE_IN_EACH_BYTE) ^ Byte.GREATER * ONE_IN_EACH_BYTE, 1)
    )


def _read_reference(job: XmlJob, written: Bytes) -> None:
    xml, start = job.xml, job.at + 1
    end, name = start, 0
    while end < start + _LONGEST_REFERENCE and xml[end] != Byte.SEMICOLON and xml[end] > Byte.SPACE:
        name = name << 8 | xml[end]
        end += 1
    point = _numbered(xml, start + 1, end) if xml[start] == Byte.HASH else _named(name)
    _require(job, point >= Byte.SPACE or point == _CARRIAGE_RETURN or _is_space(point))
    _require(job, utf8.is_scalar(point))
    utf8.encode(written, point)
    job.at = end
    _take(job, Byte.SEMICOLON)


def _named(name: int) -> int:
    """The code point, or 0."""
    if name == _LT:
        return Byte.LESS.value
    if name == _GT:
        return Byte.GREATER.value
    return Byte.AMPERSAND.value if name == _AMP else Byte.QUOTE.value if name == _QUOT else 0


def _numbered(xml: Bytes, start: int, end: int) -> int:
    """The code point, or 0."""
    is_hex, point = xml[start] == Byte.X, 0
    for at in range(start + is_hex, end):
        byte = xml[at]
        if not (Byte.ZERO <= byte < Byte.COLON or (is_hex and Byte.A <= byte | Byte.LOWER_CASE_BIT <= _F)):
            return 0
        point = point * (16 if is_hex else 10) + entities.digit_value(byte)
    return point
