"""Every command, with its Python call and its route where it has them."""

from collections import deque
from functools import partial
from pathlib import Path

from benchmarks.everything.case import EXAMPLE, Budget, Case

TIMED_ELSEWHERE = {
    "load": "load, scaling",
    "build": "scaling",
    "neo4j up": "neo4j_server",
    "neo4j push": "neo4j_server",
    "neo4j status": "needs the server",
    "neo4j down": "needs the server",
    "rdf push": "needs the server",
}

CYPHER = "MATCH (a:Article)-[:LINKS_TO]->(b) WHERE a.title = 'Tiger' RETURN b.title"
SPARQL = "SELECT ?b WHERE { dbr:Tiger dbo:wikiPageWikiLink ?b }"
SERVE = Case("serve", budget=Budget.JOB, label="serve, until it answers", is_command=False)

_job = partial(Case, budget=Budget.JOB)
_whole = partial(Case, budget=Budget.WHOLE_WIKI, is_fixed=False, largest=1)
_on_example = partial(Case, budget=Budget.WHOLE_WIKI, is_fixed=False, largest=EXAMPLE, writes=True)


def _related(line, *subjects, label=None, **options):
    asked = "&".join(
        f"{name}={value}" for name, value in [*zip("ab", subjects, strict=False), *options.items()]
    )
    return Case(
        f"related {line}",
        lambda wiki, given: wiki.related(*map(given.fill, subjects), **options),
        f"/api/related?{asked}",
        label=label,
    )


def _search(text, *, complete=False):
    return Case(
        f"search '{text}'{' --complete' * complete}",
        lambda wiki, _: wiki.search(text, complete=complete),
        f"/api/{'complete' if complete else 'search'}?text={text}",
    )


def _passages(text):
    return Case(
        f"search --passages '{text}'",
        lambda wiki, _: wiki.search(text, passages=True),
        f"/api/search?passages=true&text={text}",
    )


def _query(name, *, budget=Budget.LOOK_UP, is_fixed=True, **params):
    return Case(
        " ".join(["query", name, *(f"--param {key}={value}" for key, value in params.items())]),
        lambda wiki, _: wiki.query(name, **params),
        f"/api/queries/{name}",
        {"params": params},
        budget,
        f"query {name}",
        is_fixed=is_fixed,
    )


def _cypher(label, query):
    return Case(
        f'cypher "{query}"',
        lambda wiki, _: wiki.cypher(query),
        "/api/cypher",
        {"query": query},
        label=f"cypher, {label}",
    )


def _view(label, call, route):
    return Case("", call, route, label=label, is_command=False)


_PAGES = [
    Case("--help", largest=EXAMPLE),
    Case("info", lambda wiki, _: wiki.info(), "/api/info"),
    Case("page {any}", lambda wiki, given: wiki.page(given.any), "/api/page?title={any}"),
    Case(
        "page {any} --section 0",
        lambda wiki, given: wiki.page(given.any, section="0"),
        "/api/page?title={any}&section=0",
    ),
    Case("page Tigerr", lambda wiki, _: wiki.page("Tigerr"), "/api/page?title=Tigerr", refusal="has no page"),
    Case("statements Oslo", lambda wiki, _: wiki.statements("Oslo"), largest=EXAMPLE),
    Case("types Oslo", lambda wiki, _: wiki.types("Oslo")),
    Case("roles 'Marie Curie'", lambda wiki, _: wiki.roles("Marie Curie")),
    _job(
        "facts rank --about Tiger", lambda wiki, _: wiki.facts.rank(about="Tiger"), "/api/facts?about=Tiger"
    ),
    Case(
        "categories tree --depth 1",
        lambda wiki, _: wiki.categories.tree(depth=1),
        "/api/categories/tree?depth=1",
        is_fixed=False,
    ),
    _job("categories tree", lambda wiki, _: wiki.categories.tree(), is_fixed=False),
    Case(
        "categories members {huge}",
        lambda wiki, given: wiki.categories.members(given.huge),
        "/api/categories/members?category={huge}",
        is_fixed=False,
    ),
    Case(
        "categories of Tiger", lambda wiki, _: wiki.categories.of("Tiger"), "/api/categories/of?title=Tiger"
    ),
    Case("path Tiger Oslo", lambda wiki, _: wiki.path("Tiger", "Oslo"), "/api/path?a=Tiger&b=Oslo"),
    Case("path {hub} Tiger", lambda wiki, given: wiki.path(given.hub, "Tiger"), "/api/path?a={hub}&b=Tiger"),
    _view(
        "neighbourhood of {hub}",
        lambda wiki, given: wiki.neighbourhood(given.hub),
        "/api/neighbourhood?title={hub}",
    ),
    Case("rank", lambda wiki, _: wiki.rank(), "/api/rank"),
    _job("rank --seed Tiger", lambda wiki, _: wiki.rank(seed="Tiger"), "/api/rank?seed=Tiger"),
    _whole("rank --method hub", lambda wiki, _: wiki.rank(method="hub")),
    _whole("rank --method betweenness", lambda wiki, _: wiki.rank(method="betweenness")),
    Case("communities --limit 20", lambda wiki, _: wiki.communities(limit=20), "/api/communities?limit=20"),
    _view("community_map", lambda wiki, _: wiki.community_map(), "/api/community-map"),
    Case("changes --limit 100", lambda wiki, _: wiki.changes(limit=100), "/api/changes?limit=100"),
    _view("most_linked", lambda wiki, _: wiki.most_linked(), "/api/most-linked"),
    _view("link_summary", lambda wiki, _: wiki.link_summary("Tiger"), "/api/link-summary?title=Tiger"),
    _view("classes", lambda wiki, given: wiki.classes(given.any), "/api/classes?title={any}"),
    _view("class_tree", lambda wiki, _: wiki.class_tree(), "/api/class-tree"),
    _view("subcategories", lambda wiki, _: wiki.subcategories(), "/api/subcategories"),
]

