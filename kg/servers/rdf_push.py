"""Fills a server with the triples, through the Graph Store Protocol."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlsplit

import pyoxigraph

from kg import progress
from kg.errors import KgError
from kg.losses import refuse_loss
from kg.runtime import http
from kg.runtime.addresses import shown
from kg.servers.pushes import Pushes
from kg.servers.sparql import LOGIN, OUR_GRAPH, RDF_SYNTAXES, client_of, failure, with_parameters
from kg.stores.analytics.properties import add_views
from kg.stores.folder import Generation
from kg.stores.rdf.triples import all_n_quads, triple_queries
from kg.stores.tables import Tables, connect

_CHECKING_SECONDS = 30
# A server may index the whole graph before it answers.
_SILENT_SECONDS = 3600
_MEND = (
    "Give its address for the Graph Store Protocol, open to writes, such as Fuseki's /NAME/data or "
    "Virtuoso's /sparql-graph-crud-auth."
)


@dataclass(frozen=True)
class _Summary:
    """Equal for equal graphs, whatever the order of the triples and the labels of blank nodes."""

    triples: int = 0
    checksum: int = 0

    @classmethod
    def of(cls, quads: Iterable[pyoxigraph.Quad]) -> _Summary:
        triples = checksum = 0
        for quad in quads:
            text = str(quad)
            if "_:" in text:
                text = " ".join(
                    str(term) for term in quad.triple if not isinstance(term, pyoxigraph.BlankNode)
                )
            triples += 1
            checksum += zlib.crc32(text.encode())
        return cls(triples, checksum)


class _Triples:
    """As N-Triples, which can be sent again. With the length stated, no server takes a part for the whole."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._queries = list(triple_queries(tables))
        self._size = self.count = 0
        with progress.step("Measuring the triples"):
            for block in self._blocks():
                self._size += len(block)
                self.count += block.count(b"\n")

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[bytes]:
        with progress.step("Sending the triples", self._size) as advance:
            for block in self._blocks():
                yield block
                advance(len(block))

    def are(self, summary: _Summary) -> bool:
        syntax = pyoxigraph.RdfFormat.N_TRIPLES
        quads = (quad for block in self._blocks() for quad in pyoxigraph.parse(block, syntax, lenient=True))
        return summary.triples == self.count and summary == _Summary.of(quads)

    def _blocks(self) -> Iterator[bytes]:
        return map(bytes, all_n_quads(self._tables, self._queries))


class GraphStoreServer:
    """Raises a KgError unless the server answers, tells graphs apart and lets us write."""

    def __init__(self, url: str) -> None:
        self._url = LOGIN.checked(url)
        if any(pair.partition("=")[0] in ("graph", "default") for pair in urlsplit(url).query.split("&")):
            raise KgError(f"Leave the graph out of the address: a push replaces only <{OUR_GRAPH}>.")
        self._client = client_of(url, _CHECKING_SECONDS)
        self._check_rights()
        if (unfilled := self._read(f"{OUR_GRAPH}:none", most=1)) and unfilled.triples:
            raise KgError(
                f"{shown(url)} ignores the name of a graph, so a push would replace all that it holds. Give "
                "its address for the Graph Store Protocol, such as RDF4J's "
                "/repositories/NAME/rdf-graphs/service."
            )
        self._client.policy = http.RetryPolicy(_SILENT_SECONDS)

    def push(self, generation: Generation, force: bool, ranks: bool = False) -> int:
        """Replace our graph in one request, and return the number of triples."""
        pushes = Pushes(generation.folder)
        with connect(generation) as tables:
            if ranks:
                add_views(tables)
            triples = _Triples(tables)
            if not force:
                self._refuse_loss(pushes, triples)
            # A server that wants a fresh login says so here, and not once all is sent.
            self._check_rights()
            self._send("PUT", triples)
        # Servers respell literals, and Virtuoso shows only a part, so the mark is of what it now shows.
        pushes.add(self._mark(self._read(OUR_GRAPH)))
        return triples.count

    def _refuse_loss(self, pushes: Pushes, triples: _Triples) -> None:
        held = self._read(OUR_GRAPH)
        if held == _Summary() or self._mark(held) in pushes or (held and triples.are(held)):
            return
        graph = f"<{OUR_GRAPH}> at {shown(self._url)}"
        lost = (
            f"the triples in {graph}, which are not as this knowledge base pushed them"
            if held
            else f"any triples in {graph}, which this login cannot read"
        )
        refuse_loss("This push", [lost], force=False, instead="Another dataset would keep both.")

    def _mark(self, held: _Summary | None) -> str:
        """For a graph that cannot be read, all that is known is its place."""
        if held is None:
            return f"rdf {hashlib.sha256(shown(self._url).encode()).hexdigest()}"
        return f"rdf {held.triples} {held.checksum}"

    def _read(self, graph: str, most: int | None = None) -> _Summary | None:
        """What the server shows of a graph. Some logins may only write."""

        def read(reply: http.Reply) -> _Summary | None:
            if not (syntax := pyoxigraph.RdfFormat.from_media_type(http.media_type(reply))):
                return None if reply.raw.read(1) else _Summary()
            reply.raw.decode_content = True
            quads = pyoxigraph.parse(reply.raw, syntax, base_iri=self._url, lenient=True)
            return _Summary.of(islice(quads, most))

        address = with_parameters(self._url, {"graph": graph})
        try:
            with progress.step("Reading what the server holds"):
                return self._client.request(
                    address, read, headers=lambda: {"Accept": RDF_SYNTAXES}, follow=False
                )
        except SyntaxError:
            return None
        except http.HttpError as error:
            if isinstance(error, http.StatusError) and error.is_refusal:
                return _Summary() if error.is_missing else None
            raise failure(self._url, error, _MEND) from None

    def _check_rights(self) -> None:
        """To add no triples changes nothing, and needs the same rights as the push."""
        self._send("POST", b"\n")

    def _send(self, method: str, body: bytes | _Triples) -> None:
        try:
            self._client.request(
                with_parameters(self._url, {"graph": OUR_GRAPH}),
                lambda _: None,
                method=method,
                headers=lambda: {"Content-Type": "application/n-triples"},
                body=body,
                follow=False,
            )
        except http.HttpError as error:
            is_too_large = isinstance(error, http.StatusError) and error.status == 413
            mend = "Raise its limit on the size of a request." if is_too_large else _MEND
            raise failure(self._url, error, mend) from None
