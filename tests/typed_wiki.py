"""A wiki whose mappings give a value of each type, and the names that could be confused."""

from dumps import dump
from mapped_wikis import ONTOLOGY, call, field, plain, template

MORE_TERMS = """
:Article a owl:Class . :Novelist a owl:Class ; rdfs:subClassOf :Writer .
:title a owl:DatatypeProperty . :Code a owl:DatatypeProperty .
:premiere a owl:DatatypeProperty ; rdfs:range xsd:date .
:silent a owl:DatatypeProperty ; rdfs:range xsd:boolean .
:cost a owl:DatatypeProperty ; rdfs:range <http://dbpedia.org/datatype/Currency> .
"""
NAME = field("name", "foaf:name")
MAPPINGS = {
    "Infobox writer": template(
        "Writer",
        NAME,
        field("born", "birthDate"),
        field("born", "birthYear"),
        field("birth_place", "birthPlace"),
        field("height", "height"),
        field("title", "title"),
        call(
            "IntermediateNodeMapping",
            nodeClass="Station",
            correspondingProperty="station",
            mappings=field("since", "start"),
        ),
    ),
    "Infobox city": template(
        "City", field("population", "population"), field("code", "code"), field("zip", "Code")
    ),
    "Infobox film": template(
        "Film", field("cost", "cost"), field("premiere", "premiere"), field("silent", "silent")
    ),
    "Infobox paper": template("Article"),
}
ANN = call(
    "Infobox writer",
    name='A. "Annie", Lee\\<br>Ann Lee',
    born="7 November 1867",
    birth_place="[[Bergen]]",
    height="1.7 m",
    title="Dame",
    since="1890",
)
PAGES = {
    "Ann Lee": ANN,
    "Bo": call("Infobox writer", born="2 May 1950", birth_place="[[Bergen]]"),
    "Cicero": call("Infobox writer", born="3 January 106 BC", birth_place="[[Arpinum]]"),
    "Bergen": call("Infobox city", population="285,900", code="BGO", zip="5003"),
    "Tide": call(
        "Infobox film", cost="£2 million<br>US$3 million", premiere="9 June 1925<br>1 May 1925", silent="yes"
    ),
    "On Tides": call("Infobox paper", year="1900"),
    "Dag": "A page that only DBpedia's file describes.",
}
DBPEDIA = """
<http://dbpedia.org/resource/Dag> a :Novelist ; :birthPlace <http://dbpedia.org/resource/Bergen> .
"""


def typed_sources(folder, pages=PAGES, mappings=MAPPINGS):
    texts = {"typed.xml": dump(pages), "typed.ttl": ONTOLOGY + MORE_TERMS + DBPEDIA}
    if mappings:
        texts["typed.txt"] = plain(mappings)
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    return [folder / name for name in texts]
