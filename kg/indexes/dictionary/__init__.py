"""From words to concepts and back, by counting links (Spitkovsky and Chang, 2012)."""

from kg.indexes.dictionary.candidates import Senses
from kg.indexes.dictionary.entries import Flag
from kg.indexes.dictionary.index import DICTIONARY
from kg.indexes.dictionary.lookup import Dictionary, PageNames
from kg.indexes.dictionary.phrases import Spots
from kg.indexes.dictionary.variations import Variation

__all__ = ["DICTIONARY", "Dictionary", "Flag", "PageNames", "Senses", "Spots", "Variation"]
