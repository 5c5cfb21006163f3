"""Small wikis with mappings, and what is learned of their unmapped keys."""

from dataclasses import dataclass

from mapped_wikis import ONTOLOGY, plain

from kg.algorithms.enrichment.values import define_values
from kg.algorithms.unmapped.learning import learn_unmapped
from kg.algorithms.unmapped.proposals import proposed_mappings
from kg.knowledge_base import KnowledgeBase
from kg.loaders.mappings.files import plain_text
from kg.stores.tables import connect
from kg.work.decisions import Decision

MORE_TERMS = """
:birthPlace rdfs:label "lieu de naissance"@fr . :birthDate rdfs:label "date de naissance"@fr .
:deathDate a owl:DatatypeProperty ; rdfs:range xsd:date .
:activeYearsStartYear a owl:DatatypeProperty ; rdfs:range xsd:gYear .
:activeYearsEndYear a owl:DatatypeProperty ; rdfs:range xsd:gYear .
:Work a owl:Class . :Film rdfs:subClassOf :Work .
:award a owl:ObjectProperty .
:knownFor a owl:ObjectProperty ; rdfs:range :Place .
"""


@dataclass
class Learned:
    findings: list
    facts: set
    axioms: set
    mappings: str

    def stated(self, kind, *columns):
        return {
            tuple(short(row[name]) for name in columns)
            for row in self.findings
            if row["kind"] == kind and row["is_stated"]
        }


def short(term):
    """A literal's text, or the last part of an IRI."""
    if term.startswith('"'):
        return term.split('"')[1]
    return term.strip("<>").rpartition("/")[2].rpartition("#")[2]


def write_mappings(folder, mappings):
    (folder / "ontology.ttl").write_text(ONTOLOGY + MORE_TERMS)
    (folder / "mappings.txt").write_text(plain(mappings))
    return folder / "ontology.ttl", folder / "mappings.txt"


def said(*item, accepted=True, title="", lang="en"):
    return Decision("finding", lang, item, title=title, accepted=accepted)


def learn(folder, *decided, lang="en"):
    with KnowledgeBase(folder, lang=lang) as kb, connect(kb.generation) as tables:
        define_values(tables, lang)
        wiki = learn_unmapped(kb, tables, 0.7, decided)
        findings = "SELECT findings.*, title FROM findings LEFT JOIN pages ON id = page"
        facts, axioms = (
            {tuple(map(short, row)) for row in tables.execute(query).fetchall()}
            for query in (
                "SELECT subject, property, object FROM learned_facts",
                "SELECT coalesce(property, key), predicate, class FROM learned_bounds",
            )
        )
        rows = tables.stream(findings).read_all().to_pylist()
        return Learned(rows, facts, axioms, plain_text(proposed_mappings(wiki)))
