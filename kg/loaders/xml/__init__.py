"""MediaWiki XML dumps and exports."""

from kg.loaders.format import Format
from kg.loaders.xml.findings import findings
from kg.loaders.xml.header import is_mediawiki
from kg.loaders.xml.reader import XmlReader

XML = Format("xml", "a MediaWiki XML dump", (".xml",), is_mediawiki, XmlReader, findings)
