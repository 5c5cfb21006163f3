"""The memory that the kernel reads and writes."""

from kg.loaders.native.layout import Bytes, Struct, Vector, struct
from kg.loaders.wikitext.kernel.state import Strings

NO_NODE = 0
"""It has no text, and is the parent of the root."""

OTHER_NAME = -1


@struct
class XmlNode(Struct):
    """An element or an attribute."""

    parent: int
    name: int  # Its place among the job's names.
    is_attribute: bool
    start: int  # Of an attribute's value, or of the text in an element and its descendants.
    end: int
    tag: int  # Where its name stands in the XML.
    tag_end: int


@struct
class XmlJob(Struct):
    xml: Bytes
    names: Strings
    nodes: Vector[XmlNode]
    text: Bytes
    values: Bytes  # Those of the attributes.
    at: int  # How far the XML has been read.
    element: int  # The innermost one that is open.
    is_plain: bool
