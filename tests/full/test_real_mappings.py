"""DBpedia's own mappings on real dumps, beside what its framework made of them."""

import pytest
from shared_data import DATA, DUMPS

from benchmarks.framework.agreement import exported_statements, framework_statements, scores


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_we_have_the_frameworks_types_and_facts_and_more(lang):
    found = scores(exported_statements(lang), framework_statements(lang))
    assert found["right_types_found"] >= 0.98
    assert found["facts_found"] >= 0.85
    assert found["times_as_many"] >= 1.1


@pytest.mark.parametrize(
    ("lang", "dump", "title", "fact"),
    [
        ("it", "itwiki-sample.xml.gz", "Carlo Collodi", ("dbo:birthDate", "1826-11-24")),
        ("ja", "jawiki-head.xml.bz2", "鳥山明", ("dbo:birthPlace", "日本")),
    ],
)
def test_other_languages(load, lang, dump, title, fact):
    files = DATA / "dbpedia"
    page = load(DUMPS / dump, files / f"mappings/Mapping_{lang}.xml.bz2", files / "ontology.owl.bz2").page(
        title
    )
    assert "dbo:Person" in page.types
    assert fact in [(each.property, each.value) for each in page.facts]
