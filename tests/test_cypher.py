"""The embedded store's Cypher, on a wiki small enough to work the answers out by hand."""

import datetime
import random

import numpy as np
import pytest
from dumps import dump

import kg
from kg.errors import UnsupportedError
from kg.queries.cypher import run_cypher

PAGES = {
    "Mill": "[[Weir]] [[Brook]] [[Category:Water]]",
    "Weir": "[[Brook]] [[Dam]] [[Category:Water]]",
    "Brook": "[[Mill]] [[Category:Water]] [[Category:Nature]]",
    "Moon": "",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cypher")
    (folder / "dump.xml").write_text(dump(PAGES), "utf-8")
    with kg.load(folder / "dump.xml", kb=folder / "kb", stores=False) as loaded:
        yield loaded


class Server:
    def run(self, query, parameters):
        return query


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[substring('abc', 0, 1), [1, 2, 3, 4][1..3], [1, 2][-1], [1][5]]", ["a", [2, 3], 2, None]),
        ("[x IN [1, 2, 3] WHERE x > 0 | CASE x WHEN 1, 2 THEN 'a' END]", ["a", "a", None]),
        ("[n IN [1] | [n IN [1] AND CASE n WHEN 1, 2 THEN true END, 2]]", [[True, 2]]),
        ("[round(log(100), 1), 7 / 2, -7 % 3, 2 ^ 2, round(-2.5)]", [4.6, 3, -1, 4.0, -2.0]),
        (
            "[3 IN [1, 2, 3][0..1], 3 IN [null], [null] = [null], 1 = 1.0, 1 < 'a']",
            [False, None, None, True, None],
        ),
        ("[toString(1e7), 'a' + 1.0, toInteger('1e3'), toUpper('ß')]", ["1.0E7", "a1.0", 1000, "SS"]),
        ("['Ē' =~ '(?i)ē', 'Ē' =~ '(?iu)ē', 'ab' =~ '(?!b).*', 'a\\r' =~ 'a.']", [False, True, True, False]),
        ("[tail(null), reverse(null)[1..], split('', '')]", [None, None, [""]]),
        ("reduce(sum = 0, x IN [1, 0.5] | sum + x)", 1.5),
        ("{a: 1, A: [1, 'b'], MAP: {NODE: 0}}", {"a": 1, "A": [1, "b"], "MAP": {"NODE": 0}}),
        ("date('2020-01-31') + duration('P1M')", datetime.date(2020, 2, 29)),
        ("COLLECT { UNWIND [1, 'a', [], true, 0.5] AS x RETURN x ORDER BY x }", [[], "a", True, 0.5, 1]),
    ],
)
def test_expressions_have_neo4js_values(wiki, expression, expected):
    assert repr(wiki.cypher(f"RETURN {expression} AS value")[0].value) == repr(expected)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("({title: 'Mill'})-[:IN_CATEGORY]->()<-[:IN_CATEGORY]-(b) RETURN b.title", ["Brook", "Weir"]),
        ("(:$('Article'))-[:$any(['LINKS_TO', 'X'])]->(b:$(['RedLink'])) RETURN b.title", ["Dam"]),
        ("(n:Article:Category) RETURN sum(n.page_id)", [0]),
        ("(n:Article) RETURN percentileDisc(null, 0.5) IS NULL", [True]),
        ("(n) WHERE n:!Article&!RedLink RETURN labels(n)[0] + n.title", ["CategoryNature", "CategoryWater"]),
        ("p = ({title: 'Mill'})-[:LINKS_TO*]->({title: 'Dam'}) RETURN length(p)", [2, 4]),
        ("p = shortestPath(({title: 'Brook'})-[*]->({title: 'Dam'})) RETURN length(p)", [3]),
        ("({title: 'Dam'})-[:LINKS_TO*]-(b) RETURN DISTINCT b.title", ["Brook", "Mill", "Weir"]),
        ("({title: 'Mill'})-[:LINKS_TO*..2]-(b:Article) RETURN DISTINCT b.title", ["Brook", "Mill", "Weir"]),
        ("(a:Article) OPTIONAL MATCH (a)-[r]->(:RedLink) WITH a, r WHERE r IS NULL RETURN count(a)", [3]),
        ("(a:Article) CALL (a) { MATCH (a)-[:LINKS_TO]->(b) RETURN count(b) AS n } RETURN n", [0, 1, 2, 2]),
        (
            "(a:Article) WITH a ORDER BY a.title DESC RETURN collect(DISTINCT left(a.title, 1))",
            [["W", "M", "B"]],
        ),
    ],
)
def test_patterns_have_neo4js_matches(wiki, query, expected):
    assert sorted(value for (value,) in wiki.cypher(f"MATCH {query}").records()) == expected


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("MATCH (a) RETRUN a", r"column 11:(.|\n)*Did you mean RETURN\?"),
        ("MACTH (a) RETURN a", r"column 1:(.|\n)*Did you mean MATCH\?"),
        ("MATCH (page) RETURN pgae.title", r"column 21:(.|\n)*Did you mean page\?"),
        ("RETURN 1 + toUper('a')", r"column 12:(.|\n)*Did you mean toUpper\?"),
        ("MATCH (a RETURN a", r"\) may be missing"),
        ("RETURN 1 != 2", "<>"),
        ("MATCH (a) RETURN a.page_id + count(*)", "grouping keys"),
        ("MATCH (a) WHERE count(a) > 1 RETURN a", "aggregating function"),
        ("MATCH ()-[r:LINKS_TO|:FACT]->() RETURN r", "without a colon"),
        ("MATCH (a:$('')) RETURN a", "null or empty"),
        ("MATCH ()-[* SHORTEST 1..3]->(b) RETURN b", "shortestPath"),
        ("CALL db.labels() YIELD label WHERE label = 'Article'", "needs a RETURN"),
        ("RETURN 'a' + true", r"does not take \(STRING, BOOLEAN\)(.|\n)*\(STRING, STRING\)"),
        ("MATCH (a)", "must end with RETURN"),
        ("RETURN 1 AS n, 2 AS n", "Two columns"),
        ("UNWIND [0] AS n RETURN 1 / n", "Division by zero"),
        ("MATCH (a {title: 'Mill'}), p = shortestPath((a)-[*]-(:Article)) RETURN p", "are the same"),
        ("RETURN " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("RETURN 1" + " + 1" * 5000, "nested too deeply"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named(wiki, query, message):
    with pytest.raises(kg.QueryError, match=message) as caught:
        wiki.cypher(query)
    assert not isinstance(caught.value, UnsupportedError)


@pytest.mark.parametrize(
    ("query", "construct"),
    [
        ("MATCH p = SHORTEST 2 (a)-->+(b) RETURN p", "without an upper bound"),
        (
            "MATCH p = shortestPath(({title: 'Mill'})-[*]->({title: 'Brook'})) WHERE length(p) > 1 RETURN p",
            "longer path",
        ),
        ("MATCH (a)-[:$('FACT')*1..2]->(b) RETURN b", "beside a"),
        ("RETURN localtime('12:00:00.000000001')", "microsecond"),
        ("RETURN date('9999-12-31') + duration('P1Y')", "so large"),
        ("RETURN COLLECT { RETURN 1 }[-1]", "negative place"),
        ("UNWIND [0.0 / 0.0] AS x RETURN DISTINCT x", "NaN"),
        ("RETURN vector.similarity.cosine([1], [1])", "vector.similarity.cosine"),
    ],
)
def test_what_we_cannot_answer_is_refused_and_left_to_a_server(wiki, query, construct):
    with pytest.raises(UnsupportedError, match=rf"{construct}(.|\n)*kg neo4j up"):
        wiki.cypher(query)
    assert run_cypher(Server(), query, {}) == query


def test_a_function_of_a_plugin_names_it(wiki):
    query = "RETURN apoc.text.join(['a'], '')"
    with pytest.raises(UnsupportedError, match=r"(?s)apoc\.text\.join.*plugin APOC"):
        wiki.cypher(query)
    assert run_cypher(Server(), query, {}) == query


@pytest.mark.parametrize(
    "clauses",
    [
        "CALL { MATCH (a:Article) RETURN a AS drawn ORDER BY rand() LIMIT 1 }",
        "WITH COUNT { (a:Article) WHERE rand() < 0.5 } AS drawn",
        "OPTIONAL MATCH (a:Article) WHERE rand() < 0.5 WITH turn, count(a) AS drawn",
    ],
)
def test_a_subquery_draws_anew_for_each_row(wiki, clauses):
    assert len(wiki.cypher(f"UNWIND range(1, 100) AS turn {clauses} RETURN DISTINCT drawn")) > 1


def test_a_server_gets_syntax_that_is_newer_than_ours():
    assert run_cypher(Server(), "MATCH (a) FILTER a.b RETURN a", {}) == "MATCH (a) FILTER a.b RETURN a"


@pytest.mark.parametrize(
    "query",
    [
        "CREATE (:Article {iri: 'x'})",
        "MATCH (a:Article) SET a.title = 'x'",
        "match (a:Article) merge (b:Article {iri: 'x'}) return b",
        "MATCH (a) CALL (a) { DETACH DELETE a } RETURN 1",
        "MATCH (a) FILTER true DELETE a",
        "RETURN 1; STOP DATABASE neo4j",
        "STOP DATABASE neo4j",
        "EXPLAIN STOP DATABASE neo4j",
        "PROFILE TERMINATE TRANSACTIONS 'a'",
        "USE system STOP DATABASE neo4j",
        "WITH 1 AS x LOAD /* note */ CSV FROM 'file:///in.csv' AS line RETURN line",
        "LET x = 1 LOAD CSV FROM 'file:///in.csv' AS line RETURN line",
        r"WITH 'a\u0027 AS x LOAD CSV FROM 'file:///in.csv' AS line RETURN line //' AS y RETURN y",
        r"WITH 1 AS x // \u000a LOAD CSV FROM 'file:///in.csv' AS line" + "\nRETURN 1",
        "CALL dbms.listConfig()",
        "WITH 1 AS x CALL `apoc`.load.json('in.json') YIELD value RETURN value",
        "",
    ],
)
def test_no_engine_gets_a_query_that_does_more_than_read(query):
    with pytest.raises(kg.QueryError):
        run_cypher(Server(), query, {})


def test_unknown_names_act_as_in_neo4j_and_get_a_hint(wiki, command):
    query = "OPTIONAL MATCH (a:Artcle)-[:LINK_TO]->() RETURN a.titel AS title, {free: 1}.free AS n"
    with pytest.warns(UserWarning, match="Did you mean") as caught:
        assert wiki.cypher(query) == [{"title": None, "n": 1}]
    hints = [str(each.message) for each in caught]
    assert [hint.split()[-1] for hint in hints] == ["Article?", "LINKS_TO?", "title?"]
    assert command("cypher", query, "--kb", wiki.folder).stderr.splitlines() == hints


def test_text_stays_text_in_every_place(wiki):
    chance = random.Random(1)
    for _ in range(20):
        text = "".join(
            chance.choices(["'", '"', "\\", "`", "{0}", "$p0", "--", "/", "~", "\0", "é", ")"], k=6)
        )
        literal, name = (
            "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'",
            f"`{text.replace('`', '``')}`",
        )
        query = f"WITH [{{{name}: {literal}}}, 1][0] AS {name} RETURN {name}, {name}.{name} = $text AS same"
        assert wiki.cypher(query, text=text) == [{text: {text: text}, "same": True}]


def test_parameters_of_pythons_types_come_back_unchanged(wiki):
    moment = datetime.datetime(2020, 1, 2, 3, 4, 5, 6, datetime.UTC)
    values = [
        moment,
        moment.date(),
        moment.time(),
        datetime.timedelta(1, 2),
        [1, 2.0, None],
        {},
        [{"a": [None]}],
    ]
    for value in [*values, values]:
        assert wiki.cypher("RETURN $value AS value", value=value)["value"] == [value]
    assert wiki.cypher("RETURN $a[$i] AS n LIMIT $i", a=np.arange(3), i=np.int64(1))["n"] == [1]
    with pytest.raises(kg.QueryError, match="not a plain value"):
        wiki.cypher("RETURN $value", value=object())
