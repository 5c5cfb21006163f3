"""What Virtuoso allows in a pattern: its graph's name, free text, and paths of a bounded length."""

from __future__ import annotations

import re

from kg.stores.rdf.dialect.free_text import contains
from kg.stores.rdf.rewriting import Rewriting

DBPEDIA_GRAPH = re.compile(r"<https?://(?:[a-z-]+\.)?dbpedia\.org/?>")
"""It names the graph that is our default one."""

_BOUNDS = re.compile(r"\{(?:(\d{1,9})|(\d{0,9}),(\d{0,9}))\}")
_MOST_STEPS = 32
_INNER_DOT = re.compile(r"(?<!\\)\.")


def rewrite(query: Rewriting) -> None:
    for place, token in enumerate(query.tokens):
        # Oxigraph ends a name at its second dot.
        if token["name"] and token[0].count(".") > 1 and not token[0].startswith("_:"):
            prefix, _, local = token[0].partition(":")
            query.pieces[place] = prefix + ":" + _INNER_DOT.sub(r"\\.", local)
    for place in query.own:
        word = query.word(place)
        if word in ("FROM", "GRAPH") and DBPEDIA_GRAPH.fullmatch(query.word(place + 1).lower()):
            query.replace(place, place + 1)
        elif word == "BIF:CONTAINS" and query.word(place + 1) not in ("(", ""):
            _free_text(query, place)
        elif word == "{" and query.end(place) - place in (2, 3, 4):
            _repeated_path(query, place)
        elif word == "OPTION":
            advice = "For `transitive`, write a path such as skos:broader+ or skos:broader{1,3}."
            raise query.refusal(place, "Virtuoso's OPTION", advice)
        elif word == "DEFINE":
            raise query.refusal(place, "Virtuoso's DEFINE", "Leave it out. The store infers nothing.")


def _free_text(query: Rewriting, predicate: int) -> None:
    if query.kind(predicate - 1) != "variable" or query.word(predicate + 2) in (";", ","):
        advice = "Give it a triple of its own: ?text bif:contains 'word' ."
        raise query.refusal(predicate, "bif:contains in this place", advice)
    last = predicate + 1 + (query.kind(predicate + 2) == "language")
    condition = contains(query, query.pieces[predicate - 1], predicate + 1, last)
    query.replace(predicate - 1, last, f"FILTER {condition}")


def _repeated_path(query: Rewriting, brace: int) -> None:
    """`p{1,3}` is `p/p?/p?`."""
    bounds = _BOUNDS.fullmatch("".join(map(query.word, range(brace, query.end(brace) + 1))))
    if not bounds:
        return
    first = next((start for start, end in query.closing.items() if end == brace - 1), brace - 1)
    is_path = query.kind(first) in ("name", "iri") or query.word(first) in ("(", "A")
    # A list of variables is that of VALUES.
    if not is_path or "variable" in map(query.kind, range(first, brace)):
        return
    least, most = int(bounds[1] or bounds[2] or 0), bounds[1] or bounds[3]
    step = query.text(first, brace - 1)
    if max(least, int(most or 0)) > _MOST_STEPS or "{" in map(query.word, range(first, brace)):
        raise query.refusal(brace, "this path", f"Repeat a step up to {_MOST_STEPS} times, or use + or *.")
    optional = [f"{step}?"] * (int(most) - least) if most else [f"{step}*"]
    query.replace(first, query.end(brace), f"({'/'.join([step] * least + optional)})")