_QUERIES = [
    Case(
        "cypher {cypher}",
        lambda wiki, _: wiki.cypher(CYPHER),
        "/api/cypher",
        {"query": "{cypher}"},
        label="cypher, Tiger's links",
    ),
    _cypher("by title", "MATCH (a:Article) WHERE a.title = 'Tiger' RETURN a"),
    _cypher("by IRI", "MATCH (a) WHERE a.iri = 'http://dbpedia.org/resource/Tiger' RETURN a.title"),
    _cypher("incoming links", "MATCH (a:Article)<-[:LINKS_TO]-() WHERE a.title = 'Tiger' RETURN count(*)"),
    Case(
        "sparql {sparql}",
        lambda wiki, _: wiki.sparql(SPARQL),
        "/api/sparql",
        {"query": "{sparql}"},
        label="sparql, Tiger's links",
    ),
    _query("links", title="Tiger"),
    _query("backlinks", title="Tiger", is_fixed=False),
    _query("describe", title="Tiger"),
    _query("most-linked", budget=Budget.WHOLE_WIKI, is_fixed=False),
]

_WORDS = [
    _search("largest cat stripes"),
    _search("the"),
    _search("one of the first"),
    _passages("When did the Balinese tiger become extinct"),
    _passages("one of the first"),
    _search("tigr", complete=True),
    _search("s", complete=True),
    Case("senses mercury", lambda wiki, _: wiki.senses("mercury"), "/api/senses?text=mercury"),
    Case(
        "names {hub} --limit 20",
        lambda wiki, given: wiki.names(given.hub, limit=20),
        "/api/names?title={hub}&limit=20",
    ),
    Case(
        "translate tiger --to fr",
        lambda wiki, _: wiki.translate("tiger", "fr"),
        "/api/translate?text=tiger&to=fr",
    ),
    Case("explain tiger", lambda wiki, _: wiki.explain("tiger"), "/api/explain?text=tiger"),
    Case("explain time", lambda wiki, _: wiki.explain("time"), "/api/explain?text=time"),
]

_RELATEDNESS = [
    _related("Tiger Lion", "Tiger", "Lion"),
    _related("Tiger {hub}", "Tiger", "{hub}"),
    _related("Tiger", "Tiger"),
    _related("{hub}", "{hub}"),
    _related("--words tiger cat", "tiger", "cat", words=True),
    _related("--words time world", "time", "world", words=True),
    _related("Tiger Lion --measure esa", "Tiger", "Lion", measure="esa"),
    _related("Tiger --measure combined", "Tiger", measure="combined"),
    Case("related Tiger Lion --why", lambda wiki, _: wiki.why("Tiger", "Lion"), "/api/why?a=Tiger&b=Lion"),
    _job(
        "related --pairs {pairs} --format csv",
        lambda wiki, given: wiki.related(pairs=given.pairs),
        label="related --pairs, 100,000",
    ),
]

