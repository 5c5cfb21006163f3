"""A load from start to end: all of it is published, or none."""

from __future__ import annotations

import dataclasses
import uuid
from collections.abc import Callable, Sequence

from kg import progress
from kg.loaders.inputs import FORMATS, Input
from kg.loaders.resolve import resolve
from kg.loaders.scanning import scan
from kg.loaders.sources import sites_of, sources_to_keep
from kg.stores.folder import Folder, Generation
from kg.stores.manifest import Manifest


def load_inputs(
    inputs: Sequence[Input],
    folder: Folder,
    *,
    replace: bool,
    workers: int,
    derive: Callable[[Generation], None],
) -> None:
    """Add the inputs to a knowledge base. `derive` builds what must be ready before readers see them."""
    with folder.writing():
        before = folder.manifest() or Manifest(generation="", sites=[], sources=[])
        kept = sources_to_keep(before.sources, [each.source for each in inputs], replace)
        kept_ids = {source.id for source in kept}
        fresh = [each for each in inputs if each.source.id not in kept_ids]
        if not fresh and kept == before.sources:
            progress.say("These files are loaded already.")
            derive(Generation(folder, before))
            return
        sites = sites_of([*kept, *(each.source for each in fresh)], before.sites)
        sources = [*kept, *scan(fresh, folder, workers)]
        manifest = Manifest(generation=uuid.uuid4().hex[:12], sites=sites, sources=sources)
        counts = resolve(Generation(folder, manifest), FORMATS, workers)
        manifest = dataclasses.replace(manifest, counts=counts)
        derive(Generation(folder, manifest))
        folder.publish(manifest)
