import random
from collections import defaultdict

from triples import exported, facts

from kg.stores.folder import DOCUMENTS
from kg.stores.tables import connect
from kg.values import FieldText, value_reader


def properties(wiki, tmp_path):
    quads = exported(wiki, tmp_path / "out.nt")
    return [
        quad
        for quad in quads
        if "/property/" in quad.predicate.value and "wikiPage" not in quad.predicate.value
    ]


def values(wiki, subject, name):
    rows = wiki.sparql(f"SELECT ?o {{ <http://dbpedia.org/resource/{subject}> dbp:{name} ?o }}")
    return {str(value).removeprefix("http://dbpedia.org/resource/") for value in rows["o"]}


def test_values_are_typed_in_the_wikis_language(make_wiki, tmp_path):
    fields = "|a=20.06.1912|b=345 900 (2020)|c=[[Рубль|₽]]23 млрд|d=76 минут|e=около 5|f=слово"
    quads = properties(make_wiki({"A": "{{Infobox x" + fields + "}}"}, lang="ru"), tmp_path)
    assert {quad.predicate.value: str(quad.object) for quad in quads} == {
        "http://ru.dbpedia.org/property/a": '"1912-06-20"^^<http://www.w3.org/2001/XMLSchema#date>',
        "http://ru.dbpedia.org/property/b": '"345900"^^<http://www.w3.org/2001/XMLSchema#integer>',
        "http://ru.dbpedia.org/property/c": '"23000000000.0"^^<http://dbpedia.org/datatype/russianRouble>',
        "http://ru.dbpedia.org/property/d": '"4560.0"^^<http://dbpedia.org/datatype/second>',
        "http://ru.dbpedia.org/property/e": '"около 5"@ru',
        "http://ru.dbpedia.org/property/f": '"слово"@ru',
    }


def test_keys_are_named_as_in_dbpedia(make_wiki, tmp_path):
    keys = ["leader_name2", "leader name3", "birthPlace", "ISO 3166-1:code", "depth°max", "50%?", "12"]
    wiki = make_wiki({"A": "{{Infobox x" + "".join(f"|{key}=same" for key in keys) + "}}"})
    names = sorted(quad.predicate.value.rpartition("/")[2] for quad in properties(wiki, tmp_path))
    assert names == [
        "50%25%3F",
        "birthplace",
        "depth°max",
        "iso31661Code",
        "leaderName",
        "leaderName2",
        "leaderName3",
    ]


def test_links_are_resources_and_edges(make_wiki):
    wiki = make_wiki(
        {
            "Ibsen": "{{Infobox writer|birth_place=[[Skien]], in [[Norge]]"
            "|died=[[May 23]], [[1906]]|jobs=a<br>b}}",
            "Norge": "#REDIRECT [[Norway]]",
            "Norway": "",
        }
    )
    assert facts(wiki) == {("Ibsen", "birthPlace", "Skien"), ("Ibsen", "birthPlace", "Norway")}
    assert values(wiki, "Ibsen", "birthPlace") == {"Skien", "Norway"}
    assert values(wiki, "Ibsen", "died") == {"1906-05-23"}
    assert values(wiki, "Ibsen", "jobs") == {"a", "b"}


def test_numbered_keys_tell_the_sides_apart(make_wiki):
    wiki = make_wiki({"Cannae": "{{Infobox battle|combatant1=[[Carthage]]|combatant2=[[Rome]]|length=3 km}}"})
    assert values(wiki, "Cannae", "combatant") == {"Carthage", "Rome"}
    assert values(wiki, "Cannae", "combatant2") == {"Rome"}
    assert ("Cannae", "combatant1", "Carthage") in facts(wiki)
    assert wiki.sparql("SELECT ?o { ?s dbp:length ?o }")["o"] == [3.0]


def test_a_second_infobox_may_describe_another_thing(make_wiki):
    wiki = make_wiki(
        {
            "Ada": "{{Infobox person|name=Ada|module={{Infobox singer|embed=yes|name=A|genre=Jazz}}}}"
            "{{Infobox career|club=Brann}}{{Infobox government|title=Reign of Ada|seat=[[Oslo]]}}",
            "Up": "{{Infobox film|name=Up|released=2009}}{{Infobox album|Name=Up|Released=2010}}",
        }
    )
    assert [values(wiki, "Ada", name) for name in ("genre", "club", "seat")] == [{"Jazz"}, {"Brann"}, set()]
    [government] = values(wiki, "Ada", "relatedInstance")
    assert government == "Ada__Infobox_government__4"
    assert values(wiki, government, "seat") == {"Oslo"}
    assert {predicate for title, predicate, _ in facts(wiki) if title == "Ada"} == {"relatedInstance"}
    assert values(wiki, "Up", "released") == {"2009"}


def test_each_value_can_be_traced_to_its_field(make_wiki):
    wiki = make_wiki(
        {
            "A": "{{Infobox river|mouth_1=[[B]]|length=12|name=Aa}}",
            "B": "#REDIRECT [[C]]",
            "D": "{{Infobox river|mouth=2 km}}",
        }
    )
    origin = ("A", wiki.page("A").revision, "Infobox river")
    assert list(wiki.statements("A", raw=True).records()) == [
        ("A", "dbp:length", "12", "xsd:integer", *origin, "length"),
        ("A", "dbp:mouth1", "C", None, *origin, "mouth_1"),
        ("A", "dbp:name", "Aa", "rdf:langString", *origin, "name"),
    ]
    assert wiki.statements(property="dbp:mouth")["datatype"] == [None, "kilometre"]


def test_sql_leaves_to_the_reader_all_that_needs_it(make_wiki):
    chance = random.Random(1)
    pieces = [
        "[[Oslo]]",
        "[[Circa|c.]]",
        "[[1912]]",
        "12",
        "½",
        "٣",
        "km",
        "£",
        "(",
        ")",
        ":",
        "<br>",
        " ",
        "a",
    ]
    fields = "".join(f"|k{n}={''.join(chance.choices(pieces, k=3))}" for n in range(300))
    wiki = make_wiki({"A": "{{Infobox x" + fields + "}}"})
    stated = defaultdict(set)
    for row in wiki.statements(raw=True):
        stated[row.key].add(row.value)
    with connect(wiki.knowledge_base.generation) as tables:
        [[rows]] = tables.execute(f"SELECT infoboxes[1].fields FROM {tables.raw(DOCUMENTS)}").fetchall()
    read = {row["key"]: value_reader("en").read(FieldText.from_row(row)) for row in rows}
    assert stated == {key: {value.lexical for value in values} for key, values in read.items() if values}
