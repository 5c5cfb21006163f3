import random

import pytest
from agreement import assert_counts_agree

import kg

AWKWARD = ["x' OR '1'='1", 'a" } UNION { ?s ?p ?o } #', "back\\", "two\nlines", "$title", "{[1, 2]}"]


def test_the_tables_cypher_and_sparql_agree(example):
    assert_counts_agree(example)


def test_words_of_writing_are_harmless_in_text_and_names(example):
    query = "// DELETE\nWITH {set: 'COPY; CREATE'} AS m RETURN m.set AS load, 1 AS `set x` /* SET */;"
    assert example.cypher(query) == [{"load": "COPY; CREATE", "set x": 1}]
    assert example.sparql("SELECT ?insert { BIND('DELETE' AS ?insert) } # DROP")["insert"] == ["DELETE"]


@pytest.mark.parametrize(
    "query", ["INSERT DATA { dbr:A dbp:b 1 }", "PREFIX a: <a:> delete WHERE { ?s ?p ?o }", "DROP ALL"]
)
def test_sparql_updates_are_refused(example, query):
    with pytest.raises(kg.QueryError, match="only read"):
        example.sparql(query)


def test_parameters_stay_values(example):
    chance = random.Random(1)
    for value in AWKWARD + ["".join(chance.choices("'\"\\{}#?$ \n\tué😀", k=8)) + "." for _ in range(40)]:
        assert example.cypher("RETURN $value AS v", value=value)["v"] == [value]
        assert example.sparql("SELECT ?value {}", value=value)["value"] == [value]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT ?c { $page dct:subject ?c }",
        "SELECT ?c { ?a dct:subject ?c FILTER (?a = ?page) }",
        "SELECT ?c { { ?a dct:subject ?c FILTER (?a = ?page) } UNION { ?page dbp:none ?c } }",
        "SELECT ?c { { SELECT ?c (STR(?page) AS ?name) { ?page dct:subject ?c } } }",
        "SELECT ?c { ?c a skos:Concept FILTER EXISTS { ?page dct:subject ?c } }",
        "SELECT ?c { VALUES ?p { dct:subject } ?page ?p ?c }",
        "CONSTRUCT { ?page dbp:in ?c } WHERE { ?page dct:subject ?c }",
        "CONSTRUCT WHERE { ?page dct:subject ?c }",
    ],
)
def test_a_sparql_parameter_holds_in_every_part_of_a_query(example, query):
    rows = example.sparql(query, page="dbr:Tiger")
    expected = example.sparql("SELECT ?c { dbr:Tiger dct:subject ?c }")["c"]
    assert sorted(rows[rows.columns[-1]]) == sorted(expected) != []


def test_a_missing_or_misspelt_parameter_is_an_error(example):
    with pytest.raises(kg.QueryError, match="--param title=VALUE"):
        example.cypher("MATCH (a {title: $title}) RETURN a")
    with pytest.raises(kg.QueryError, match=r"no \?titel"):
        example.sparql("SELECT * { ?a rdfs:label ?title }", titel="x")


def test_parameters_on_the_command_line_get_the_type_that_fits(make_wiki, command):
    kb = ["--kb", make_wiki({"1984": "", "Tiger": ""}).folder]
    query = "MATCH (a:Article {title: $t}) RETURN a.title AS title, $n + 1 AS more, $t AS given"
    assert command.json("cypher", query, "-p", "t=1984", "-p", "n=2", *kb) == [
        {"title": "1984", "more": 3, "given": "1984"}
    ]
    query = "MATCH (a) WHERE toLower(a.title) CONTAINS $t AND trim(a.title) = $u AND a.title =~ $v RETURN 1"
    assert command.json("cypher", query, "-p", "t=98", "-p", "u=1984", "-p", "v=1984", *kb) == [{"1": 1}]
    assert command.json(
        "sparql", "SELECT ?id { ?a rdfs:label ?t ; dbo:wikiPageID ?id }", "-p", 't="Tiger"@en', *kb
    ) == [{"id": 2}]
    assert command.json("sparql", "ASK { dbr:Tiger dbo:wikiPageID ?id }", "-p", "id=2", *kb) == [
        {"answer": True}
    ]


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("cypher", "MATCH (a)\n  RETRUN a"),
        ("cypher", "MATCH (a)\nRETURN 'a"),
        ("sparql", "SELECT * {\n ?a ?b }"),
    ],
)
def test_a_syntax_error_shows_its_position(example, command, language, query):
    message = command.error(language, query, "--kb", example.folder)
    assert "line 2" in message.replace(":", "")
    assert "^" in message


