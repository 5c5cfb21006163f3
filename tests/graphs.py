"""Reads a whole property graph, for comparing sets."""


def edges(wiki, name):
    return set(wiki.cypher(f"MATCH (a)-[:{name}]->(b) RETURN a.title AS a, b.title AS b").records())


def titles(wiki, label):
    return set(wiki.cypher(f"MATCH (n:{label}) RETURN n.title AS title")["title"])


def hashable(node):
    return frozenset((key, tuple(value) if isinstance(value, list) else value) for key, value in node.items())


def whole_graph(wiki):
    """Every node with its properties, and every edge by the IRIs of its ends."""
    nodes = set(map(hashable, wiki.cypher("MATCH (n) RETURN n")["n"]))
    return nodes, {
        (row.a, row.b, frozenset(row.e.items()))
        for row in wiki.cypher("MATCH (a)-[e]->(b) RETURN a.iri AS a, b.iri AS b, e")
    }
