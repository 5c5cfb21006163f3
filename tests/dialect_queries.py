"""Queries as people write them for dbpedia.org, each with its rows on `TRIPLES`."""

TRIPLES = """
@prefix dbr: <http://dbpedia.org/resource/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix dbd: <http://dbpedia.org/datatype/> .
dbr:A dbo:name "Marie Curie"@en ; dbo:born "1867-11-07"^^xsd:date ; dbo:year "1867"^^xsd:gYear ;
    dbo:n 3 ; dbo:knows dbr:B, dbr:C ; dbo:budget "5.5E6"^^dbd:usDollar .
dbr:B dbo:name "Pierre Curie's café, New-York"@en ; dbo:born "1859-05-15"^^xsd:date ;
    dbo:year "1859"^^xsd:gYear ; dbo:n 4 ; dbo:knows dbr:C ; dbo:budget "100"^^dbd:usDollar .
dbr:C dbo:name "Oslo"@en ; dbo:n 7 ; dbo:service <http://dbpedia.org/resource/T._E._Lawrence> .
"""
A, B, C = (f"http://dbpedia.org/resource/{name}" for name in "ABC")
KNOWS, NAMED, BORN = "{ ?x dbo:knows ?y }", "?x dbo:name ?l", "?x dbo:born ?d"
SOME_BORN = "{ ?x dbo:n ?n OPTIONAL { ?x dbo:born ?d ; dbo:n ?m } }"
OF_A = "{ dbr:A dbo:name ?l ; dbo:born ?d ; dbo:budget ?b ; dbo:n ?n }"

