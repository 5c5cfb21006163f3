"""Runs SPARQL on Oxigraph. It can crash, so this belongs in a worker process."""

from __future__ import annotations

import re
from itertools import islice, pairwise
from typing import Any

import pyoxigraph

from kg.errors import QueryError, SparqlSyntaxError, suggestion
from kg.position import offset_of, position
from kg.rows import Rows
from kg.stores.rdf.dialect import EXTENSIONS, for_the_engine
from kg.stores.rdf.dialect.prefixes import missing_declarations, undeclared_prefixes
from kg.stores.rdf.dialect.projections import column_name
from kg.stores.rdf.rewriting import Rewriting
from kg.stores.rdf.sparql_tokens import READING_WORDS, Token
from kg.stores.rdf.values import plain_rows

Results = pyoxigraph.QuerySolutions | pyoxigraph.QueryBoolean | pyoxigraph.QueryTriples

# The engine needs no space between keywords.
_BEFORE_ADDRESS = re.compile(r"\w*(?:SERVICE|SILENT)", re.IGNORECASE)
_PARSER_POSITION = re.compile(r"error at (\d+):(\d+): (.*)", re.DOTALL)


class RdfEngine:
    """Without a folder, the store is empty. `run` cuts a result after `most_rows`."""

    def __init__(self, folder: str | None = None, most_rows: int | None = None) -> None:
        self._store = pyoxigraph.Store.read_only(folder) if folder else pyoxigraph.Store()
        self._most_rows = most_rows

    def results(self, query: str, **options: Any) -> Results:
        """The engine's own results, which are worked out as they are read."""
        rewritten = for_the_engine(query)
        _refuse_unnamed_services(rewritten.tokens)
        prefixes = missing_declarations(rewritten.tokens) | options.pop("prefixes", {})
        try:
            return self._store.query(str(rewritten), prefixes=prefixes, **options, **EXTENSIONS)
        except SyntaxError as error:
            raise syntax_error(rewritten, error) from None

    def run(self, query: str) -> Rows:
        """The solutions of a SELECT, the triples of a CONSTRUCT or DESCRIBE, or the answer to an ASK."""
        try:
            result = self.results(query)
            if isinstance(result, pyoxigraph.QueryBoolean):
                return Rows({"answer": [bool(result)]})
            names = ["subject", "predicate", "object"]
            if isinstance(result, pyoxigraph.QuerySolutions):
                names = [column_name(variable.value) for variable in result.variables]
            return plain_rows(names, islice(result, self._most_rows))
        except (RuntimeError, OSError) as error:
            raise QueryError(f"The query failed: {error}") from None

    def portable_results(self, query: str, options: dict[str, Any]) -> list[pyoxigraph.Triple] | bytes:
        """The triples, or any other result in the standard's JSON."""
        results = self.results(query, **options)
        if isinstance(results, pyoxigraph.QueryTriples):
            return list(results)
        return results.serialize(format=pyoxigraph.QueryResultsFormat.JSON) or b""

    def close(self) -> None:
        del self._store


def syntax_error(query: Rewriting, error: SyntaxError) -> SparqlSyntaxError:
    """The parser's complaint about the rewritten query, at its place in the written one."""
    for name, iri in undeclared_prefixes(query.tokens).items():
        if iri is None:
            return SparqlSyntaxError(
                f"The prefix {name}: is not defined. Start with PREFIX {name}: <its IRI>."
            )
    if misspelt := misspelling(query):
        return misspelt
    if not (found := _PARSER_POSITION.match(str(error))):
        return SparqlSyntaxError(f"SPARQL syntax error: {error}")
    offset = query.written_offset(offset_of(str(query), int(found[1]), int(found[2])))
    return SparqlSyntaxError(f"SPARQL syntax error {position(query.query, offset)}\n{found[3][:200]}")


def misspelling(query: Rewriting) -> SparqlSyntaxError | None:
    """The parser would point past the word, and expect something unrelated."""
    known = [*READING_WORDS, "SERVICE", "SILENT"]
    for token in query.tokens:
        word = (token["word"] or "").upper()
        is_unknown = word.isalpha() and word not in known and "SERVICE" not in word
        if is_unknown and (near := suggestion(word, known)):
            place = position(query.query, token.start())
            return SparqlSyntaxError(f"SPARQL has no keyword {token[0][:60]} {place}\n{near}")
    return None


def _refuse_unnamed_services(tokens: list[Token]) -> None:
    """An address that comes from the data is anyone's, and could carry other data with it."""
    for word, address in pairwise(tokens):
        if address["variable"] and _BEFORE_ADDRESS.fullmatch(word[0]):
            raise QueryError(
                f"SERVICE calls only a server that the query names. Write its IRI for {address[0]}."
            )
