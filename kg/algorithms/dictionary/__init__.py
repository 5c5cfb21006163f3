"""From words to concepts and back, by counting links (Spitkovsky and Chang, 2012)."""

from kg.algorithms.dictionary.entries import Flag, Match, Source
from kg.algorithms.dictionary.index import DICTIONARY
from kg.algorithms.dictionary.lookup import Dictionary, Names, Senses
from kg.algorithms.dictionary.phrases import Spots

__all__ = ["DICTIONARY", "Dictionary", "Flag", "Match", "Names", "Senses", "Source", "Spots"]
