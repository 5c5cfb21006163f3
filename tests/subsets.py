"""Compares a subset with the knowledge base that it was cut from."""

from mixed_sources import contents, write_sources

EDGES = ("links_to", "in_category", "uses_template", "same_as", "has_type", "fact")


def statements(wiki, table, subjects=None):
    tables = contents(wiki)
    nodes = [*tables["pages"], *tables["resources"]]
    return {
        (nodes[row["source"]]["iri"], row.get("predicate"), nodes[row["target"]]["iri"])
        for row in tables[table]
        if subjects is None or nodes[row["source"]]["iri"] in subjects
    }


def articles(wiki):
    return {row["title"]: row["iri"] for row in contents(wiki)["pages"] if row["label"] == "Article"}


def check_kept_pages(tmp_path, load, seed, endings):
    whole = load([path for path in write_sources(tmp_path, seed) if path.suffix in endings])
    with whole.subset(tmp_path / "subset", seeds=["P1", "p2"], stores=False) as subset:
        kept, names = articles(subset), {iri: title for title, iri in articles(whole).items()}
        linked = statements(whole, "links_to", {kept["P1"], kept["P2"]})
        assert set(kept) == {"P1", "P2"} | {names[target] for *_, target in linked if target in names}
        for table in EDGES:
            assert statements(subset, table, kept.values()) == statements(whole, table, kept.values()), table
        assert statements(subset, "links_to") == statements(whole, "links_to", kept.values())
        assert statements(subset, "subclass_of") == statements(whole, "subclass_of")
        assert [subset.page(title) for title in kept] == [whole.page(title) for title in kept]
        if ".nt" in endings:
            query = "SELECT ?page ?motto { ?page dbo:motto ?motto }"
            mottos = {row for row in whole.sparql(query).records() if row[0] in kept.values()}
            others = {row["iri"] for row in contents(whole)["resources"]}
            assert {row for row in subset.sparql(query).records() if row[0] not in others} == mottos
