"""A query that is given a better start keeps its answer."""

import random
from collections import Counter

import pyoxigraph
import pytest

from kg.stores.rdf.dialect import EXTENSIONS, for_the_engine

PREFIXES = {"": "urn:", "same": "urn:"}
NODES, TEXTS = [":a", ":b", ":c", ":d", "same:a", "<urn:b>"], ["'x'@en", '"x"@EN', "'y'@en"]
VARIABLES = ["?x", "?y", "?z"]
PATHS = [":p", ":q", "?r", ":p*", ":q+", ":p/:q*", "^:p/:q/:p+", "(:p|:q)*", ":p|:q*", ":q/(:p/:q)*", ":p?"]


def _is_rewritten(pattern):
    rewritten = str(for_the_engine(f"SELECT * {{ {pattern} }}"))
    return "LATERAL" in rewritten or "SELECT DISTINCT" in rewritten


@pytest.mark.parametrize(
    "pattern",
    [
        "?s dct:subject/skos:broader* dbc:Cats",
        "?s a dbo:Film ; dct:subject ?c . ?c skos:broader+ dbc:Cats OPTIONAL { ?s dbo:budget ?b }",
        "{ ?s a/rdfs:subClassOf* dbo:Place } UNION { ?s a dbo:Person }",
        "?s ?p ?o FILTER(?s = dbr:Oslo || dbr:Bergen = ?s)",
        "?s ?p ?o FILTER(isIRI(?o) && ?p IN (dbo:spouse, dbo:child))",
        "?s a dbo:City ; rdfs:label ?l FILTER(?l = 'Oslo'@en)",
        "?s rdfs:label ?l OPTIONAL { ?s dbo:abstract ?a } VALUES ?s { dbr:Oslo }",
        "GRAPH <http://dbpedia.org> { ?s ?p ?o FILTER(?s = dbr:Oslo) }",
    ],
)
def test_a_constant_that_would_come_last_is_the_start(pattern):
    assert _is_rewritten(pattern)


@pytest.mark.parametrize(
    "pattern",
    [
        "dbr:Tiger dct:subject/skos:broader* dbc:Animals",
        "?s rdfs:label 'Tiger'@en ; dct:subject/skos:broader* dbc:Animals",
        "?s dbo:birthPlace dbr:Oslo ; a ?class FILTER(?class = dbo:Person)",
        "?s dbo:spouse ?o FILTER EXISTS { ?o dct:subject/skos:broader* dbc:Poets }",
    ],
)
def test_a_better_start_is_left_alone(pattern):
    assert not _is_rewritten(pattern)


def _triples(chance):
    def objects():
        return ", ".join(
            chance.choices([*VARIABLES * 3, *NODES, *TEXTS[:1], "1"], k=chance.choice([1, 1, 2]))
        )

    said = " ; ".join(f"{chance.choice(PATHS)} {objects()}" for _ in range(chance.choice([1, 1, 2])))
    return f"{chance.choice([*VARIABLES * 4, ':a', '[]'])} {said}"


def _condition(chance):
    variable, one, other = chance.choice(VARIABLES), *chance.choices([*NODES, *TEXTS, "1.0"], k=2)
    forms = [f"{variable} = {one}", f"({one} = {variable})", f"{variable} IN ({one}, {other})"]
    return chance.choice([*forms * 3, f"{variable} != {one}", f"{variable} NOT IN ({one})", f"!({forms[0]})"])


def _group(chance, depth=0):
    def part():
        conditions = (
            _condition(chance) + chance.choice([" && ", " || "]) for _ in range(chance.randrange(2))
        )
        choices = [
            f"FILTER({''.join(conditions)}{_condition(chance)})",
            f"VALUES {chance.choice(VARIABLES)} {{ {' '.join(chance.choices([*NODES, 'UNDEF'], k=2))} }}",
            _triples(chance),
        ]
        if depth < 1 and chance.random() < 0.4:
            before = chance.choice(
                ["OPTIONAL", "MINUS", "FILTER NOT EXISTS", f"{_group(chance, 1)} UNION", ""]
            )
            return f"{before} {_group(chance, 1)}"
        return chance.choice(choices)

    return f"{{ {' . '.join([_triples(chance), *(part() for _ in range(chance.randrange(3)))])} }}"


def _answer(store, query, **options):
    solutions = store.query(query, prefixes=PREFIXES, **options)
    return solutions.variables, Counter(map(tuple, solutions))


@pytest.mark.parametrize("seed", range(4))
def test_random_queries_keep_their_answers(seed):
    chance, store, changed = random.Random(seed), pyoxigraph.Store(), 0
    facts = (
        f"{chance.choice(NODES[:3])} :{chance.choice('pq')} {chance.choice([*NODES, *TEXTS, '1'])}"
        for _ in range(14)
    )
    store.update(f"INSERT DATA {{ {' . '.join(facts)} }}", prefixes=PREFIXES)
    for _ in range(500):
        query = f"SELECT * {_group(chance)}"
        rewritten, expected = str(for_the_engine(query)), _answer(store, query)
        assert _answer(store, rewritten, **EXTENSIONS) == expected, query
        changed += rewritten != query and bool(expected[1])
    assert changed > 20
