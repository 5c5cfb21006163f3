"""Builds what a new generation needs before it is published."""

from __future__ import annotations

from kg import progress
from kg.api.building import derived_named
from kg.errors import KgError
from kg.stores.folder import Generation
from kg.stores.machine import in_parallel


def prepare(generation: Generation, *, stores: bool, workers: int) -> None:
    """A store that would take too long, or would not fit, is left out with a word."""
    builds = []
    for derived in map(derived_named, ["rdf", "graph"] if stores else []):
        try:
            derived.check_affordable(generation)
            builds.append(derived.build)
        except KgError as objection:
            progress.say(str(objection))
    builds.append(derived_named("links").build)
    with in_parallel(min(workers, 2), waiting=len(builds)) as run:
        for build in builds:
            run(build, generation)
