"""Splits a file of mappings into those that are loaded and those that are to be learned."""

import bz2
import zlib

from lxml import etree

from benchmarks.timing import DATA
from kg.loaders.mappings.files import MappingsReader

ONTOLOGY = DATA / "dbpedia" / "ontology.owl.bz2"


def mappings_file(lang):
    return DATA / "dbpedia" / "mappings" / f"Mapping_{lang}.xml.bz2"


def read_mappings(path):
    return MappingsReader(path, b"", None).whole()


def is_hidden(template, third=0):
    """Methods are developed on thirds 1 and 2, and reported on third 0."""
    return zlib.crc32(template.lower().encode()) % 3 == third


def write_without_hidden(folder, third=0):
    """A copy of the English export. It keeps its name, by which its faults are known not to be a user's."""
    with bz2.open(mappings_file("en")) as file:
        export = etree.parse(file)
    for page in export.findall("{*}page"):
        if is_hidden(page.findtext("{*}title").partition(":")[2], third):
            export.getroot().remove(page)
    export.write(copy := folder / "Mapping_en.xml", encoding="utf-8", xml_declaration=True)
    return copy
