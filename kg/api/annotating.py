"""Links the mentions in texts to pages."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, get_args

from kg.api.dictionary import Naming
from kg.errors import KgError
from kg.rows import Rows

if TYPE_CHECKING:
    from kg.algorithms.linking.chunking import NounPhrases
    from kg.algorithms.linking.linker import Linker
    from kg.algorithms.linking.ranking import Method
    from kg.rows.documents import Inputs

MethodName = Literal["wikifier", "grounder", "commonest"]

_opening = threading.RLock()


class Annotating(Naming):
    def annotate(
        self,
        documents: Inputs,
        *,
        method: MethodName = "wikifier",
        threshold: float | None = None,
        chunker: bool = False,
        red_links: bool = True,
        candidates: int = 0,
        scheduler: str | None = None,
    ) -> Rows:
        """A row for each mention: `document`, `start`, `end`, `text`, `title`, `confidence` and `red_link`.

        A document is a text, a `Path`, or `{"text": ..., "mentions": [[start, end], ...]}` in code points.
        Rows below `threshold` are left out: by default, the method's own for found mentions and none for
        given ones. With `chunker`, mentions are found only in spaCy's noun phrases. `candidates` adds
        that many of each mention's pages, best first. With a Dask `scheduler`, its workers do the linking.
        """
        import pyarrow as pa

        from kg.rows.documents import read_documents

        read = read_documents(documents)
        linker = self.linker(
            method=method,
            threshold=threshold,
            chunker=chunker,
            red_links=red_links,
            candidates=candidates,
            scheduler=scheduler,
        )
        tables = [linker.rows(links) for links in linker.stream(read)]
        return Rows.from_arrow(pa.concat_tables(tables) if tables else linker.rows(linker.link([])))

    def linker(
        self,
        *,
        method: MethodName = "wikifier",
        threshold: float | None = None,
        chunker: bool = False,
        red_links: bool = True,
        candidates: int = 0,
        scheduler: str | None = None,
    ) -> Linker:
        """What `annotate` runs. Its `stream(documents)` yields the links of a few documents at a time."""
        from kg.algorithms.linking.linker import Linker

        if method not in get_args(MethodName):
            raise KgError(f"There is no method {method!r}. Use {', '.join(get_args(MethodName))}.")
        if threshold is not None and not 0 <= threshold <= 1:
            raise KgError(f"The threshold is a confidence from 0 to 1, not {threshold}.")
        if candidates < 0:
            raise KgError(f"The number of candidates must be 0 or more, not {candidates}.")
        phrases = self._once(("chunker", self.lang), _open_chunker) if chunker else None
        ranks = self._once(("method", method), self._open_method)
        settings = self._catalog, self._dictionary, ranks, phrases, threshold, red_links, candidates
        if scheduler is None:
            return Linker(*settings)
        from kg.api.cluster_linking import ClusterLinker

        options = {"threshold": threshold, "red_links": red_links, "candidates": candidates}
        return ClusterLinker(
            *settings, scheduler, self._generation, options | {"method": method, "chunker": chunker}
        )

    def _once(self, key: tuple[str, str], open_named: Callable[[str], Any]) -> Any:
        if key not in self._for_linking:
            with _opening:
                if key not in self._for_linking:
                    self._for_linking[key] = open_named(key[1])
        return self._for_linking[key]

    @cached_property
    def _for_linking(self) -> dict[tuple[str, str], Any]:
        self._resources.callback(vars(self).pop, "_for_linking", None)
        return vars(self).setdefault("_for_linking", {})

    def _open_method(self, name: str) -> Method:
        from kg.algorithms.linking.commonest import Commonest

        return Commonest(self._dictionary)


def _open_chunker(lang: str) -> NounPhrases:
    from kg.algorithms.linking.chunking import NounPhrases

    return NounPhrases(lang)
