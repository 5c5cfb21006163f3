"""A subset by template, class, community or query."""

import pytest
from mapped_wikis import ONTOLOGY, plain, template
from subsets import articles
from triples import PREFIXES

import kg


def test_a_template_a_class_a_community_or_a_query_chooses_the_articles(write_dump, load, tmp_path):
    (tmp_path / "types.ttl").write_text(
        PREFIXES + "dbr:A a dbo:Poet . dbr:D a dbo:Person . dbr:B a dbo:Place . "
        "dbo:Poet rdfs:subClassOf dbo:Person ."
    )
    pages = {"A": "{{Stub}} [[B]]", "B": "[[A]]", "C": "{{stub}} [[Red]]", "D": ""}
    whole = load(write_dump(pages), tmp_path / "types.ttl")
    for name, options in {
        "AC": {"template": "Template:stub"},
        "AD": {"of_class": "person"},
        "ABC": {"community": 2, "of_class": "dbo:Poet", "cypher": "RETURN 'b'"},
        "BC": {"sparql": "SELECT * { VALUES ?page { dbr:B dbr:C dbr:Red dbc:D 7 } }"},
        "B": {"cypher": "MATCH (:Article {title: 'A'})-[:LINKS_TO]->(page) RETURN page"},
    }.items():
        with whole.subset(tmp_path / name, stores=False, **options) as subset:
            assert "".join(articles(subset)) == name
    with pytest.raises(kg.KgError, match="1 rows name no article"):
        whole.subset(tmp_path / "none", cypher="RETURN 1")
    with pytest.raises(kg.KgError, match="Did you mean Person"):
        whole.subset(tmp_path / "none", of_class="Persn")


def test_a_class_may_come_from_mappings(write_dump, load, tmp_path):
    (ontology := tmp_path / "ontology.ttl").write_text(ONTOLOGY)
    (mappings := tmp_path / "mappings.txt").write_text(plain({"Infobox writer": template("Writer")}))
    wiki = load(write_dump({"Ada": "{{Infobox writer|name=Ada}}", "Oslo": "[[Ada]]"}), ontology, mappings)
    assert wiki.rank(of_class="Person")["title"] == ["Ada"]
