"""Aggregates skip the rows in which their argument is unbound. By the standard, one such row spoils all."""

from __future__ import annotations

from kg.stores.rdf.ordering import UNBOUND
from kg.stores.rdf.rewriting import AGGREGATES, Rewriting

_ERROR = "1/0"


def rewrite(query: Rewriting, name: int, function: str, arguments: list[tuple[int, int]]) -> None:
    """Rewrite the call whose name stands at this place."""
    first, last = arguments[0]
    distinct = "DISTINCT " * (query.word(first) == "DISTINCT")
    first += bool(distinct)
    # Virtuoso reads a name here, and ignores it.
    if query.word(last - 1) == "AS":
        query.replace(last - 1, last)
    if first > last:
        return
    if function in ("MIN", "MAX"):
        query.wrap(first, last, "COALESCE(", f", {UNBOUND})")
    elif function == "GROUP_CONCAT":
        _join(query, name, distinct, [(first, last), *arguments[1:]])
    # A copy of a copy would double with each level.
    elif len(arguments) == 1 and not query.holds(first, last, "{", *AGGREGATES):
        value = query.text(first, last)
        is_variable = first == last or (query.end(first) == last == first + 2)
        count = f"COUNT({distinct}{value})" if is_variable else _count(value, distinct)
        total = f"SUM({distinct}COALESCE({value}, 0))"
        results = {
            "COUNT": count,
            "SUM": f"IF({count} > 0 || COUNT(*) = 0, {total}, {_ERROR})",
            "AVG": f"IF(COUNT(*) > 0, {total} / {count}, 0)",
        }
        if function in results:
            query.replace(name, query.end(name + 1), results[function])


def _count(expression: str, distinct: str) -> str:
    """The engine's own is unbound if the expression fails in any row, which the standard does not ask."""
    value = f"COALESCE({expression}, {UNBOUND})"
    failures = f"SUM(IF(sameTerm({value}, {UNBOUND}), 1, 0))"
    if distinct:
        return f"(COUNT(DISTINCT {value}) - IF({failures} > 0, 1, 0))"
    return f"(COUNT(*) - {failures})"


def _join(query: Rewriting, name: int, distinct: str, arguments: list[tuple[int, int]]) -> None:
    """Each value brings its own separator, so that one which is unbound leaves no trace."""
    (first, last), *others = arguments
    separator = others[0][0] if others else None
    if tuple(map(query.word, range(last - 3, last))) == (";", "SEPARATOR", "="):
        separator, last = last, last - 4
    if others[1:] or first > last or (separator and query.kind(separator) != "string"):
        return
    between = query.pieces[separator] if separator else "' '"
    value = f"COALESCE(CONCAT({between}, STR({query.text(first, last)})), '')"
    joined = f"SUBSTR(GROUP_CONCAT({distinct}{value}; SEPARATOR = ''), STRLEN({between}) + 1)"
    query.replace(name, query.end(name + 1), joined)
