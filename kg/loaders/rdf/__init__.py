"""DBpedia files, ontologies and any other RDF."""

from kg.loaders.format import Format
from kg.loaders.rdf.findings import findings
from kg.loaders.rdf.reader import RdfReader
from kg.loaders.rdf.syntax import ENDINGS, is_rdf
from kg.stores.loaded_triples import RDF_FORMAT

RDF = Format(RDF_FORMAT, "RDF", ENDINGS, is_rdf, RdfReader, findings)
