"""The elements of an XML document, looked up many at a time."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from lxml import etree
from numpy.typing import NDArray

from kg.loaders.native.layout import Bytes
from kg.loaders.native.program import Program
from kg.loaders.wikitext import kernel as wikitext_kernel
from kg.loaders.xml import kernel
from kg.loaders.xml.header import parse
from kg.loaders.xml.kernel.state import NO_NODE, XmlJob, XmlNode

Nodes = NDArray[np.intp]

_PROGRAM = Program(kernel, ["elements.read_document"], "the reader of XML", uses=[wikitext_kernel])
_DECLARATION_OF_UTF8 = re.compile(rb'(?:<\?xml version="1\.0"(?: encoding="(?i:utf-8)")? ?\?>\s*)?')
_FEWEST_BYTES_OF_A_NODE = len("<a>")
_NAMESPACE = "xmlns"


class XmlDocument:
    """Only elements and attributes with one of the `names` can be asked for. Where one is missing, it is 0.

    XML that is not well-formed raises lxml's error.
    """

    ROOT = np.array([NO_NODE + 1])

    def __init__(self, xml: bytes, names: Sequence[str]) -> None:
        self._names = [*names, _NAMESPACE]
        if not self._read(xml) and not self._read(_respelled(xml)):
            raise AssertionError("lxml has written XML that is not plain")

    def children(self, elements: Nodes, name: str) -> tuple[Nodes, Nodes]:
        """Those of one name, and for each the place of its parent among the `elements`."""
        return self._among(elements, self._named(name, is_attribute=False))

    def child(self, elements: Nodes, name: str) -> Nodes:
        """The last of each element's children with this name."""
        return _by_place(len(elements), *self.children(elements, name))

    def attribute(self, elements: Nodes, name: str) -> Nodes:
        return _by_place(len(elements), *self._among(elements, self._named(name, is_attribute=True)))

    def contents(self, elements: Nodes) -> list[bytes]:
        """The text in each element, as UTF-8."""
        return self._slices(self._text, elements)

    def texts(self, elements: Nodes) -> list[str]:
        return [each.decode() for each in self.contents(elements)]

    def values(self, attributes: Nodes) -> list[str]:
        return [each.decode() for each in self._slices(self._values, attributes)]

    def _read(self, xml: bytes) -> bool:
        """Whether it is as plain as dumps are."""
        job = XmlJob(at=_DECLARATION_OF_UTF8.match(xml).end())  # type: ignore[union-attr]
        # Each look-up of a field makes a new object, and it is these that keep the arrays alive.
        source, nodes, text, values = job.xml, job.nodes, job.text, job.values
        names, name_offsets = job.names.data, job.names.offsets
        source.attach_bytes(xml)
        names.attach_bytes("".join(self._names).encode())
        name_offsets.attach(np.cumsum([0, *map(len, self._names), 0], dtype=np.int32), len(self._names) + 1)
        nodes.allocate(len(xml) // _FEWEST_BYTES_OF_A_NODE + 2)
        values.allocate(len(xml))
        # All of this is written to, so memory that Arrow has used before costs less than new.
        text.attach(np.frombuffer(pa.allocate_buffer(len(xml) + 1), np.uint8), 0)
        _PROGRAM(job)
        self._nodes: NDArray[Any] = nodes.to_numpy().view(np.dtype(XmlNode)).ravel()
        self._text, self._values = text, values
        declaring = self._nodes["parent"][self._named(_NAMESPACE, is_attribute=True)]
        return job.is_plain and bool((declaring == self.ROOT).all()) and _is_utf8(xml)

    def _named(self, name: str, *, is_attribute: bool) -> Nodes:
        has_name = self._nodes["name"] == self._names.index(name)
        return np.flatnonzero(has_name & (self._nodes["is_attribute"] == is_attribute))

    def _among(self, elements: Nodes, nodes: Nodes) -> tuple[Nodes, Nodes]:
        places = np.full(len(self._nodes), -1)
        places[elements] = np.arange(len(elements))
        places[NO_NODE] = -1
        parents = places[self._nodes["parent"][nodes]]
        return nodes[parents >= 0], parents[parents >= 0]

    def _slices(self, written: Bytes, nodes: Nodes) -> list[bytes]:
        content, chosen = written.to_numpy().data, self._nodes[nodes]
        bounds = zip(chosen["start"].tolist(), chosen["end"].tolist(), strict=True)
        # Arrow never lets go of a memoryview that it has made an array of.
        return [content[start:end].tobytes() for start, end in bounds]


def _respelled(xml: bytes) -> bytes:
    """Plainly, and without namespaces. Within a child of the root, any other than its own is foreign."""
    root = parse(xml)
    root.tag = etree.QName(root).localname
    for child in root:
        own = etree.QName(child).namespace
        for element in child.iter():
            name = etree.QName(element)
            element.tag = name.localname if name.namespace == own else "foreign"
    etree.cleanup_namespaces(root)
    return etree.tostring(root, encoding="utf-8")


def _by_place(count: int, nodes: Nodes, places: Nodes) -> Nodes:
    last = np.full(count, NO_NODE)
    np.maximum.at(last, places, nodes)
    return last


def _is_utf8(content: bytes) -> bool:
    offsets = pa.py_buffer(np.array([0, len(content)], np.int32))
    try:
        pa.Array.from_buffers(pa.string(), 1, [None, offsets, pa.py_buffer(content)]).validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True
