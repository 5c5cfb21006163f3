"""What Virtuoso allows in a pattern: its graph's name, looser names, free text, and repeated steps."""

from __future__ import annotations

import re

from kg.stores.rdf.dialect.free_text import contains
from kg.stores.rdf.dialect.prefixes import declared_prefixes, missing_declarations
from kg.stores.rdf.rewriting import Rewriting

DBPEDIA_GRAPH = re.compile(r"<https?://(?:[a-z-]+\.)?dbpedia\.org/?>")
"""It names the graph that is our default one."""

_BOUNDS = re.compile(r"\{(?:(\d{1,9})|(\d{0,9}),(\d{0,9}))\}")
_MOST_STEPS = 32
_INNER_DOT = re.compile(r"(?<!\\)\.")
# Dashes and typographic quotes, which many titles have and no prefixed name may.
_PUNCTUATION = re.compile("[\u00d7\u00f7\u2010-\u203e]")
_ESCAPE = re.compile(r"\\([-_~.!$&'()*+,;=/?#@%])")
_TRANSITIVE = re.compile(r"TRANSITIVE(?:,(?:T_DISTINCT|T_NO_CYCLES|T_(?:MIN|MAX)\(\d{1,9}\)))*")
# These change how Virtuoso works, or ask for what the store does anyway.
_NEEDLESS_PRAGMA = re.compile(
    r"""SQL:(?:SELECT-OPTION|BIG-DATA-CONST|SIGNAL-VOID-VARIABLES) .+|SQL:DESCRIBE-MODE ["']CBD["']"""
)


def rewrite(query: Rewriting) -> None:
    _names(query)
    for place in query.own:
        word = query.word(place)
        if word in ("FROM", "GRAPH") and DBPEDIA_GRAPH.fullmatch(query.word(place + 1).lower()):
            query.replace(place, place + 1)
        elif word == "BIF:CONTAINS" and query.word(place + 1) not in ("(", ""):
            _free_text(query, place)
        elif word == "{" and query.end(place) - place in (2, 3, 4):
            _repeated_path(query, place)
        elif word == "OPTION":
            _transitive(query, place)
        elif word == "DEFINE":
            if not _NEEDLESS_PRAGMA.fullmatch(f"{query.word(place + 1)} {query.word(place + 2)}"):
                raise query.refusal(place, "this DEFINE", "Leave it out. The store infers nothing.")
            query.replace(place, place + 2)


def _names(query: Rewriting) -> None:
    prefixes = missing_declarations(query.tokens) | declared_prefixes(query.tokens)
    for place, token in enumerate(query.tokens):
        prefix, _, local = (token["name"] or "").partition(":")
        if prefix in prefixes and _PUNCTUATION.search(local) and "\\" not in _ESCAPE.sub("", local):
            query.pieces[place] = "<" + prefixes[prefix] + _ESCAPE.sub(r"\1", local) + ">"
        # Oxigraph ends a name at its second dot.
        elif local.count(".") + prefix.count(".") > 1 and prefix != "_":
            query.pieces[place] = prefix + ":" + _INNER_DOT.sub(r"\\.", local)


def _free_text(query: Rewriting, predicate: int) -> None:
    if query.kind(predicate - 1) != "variable" or query.word(predicate + 2) in (";", ","):
        advice = "Give it a triple of its own: ?text bif:contains 'word' ."
        raise query.refusal(predicate, "bif:contains in this place", advice)
    last = predicate + 1 + (query.kind(predicate + 2) == "language")
    condition = contains(query, query.pieces[predicate - 1], predicate + 1, last)
    query.replace(predicate - 1, last, f"FILTER {condition}")


def _repeated_path(query: Rewriting, brace: int) -> None:
    bounds = _BOUNDS.fullmatch("".join(map(query.word, range(brace, query.end(brace) + 1))))
    if not bounds:
        return
    first = next((start for start, end in query.closing.items() if end == brace - 1), brace - 1)
    is_path = query.kind(first) in ("name", "iri") or query.word(first) in ("(", "A")
    # A list of variables is that of VALUES.
    if not is_path or "variable" in map(query.kind, range(first, brace)):
        return
    least, most = bounds[1] or bounds[2] or "0", bounds[1] or bounds[3]
    query.replace(first, query.end(brace), _repeated(query, first, brace - 1, int(least), most))


def _transitive(query: Rewriting, option: int) -> None:
    """`?a p ?b OPTION(transitive, t_max(3))` is `?a p{1,3} ?b`."""
    end, predicate = query.end(option + 1), option - 2
    options = "".join(map(query.word, range(option + 2, end)))
    is_plain_triple = query.kind(predicate) in ("name", "iri") and (
        query.kind(predicate - 1) in ("name", "iri", "variable") or query.word(predicate - 1) == ";"
    )
    if not (is_plain_triple and _TRANSITIVE.fullmatch(options)):
        advice = "For `transitive`, write a path such as skos:broader+ or skos:broader{1,3}."
        raise query.refusal(option, "this OPTION", advice)
    bounds = dict(re.findall(r"T_(MIN|MAX)\((\d+)", options))
    query.pieces[predicate] = _repeated(
        query, predicate, predicate, int(bounds.get("MIN", 1)), bounds.get("MAX")
    )
    query.replace(option, end)


def _repeated(query: Rewriting, first: int, last: int, least: int, most: str | None) -> str:
    """`p{1,3}` is `p/p?/p?`."""
    if max(least, int(most or 0)) > _MOST_STEPS or query.holds(first, last, "{"):
        raise query.refusal(last + 1, "this path", f"Repeat a step up to {_MOST_STEPS} times, or use + or *.")
    step = query.text(first, last)
    if not most:
        return f"({'/'.join([step] * (least - 1) + [step + ('+' if least else '*')])})"
    return f"({'/'.join([step] * least + [f'{step}?'] * (int(most) - least))})"