AS_VIRTUOSO = {
    f"SELECT DISTINCT COUNT(?x) WHERE {KNOWS}": {"callret-0": [3]},
    f"SELECT COUNT(DISTINCT ?x AS ?x) {KNOWS}": {"callret-0": [2]},
    f"SELECT COUNT DISTINCT ?x {KNOWS}": {"callret-0": [2]},
    f"SELECT (COUNT(?x)) {KNOWS}": {"callret-0": [3]},
    f"SELECT ?x, COUNT(?y) AS ?n {KNOWS} ORDER BY DESC(?n)": {"x": [A, B], "n": [2, 1]},
    f"SELECT (COUNT(?y) AS ?y) ?x {KNOWS} ORDER BY ?y": {"y": [1, 2], "x": [B, A]},
    f"SELECT ?y {KNOWS} ORDER BY DESC(COUNT(DISTINCT(?x))) OFFSET 0 LIMIT 1": {"y": [C]},
    f"SELECT ?x COUNT(?y) {KNOWS} ORDER BY 2": {"x": [B, A], "callret-1": [1, 2]},
    f"SELECT ?x COUNT(?y) {KNOWS} ORDER BY DESC(2)": {"x": [A, B], "callret-1": [2, 1]},
    f"SELECT DISTINCT(?x) ?y {KNOWS} ORDER BY ?x, DESC(?y)": {"x": [A, A, B], "y": [C, B, C]},
    f"SELECT ?y {KNOWS} GROUP BY ?x ORDER BY ?y": {"y": [B, C, C]},
    f"SELECT ?x {{ {{ SELECT ?x COUNT(*) AS ?n {KNOWS} }} FILTER(?n > 1) }}": {"x": [A]},
    "SELECT ?n + 1 ?n * -2 AS ?z ?n ?n { dbr:A dbo:n ?n }": {
        "callret-0": [4],
        "z": [-6],
        "n": [3],
        "n__1": [3],
    },
    "SELECT MAX(?n)-MIN(?n) 'a'@en 1.5 { ?x dbo:n ?n }": {
        "callret-0": [4],
        "callret-1": ["a"],
        "callret-2": [1.5],
    },
    "SELECT (STR(?l) AS ?l) { dbr:C dbo:name ?l }": {"l": ["Oslo"]},
    "SELECT ?x { ?x dbo:knows ?y FILTER(?x = dbr:A AND (?y = dbr:B OR ?y = dbr:A)) }": {"x": [A]},
    f"SELECT ?x {{ {NAMED} FILTER(?l LIKE 'M%Cur_e') }}": {"x": [A]},
    f"SELECT ?x {{ {BORN} FILTER regex(?d, '^1867') }}": {"x": [A]},
    "SELECT ?x { ?x dbo:knows ?y FILTER regex(?y, 'B$') }": {"x": [A]},
    f"SELECT ?x {{ {BORN} FILTER(?d >= xsd:dateTime('1860-12-31T00:00:00Z')) }}": {"x": [A]},
    f"SELECT ?x {{ {BORN} FILTER('1860'^^xsd:gYear > ?d) }}": {"x": [B]},
    "SELECT xsd:date(?d) AS ?day { dbr:A dbo:year ?d }": {"day": ["1867-01-01"]},
    "SELECT ?x { ?x dbo:budget ?b FILTER(xsd:double(?b) >= 1e6) }": {"x": [A]},
    "SELECT CONCAT(?y, ' ', ?n) AS ?t { dbr:B dbo:knows ?y ; dbo:n ?n }": {"t": [f"{C} 4"]},
    "SELECT sql:group_concat(?y, '|') AS ?t { ?x dbo:knows ?y FILTER(?y = dbr:C) }": {"t": [f"{C}|{C}"]},
    "SELECT GROUP_CONCAT(DISTINCT ?y; SEPARATOR='|') AS ?t { dbr:B dbo:knows ?y }": {"t": [C]},
    "SELECT DISTINCT ?y { dbr:B dbo:knows{0,2} ?y } ORDER BY ?y": {"y": [B, C]},
    "SELECT ?y { dbr:A dbo:knows{2} ?y }": {"y": [C]},
    "SELECT ?x { ?x dbo:service dbr:T._E._Lawrence }": {"x": [C]},
    "SELECT bif:datediff('year', ?b, ?a) AS ?n { dbr:A dbo:born ?a . dbr:B dbo:born ?b }": {"n": [8]},
    "SELECT ROUND(bif:st_distance(bif:st_point(10, 60), bif:st_point(2, 48))) AS ?km {}": {"km": [1430]},
    "SELECT bif:upper(bif:substring('abcd', 2, 2)) AS ?t {}": {"t": ["BC"]},
    f"SELECT ?x {{ {NAMED} . ?l bif:contains 'curie' }} ORDER BY ?x": {"x": [A, B]},
    f"""SELECT ?x {{ {NAMED} FILTER(bif:contains(?l, "'Marie Curie' OR oslo")) }} ORDER BY ?x""": {
        "x": [A, C]
    },
    f"""SELECT ?x {{ {NAMED} . ?l <bif:contains> '"curi*" AND NOT pierre' . }}""": {"x": [A]},
    f"""SELECT ?x {{ {NAMED} . ?l bif:contains "'new york'" }}""": {"x": [B]},
    f"SELECT ?x {{ {NAMED} . ?l bif:contains 'urie' }}": {"x": []},
    f"SELECT SUM(?m) AS ?a AVG(?m) AS ?b MIN(?m) AS ?c MAX(DISTINCT ?m) AS ?e {SOME_BORN}": {
        "a": [7],
        "b": [3.5],
        "c": [3],
        "e": [4],
    },
    f"SELECT ?x SUM(?m * 2) AS ?a COUNT(?m * 2) AS ?b {SOME_BORN} ORDER BY ?x": {
        "x": [A, B, C],
        "a": [6, 8, None],
        "b": [1, 1, 0],
    },
    f"SELECT COUNT(DISTINCT ?m * 0) AS ?a {SOME_BORN}": {"a": [1]},
    "SELECT GROUP_CONCAT(?y; SEPARATOR=', ') AS ?t { ?x dbo:n ?n OPTIONAL { dbr:B dbo:knows ?x, ?y } }": {
        "t": [C]
    },
    f"SELECT YEAR(?d) AS ?y COUNT(*) AS ?n {{ {BORN} }} GROUP BY year(?d) HAVING(YEAR(?d) > 1860)": {
        "y": [1867],
        "n": [1],
    },
    f"SELECT xsd:integer(?b) AS ?i xsd:decimal(STR(?b)) AS ?e xsd:int(?n * 1.2) AS ?t {OF_A}": {
        "i": [5500000],
        "e": [5500000],
        "t": [3],
    },
    f"SELECT ?x {{ {BORN} FILTER(xsd:dateTime(STR(?d)) > xsd:dateTime('1860-01-01')) }}": {"x": [A]},
    f"SELECT ('1867-11-17'^^xsd:date - ?d) / 86400 AS ?days {OF_A}": {"days": [10]},
    f"SELECT ?x {{ {BORN} BIND('1900-01-01'^^xsd:date - ?d AS ?age) FILTER(?age / 31557600 > 35) }}": {
        "x": [B]
    },
    f"SELECT CONCAT(STR(?n), ' ', YEAR(?d)) AS ?t REPLACE(STR(dbr:A), dbr:, '') AS ?u {OF_A}": {
        "t": ["3 1867"],
        "u": ["A"],
    },
    f"SELECT ?x {{ {NAMED} FILTER regex(?l, 'marie'@en, 'i') }}": {"x": [A]},
    f"SELECT ?x {{ {NAMED} FILTER regex(?l, '^(?!marie|oslo)', 'i') }}": {"x": [B]},
    f"SELECT fn:substring-before(?l, ' ') AS ?t bif:replace(STR(?l), '.', 'x') AS ?u {OF_A}": {
        "t": ["Marie"],
        "u": ["Marie Curie"],
    },
    f"SELECT bif:left(STR(?d), 4) AS ?t bif:dateadd('month', 2, ?d) AS ?u bif:dayofweek(?d) AS ?v {OF_A}": {
        "t": ["1867"],
        "u": ["1868-01-07"],
        "v": [5],
    },
    "SELECT ?y { dbr:A dbo:knows ?y OPTION(TRANSITIVE, t_distinct, t_min(0)) } ORDER BY ?y": {"y": [A, B, C]},
    "SELECT ?y { dbr:A dbo:knows ?y OPTION(TRANSITIVE, t_min(2), t_max(2)) }": {"y": [C]},
    "SELECT STR(dbr:1990–91) AS ?t {}": {"t": ["http://dbpedia.org/resource/1990–91"]},
}

# Virtuoso compares these by their storage, has no such graph or prefix here, or is stricter.
OURS = {
    "SELECT ?x { ?x dbo:year ?year FILTER(?year < 1860) }": {"x": [B]},
    "SELECT ?x { ?x dbo:budget ?b FILTER(?b <= 1000) }": {"x": [B]},
    "SELECT ?x { ?x dbo:budget ?b FILTER(?b < '1e9'^^dbd:euro) }": {"x": []},
    "SELECT ?x FROM <http://dbpedia.org> { ?x dbpedia-owl:knows dbpedia:B }": {"x": [A]},
    "SELECT ?x { GRAPH <http://dbpedia.org> { ?x dbo:knows :B } }": {"x": [A]},
    "SELECT DISTINCT ?x { ?x (dbo:knows|dbo:service){3,} ?y }": {"x": [A]},
    "DEFINE sql:select-option 'order' SELECT ?x { ?x dbo:n 3 }": {"x": [A]},
    f"SELECT ?x (COUNT(?y) AS ?n) {KNOWS} GROUP BY ?x HAVING(?n > 1)": {"x": [A], "n": [2]},
    "SELECT ?x { VALUES ?x {1} }": {"x": [1]},
}
