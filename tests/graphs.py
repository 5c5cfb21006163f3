"""Reads a whole property graph, for comparing sets."""

from kg.schema.graph import EDGES


def edges(wiki, name):
    return set(wiki.cypher(f"MATCH (a)-[:{name}]->(b) RETURN a.title AS a, b.title AS b").records())


def titles(wiki, label):
    return set(wiki.cypher(f"MATCH (n:{label}) RETURN n.title AS title")["title"])


def whole_graph(wiki):
    """Every node with its properties, and every edge by the IRIs of its ends."""
    nodes = {frozenset(node.items()) for node in wiki.cypher("MATCH (n) RETURN n")["n"]}
    return nodes, {
        (row.a, row.b, frozenset(row.e.items()))
        for edge in EDGES
        for row in wiki.cypher(f"MATCH (a)-[e:{edge.name}]->(b) RETURN a.iri AS a, b.iri AS b, e")
    }
