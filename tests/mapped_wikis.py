"""A small ontology, and short ways to write mappings."""

from xml.sax.saxutils import escape

ONTOLOGY = """
@prefix : <http://dbpedia.org/ontology/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:Person a owl:Class ; owl:equivalentClass <http://schema.org/Person> ; owl:disjointWith :Place .
:Writer a owl:Class ; rdfs:subClassOf :Person .
:Athlete a owl:Class ; rdfs:subClassOf :Person .
:Place a owl:Class . :City a owl:Class ; rdfs:subClassOf :Place .
:Film a owl:Class . :Album a owl:Class . :Station a owl:Class . :Team a owl:Class .
:birthPlace a owl:ObjectProperty ; rdfs:range :Place .
:team a owl:ObjectProperty . :station a owl:ObjectProperty . :country a owl:ObjectProperty .
:mouthPosition a owl:ObjectProperty .
:birthDate a owl:DatatypeProperty, owl:FunctionalProperty ; rdfs:range xsd:date .
:start a owl:DatatypeProperty ; rdfs:range xsd:gYear . :end a owl:DatatypeProperty ; rdfs:range xsd:gYear .
:birthYear a owl:DatatypeProperty ; rdfs:range xsd:gYear .
:population a owl:DatatypeProperty ; rdfs:range xsd:nonNegativeInteger .
:height a owl:DatatypeProperty ; rdfs:range xsd:double .
:budget a owl:DatatypeProperty ; rdfs:range xsd:double .
:code a owl:DatatypeProperty ; rdfs:range xsd:string .
<http://dbpedia.org/ontology/Person/height> a owl:DatatypeProperty ; rdfs:domain :Person ;
    rdfs:range <http://dbpedia.org/datatype/centimetre> .
"""


def call(name, /, **arguments):
    return "{{" + " | ".join([name, *(f"{key} = {value}" for key, value in arguments.items())]) + "}}"


def field(key, property, **more):
    return call("PropertyMapping", templateProperty=key, ontologyProperty=property, **more)


def template(mapped_class, *rules, **more):
    return call("TemplateMapping", mapToClass=mapped_class, **more, mappings="\n" + "\n".join(rules))


def plain(mappings, lang="en"):
    return "".join(f"== Mapping {lang}:{name} ==\n{text}\n" for name, text in mappings.items())


def exported(mappings, lang="en", year=2020):
    pages = "".join(
        f"<page><title>Mapping {lang}:{name}</title><ns>204</ns><revision>"
        f"<timestamp>{year}-01-01T00:00:00Z</timestamp><text>{escape(text)}</text></revision></page>\n"
        for name, text in mappings.items()
    )
    return f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.8/">\n{pages}</mediawiki>'


PERSON = template(
    "Person", field("name", "foaf:name"), field("birth_place", "birthPlace"), field("born", "birthDate")
)


def stated(wiki, *titles):
    """The subject, property and value of each mapped statement."""
    rows = wiki.statements(titles or None)
    return {(row["subject"], row["property"].removeprefix("dbo:"), row["value"]) for row in rows}


def people_and_cities(write_dump, load, folder):
    """A mapped wiki with dates, numbers, pages and coordinates."""
    coordinates = call("GeocoordinatesMapping", latitude="lat", longitude="lon")
    writer = template("Writer", field("birth_place", "birthPlace"), field("born", "birthDate"))
    city = template("City", field("people", "population"), coordinates)
    (folder / "ontology.ttl").write_text(ONTOLOGY)
    (folder / "mappings.txt").write_text(plain({"Infobox writer": writer, "Infobox city": city}))
    pages = {
        "Ibsen": call("Infobox writer", born="20 March 1828", birth_place="[[Skien]]"),
        "Undset": call("Infobox writer", born="20 May 1882", birth_place="[[Kalundborg]]"),
        "Ovid": call("Infobox writer", born="20 March 43 BC", birth_place="[[Sulmona]]"),
        "Skien": call("Infobox city", people="55,000", lat=59.2, lon=9.6),
        "Sulmona": call("Infobox city", people="9,000", lat=42.05, lon=13.9),
        "Sulmo": "#REDIRECT [[Sulmona]]",
    }
    return load(write_dump(pages), folder / "ontology.ttl", folder / "mappings.txt")