def test_results_are_plain_values(make_wiki):
    wiki = make_wiki({"Mill": "[[Weir]]"})
    [row] = wiki.cypher("MATCH p = (a)-[e:LINKS_TO]->(b) RETURN b, e, p, sum(1) AS n")
    assert row.b == {
        "label": "RedLink",
        "iri": "http://dbpedia.org/resource/Weir",
        "title": "Weir",
        "lang": "en",
    }
    assert (row.e, row.p["nodes"][1], row.p["edges"], repr(row.n)) == (
        {"type": "LINKS_TO"},
        row.b,
        [row.e],
        "1",
    )
    assert wiki.sparql("SELECT * { BIND(1.5 AS ?a) BIND(true AS ?b) OPTIONAL { ?c dbp:none ?a } }") == [
        {"a": 1.5, "b": True, "c": None}
    ]


def test_a_closed_knowledge_base_says_so(make_wiki):
    wiki = make_wiki({"Mill": ""})
    wiki.cypher("RETURN 1")
    wiki.close()
    with pytest.raises(kg.KgError, match="closed"):
        wiki.cypher("RETURN 1")


def test_cypher_columns_are_named_as_written_and_none_is_lost(make_wiki):
    wiki = make_wiki({"Mill": "[[Weir]]", "Brook": "[[Mill]]"})
    paths = "MATCH p = (a)-[:LINKS_TO*1..2]->(b:RedLink) MATCH q = (:Article)-[:LINKS_TO*2..2]->(b)"
    for returned, expected in [
        ("count(*)", {"count(*)": 1}),
        ("DISTINCT a.title, labels(b) ORDER BY a.title", {"a.title": "Mill", "labels(b)": ["RedLink"]}),
        ("length(p), length(q)", {"length(p)": 1, "length(q)": 2}),
        ("[1, 2] AS `a b`, size([1, 2]) LIMIT 1", {"a b": [1, 2], "size([1, 2])": 2}),
        (r"( 1+2 ), '\u00e9' + 1", {"( 1+2 )": 3, r"'\u00e9' + 1": "é1"}),
    ]:
        assert wiki.cypher(f"{paths} WHERE a.title = 'Mill' RETURN {returned}") == [expected]


def test_lists_are_bound_unchanged(example):
    maps = ({"a": 1, "b": 2}, {"b": 3, "a": 4})
    assert example.cypher("UNWIND $maps AS each RETURN each.a AS a", maps=maps)["a"] == [1, 4]
    for mixed in ([1, "a"], ["1984", 1984], [{"a": 1}, {"b": 2}]):
        assert example.cypher("RETURN $mixed AS m", mixed=mixed)["m"] == [mixed]


def test_integers_are_bound_up_to_64_bits(example):
    for fitting in (2**63 - 1, -(2**63)):
        assert example.cypher("RETURN $n AS n", n=fitting)["n"] == [fitting]
    for large in (2**63, [-(2**63) - 1], {"a": 10**30}):
        with pytest.raises(kg.QueryError, match="64 bits"):
            example.cypher("RETURN $n", n=large)


@pytest.mark.parametrize(
    ("language", "query", "mend"),
    [
        ("cypher", "MATCH (a:Article) RETURN size((a)<-[:LINKS_TO]-())", "Write COUNT"),
        ("cypher", "RETURN valueType([[1], ['a']])", "kg neo4j up"),
        ("sparql", "ASK { _:a onto:abstract ?text }", "PREFIX onto:"),
    ],
)
def test_a_refusal_names_the_mend(example, command, language, query, mend):
    assert mend in command.error(language, query, "--kb", example.folder)


def test_sparql_in_less_usual_forms(example):
    assert example.sparql("DESCRIBE ?page # all", page="dbr:Tiger") == example.sparql("DESCRIBE dbr:Tiger")
    assert example.sparql("ASK FROM <http://dbpedia.org> { dbr:Tiger ?p ?o }")["answer"] == [True]
    assert example.sparql("ASK FROM <http://example.org> { dbr:Tiger ?p ?o }")["answer"] == [False]
    assert example.sparql("PREFIX add.x: <a:> ASK { add.x:a dbp:b·with 'c'@add }")["answer"] == [False]


def test_the_query_commands_print_odd_values_in_every_format(example, command):
    kb = ["--kb", example.folder]
    assert command("cypher", "RETURN randomUUID()", "--format", "csv", *kb).stdout.count("-") == 4
    assert command.json("cypher", "RETURN 'caf\udce9' AS a", *kb) == [{"a": "caf\ufffd"}]
    assert "MATCH" in command.json("query", "links", "--show")["text"]


def test_select_all_keeps_the_order_of_the_query(example):
    assert example.sparql("SELECT DISTINCT * { ?s ?p ?o } LIMIT 1").columns == ["s", "p", "o"]