_DOCUMENTS = [
    _job(
        "annotate {story}",
        lambda wiki, given: wiki.annotate(given.text),
        "/api/annotate",
        {"text": "{text}"},
        label="annotate, 1,000 words",
    ),
    _job(
        "annotate {story} --keywords",
        lambda wiki, given: wiki.annotate(given.text, keywords=True),
        label="annotate --keywords",
    ),
    _job(
        "terms {story} --topic Tiger",
        lambda wiki, given: wiki.terms([given.text], topic="Tiger"),
        "/api/terms",
        {"text": "{text}", "topic": "Tiger"},
        label="terms, 1,000 words",
    ),
    _job("domain Tiger", lambda wiki, _: wiki.domain("Tiger")),
    _job(
        "tagger tag {story}", lambda wiki, given: wiki.tagger.tag(given.text), label="tagger tag, 1,000 words"
    ),
    _job("match {table}", lambda wiki, given: wiki.match(Path(given.table)), label="match, 50 rows"),
    _job(
        "ontology map {ontology} --no-store",
        lambda wiki, given: wiki.ontology.map(given.ontology, store=False),
        label="ontology map",
    ),
]

_WHOLE_WIKI = [
    _whole("check", largest=None),
    _whole("", lambda wiki, _: deque(wiki.pages(), 0), label="pages, the stream", is_command=False),
    _whole("roles"),
    _whole("subset {out} --category {huge} --depth 0 --no-stores", label="subset"),
    *(_whole(f"export {{out}}.{ending}", label=f"export .{ending}") for ending in ("nt", "parquet", "jsonl")),
    _whole("rdf export {out}", label="rdf export"),
    _whole("export {out}.jsonl --passages", label="export --passages"),
    _whole("dictionary export {out}.parquet", label="dictionary export"),
    _whole("translations export {out}.tsv --to fr", label="translations export"),
    *(_on_example(f"export {{out}}.{ending}", label=f"export .{ending}") for ending in ("ttl", "graphml")),
    _on_example("neo4j export {out} && neo4j style", label="neo4j export, style"),
    _on_example("demo --kb {out}", label="demo"),
    _on_example("enrich-dbpedia"),
    _on_example("dictionary add {web_links} && dictionary clear", label="dictionary add, clear"),
    _on_example(
        "translations sample --to fr && translations train {translations} --to fr"
        " && translations forget --to fr",
        label="translations sample, train, forget",
    ),
    _on_example(
        "tagger train {conll} --name news && tagger adapt --from news --name both && tagger list",
        label="tagger train, adapt, list",
    ),
    _on_example(
        "ontology map {ontology} && ontology duplicates energy && ontology missing energy && ontology list"
        " && ontology remove energy",
        label="ontology, stored",
    ),
]

_TASKS = (
    "add Release, add Count --parent 1 --run search --arg text=tiger, list, show 1, "
    "edit 1 --priority high, comment 1 Soon, "
    "operations, run 2, reopen 2, done 2, share 1 bob, unshare 1 bob, broadcast 1, assign 1 bob, "
    "decline 1 Away --as bob, assign 1 bob, accept 1 --as bob, fill translations --to fr --limit 2, "
    "confirm 3, reject 4, breakdowns save 1 release, breakdowns list, breakdowns use release, "
    "breakdowns share release --with bob, breakdowns remove release, remove 1"
)
_EVALUATIONS = (
    "relatedness {gold}/wordsim353.tsv --words, translation {translations} --to fr, tagger {conll}, "
    "ranges {gold}/infobox-ranges.tsv, classes {gold}/infobox-classes.tsv, roles {gold}/infobox-classes.tsv, "
    "ontology {gold}/envo.tar.xz, "
    "keywords {labels}/energy-texts.jsonl --ontology {ontology}, "
    "match {gold}/t2d.tar.xz, terms {review} --topic Tiger, facts {ratings}"
)


def _family(group, lines):
    return " && ".join(f"{group} {line}" for line in lines.split(", "))


_PEOPLE = [
    Case(
        "tasks add Review",
        lambda wiki, _: wiki.tasks.add("Review"),
        "/api/tasks",
        {"text": "Review"},
        writes=True,
    ),
    _on_example(_family("tasks", _TASKS), label="tasks, the slowest", budget=Budget.JOB),
    _on_example(_family("tokens", "add ann, list, revoke ann"), label="tokens", budget=Budget.LOOK_UP),
    _on_example(_family("evaluate", _EVALUATIONS), label="evaluate, the slowest"),
    _on_example(
        "evaluate hold-out {dump} {out}-rest.xml {out}.xml && load {out}-rest.xml --replace --no-stores && "
        + _family("evaluate", "disambiguation {out}.xml, linking {out}.xml, grounder {out}.xml"),
        label="evaluate on held-out articles",
    ),
    _job("mcp", label="mcp, start and end", largest=EXAMPLE),
    SERVE,
]

CASES = {
    case.name: case
    for case in [*_PAGES, *_QUERIES, *_WORDS, *_RELATEDNESS, *_DOCUMENTS, *_WHOLE_WIKI, *_PEOPLE]
}
