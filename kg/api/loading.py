"""Makes or extends a knowledge base."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from kg import progress
from kg.api.building import derived_named
from kg.api.opened import PathLike, folder_at
from kg.api.wiki import Wiki
from kg.errors import KgError
from kg.loaders.inputs import find_inputs
from kg.loaders.load import load_inputs
from kg.stores.folder import Generation
from kg.stores.machine import cores, in_parallel


def load(
    *sources: PathLike | Iterable[PathLike],
    kb: PathLike | None = None,
    lang: str | None = None,
    stores: bool = True,
    replace: bool = False,
    workers: int | None = None,
) -> Wiki:
    """Add files, or folders of them, to the knowledge base in `kb`, and open it.

    `lang` is the language of files that do not state theirs. Without `stores`, the Cypher and SPARQL stores
    are left until a query needs them. `replace` drops the earlier sources of the wikis being loaded.
    """
    if workers is not None and workers < 1:
        raise KgError(f"A load needs at least one worker, not {workers}.")
    workers = workers or cores()
    paths = [
        Path(path).expanduser()
        for source in sources
        for path in ([source] if isinstance(source, str | os.PathLike) else source)
    ]
    derive = partial(_derive, names=["rdf", "graph", "links"] if stores else ["links"], workers=workers)
    load_inputs(find_inputs(paths, lang), folder_at(kb), replace=replace, workers=workers, derive=derive)
    return Wiki(kb)


def _derive(generation: Generation, names: list[str], workers: int) -> None:
    with in_parallel(min(workers, 2), waiting=len(names)) as run:
        for derived in map(derived_named, names):
            if derived.name != "links" and (objection := derived.objection(generation)):
                progress.say(objection)
            else:
                run(derived.build, generation)
