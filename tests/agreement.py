"""Counts the same things in the tables, in Cypher and in SPARQL."""

import pyarrow.parquet as pq

from kg.stores.folder import Folder

NODES = {
    "articles": ("Article", "?x a kg:Article"),
    "redirects": ("Redirect", "?x a kg:Redirect"),
    "categories": ("Category", "?x a skos:Concept"),
    "templates": ("Template", "?x a kg:Template"),
    "red_links": (
        "RedLink",
        "{ SELECT DISTINCT ?x { { ?y dbo:wikiPageWikiLink ?x } UNION { ?y dbo:wikiPageRedirects ?x } } }"
        " MINUS { ?x a kg:Article }",
    ),
}
EDGES = {
    "links": ("LINKS_TO", "?x dbo:wikiPageWikiLink ?y"),
    "category_memberships": ("IN_CATEGORY", "?x dct:subject ?y"),
    "subcategory_links": ("SUBCATEGORY_OF", "?x skos:broader ?y"),
    "template_uses": ("USES_TEMPLATE", "?y a kg:Template . ?x ?p ?y FILTER STRENDS(STR(?p), 'UsesTemplate')"),
    "language_links": ("SAME_AS", "?x owl:sameAs ?y"),
}


def assert_counts_agree(wiki):
    folder = Folder(wiki.folder)
    tables = folder.tables(folder.manifest().generation)
    labels = pq.read_table(tables / "pages.parquet")["label"].to_pylist()
    for name, (kind, pattern) in (NODES | EDGES).items():
        is_node = name in NODES
        counts = {
            "info": wiki.info()[name],
            "tables": labels.count(kind)
            if is_node
            else pq.read_metadata(tables / f"{kind.lower()}.parquet").num_rows,
            "cypher": wiki.cypher(
                f"MATCH {f'(:{kind})' if is_node else f'()-[:{kind}]->()'} RETURN count(*) AS n"
            )[0].n,
            "sparql": wiki.sparql(f"SELECT (COUNT(*) AS ?n) {{ {pattern} }}")[0].n,
        }
        assert len(set(counts.values())) == 1, (name, counts)
