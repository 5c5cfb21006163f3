"""Makes or extends a knowledge base."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kg import progress
from kg.api.building import MemoryOptions, StoreOptions, prepare
from kg.api.servers import check_servers, pushed
from kg.knowledge_base import KnowledgeBase, PathLike, folder_at
from kg.loaders.downloads.options import DownloadOptions
from kg.options import option
from kg.runtime.cluster import ClusterOptions, connect_cluster
from kg.runtime.machine import cores, within_memory

if TYPE_CHECKING:
    from kg.stores.folder import Folder

Sources = PathLike | Iterable[PathLike]


class LoadOptions(DownloadOptions, ClusterOptions, MemoryOptions, StoreOptions):
    kb: PathLike | None = option(default=None, is_in_command=False, help="The knowledge base's folder.")
    lang: str | None = option(default=None, metavar="CODE", help="The language of files that do not say.")
    mappings: bool = option(default=True, help="With a wiki's name, download DBpedia's mappings too.")
    replace: bool = option(default=False, help="Drop the sources that these outdate.")
    force: bool = option(default=False, help="Go on even if that drops stored data, or mixes two dumps.")
    expand: bool = option(default=True, help="Run the templates and modules that the dumps hold.")
    workers: int | None = option(default=None, min=1, metavar="N", help="By default, one for each core.")
    neo4j: str | None = option(default=None, metavar="URI", help="Then push to this Neo4j.")
    endpoint: str | None = option(default=None, metavar="URL", help="Then push to this RDF server.")


def load(*sources: Sources, options: LoadOptions) -> KnowledgeBase:
    """Add files, or folders of them, to the knowledge base in `kb`, and open it.

    A string that names no file may be a wiki such as `"simplewiki"`, an address, `"dbpedia:en"` or
    `"dbpedia-mappings:en"`, which is downloaded.
    """
    from kg.loaders.inputs import find_inputs, require_existing, without_expansion
    from kg.loaders.load import load_inputs

    folder = folder_at(options.kb)
    named = [
        each for source in sources for each in ([source] if isinstance(source, str | os.PathLike) else source)
    ]
    remote = [each for each in named if isinstance(each, str) and _is_download(each, folder, options.mirror)]
    # What can be found wrong at once is, before a download or a fingerprint takes its time.
    paths = {each: [require_existing(Path(each).expanduser())] for each in named if each not in remote}
    folder.refuse_if_unfit()
    folder.manifest()
    check_servers(options.kb, options.neo4j, options.endpoint)
    with within_memory(options.memory), connect_cluster(options.scheduler) as cluster:
        workers = cores(options.workers)
        mappings = []
        if remote:
            from kg.loaders.downloads.fetching import fetch, fetch_mappings_of

            paths.update(fetch(remote, options).items())
            mappings = fetch_mappings_of(remote, options) if options.mappings else []
        elif options.mirror or options.date:
            progress.warn("These are local files, so --mirror and --date do not apply.")
        files = [path for each in named for path in paths[each]] + mappings
        # A worker has another working directory.
        inputs = find_inputs(
            [path.absolute() for path in files] if cluster else files, options.lang, options.limit
        )
        derive = partial(prepare, stores=options.stores, workers=workers)
        load_inputs(
            inputs if options.expand else list(map(without_expansion, inputs)),
            folder,
            replace=options.replace,
            force=options.force,
            workers=workers,
            derive=derive,
            cluster=cluster,
        )
    return pushed(KnowledgeBase(options.kb), options.neo4j, options.endpoint, options.force)


def _is_download(text: str, folder: Folder, mirror: str | None) -> bool:
    """A local path wins, unless it is the knowledge base, as in `kg load enwiki --kb enwiki`."""
    from kg.loaders.downloads.names import is_remote

    # Unlike `Path.exists`, this does not fail on an address that is too long for a file's name.
    is_local = os.path.exists(text) and Path(text).absolute() != folder.path  # noqa: PTH110
    return is_remote(text, bool(mirror)) and not is_local
