"""The process that answers a runner's jobs, one at a time, from standard input."""

from __future__ import annotations

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from kg.api.building import derived_named
from kg.errors import KgError, QueryError
from kg.queries.named import find_query
from kg.rows.encodings import MEDIA_TYPES, encoded
from kg.web.guarded.jobs import Job, ProtocolJob, Result, Signal
from kg.web.guarded.limited import LimitedWiki
from kg.web.guarded.limits import LARGEST_ANSWER, Limits, StoppedError, too_large

_NICENESS = 5
_SECONDS_OF_GRACE = 5


def main() -> None:
    # The answers get the pipe to themselves, whatever an engine prints.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(message: object) -> None:
        pickle.dump(message, answers)
        answers.flush()

    received: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(received,), daemon=True).start()
    kb, lang, limits = received.get()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    wiki = None
    while True:
        job = received.get()
        try:
            wiki = wiki or LimitedWiki(kb, lang, limits)
            send(_answer(wiki, job, limits, send))
        except KgError as error:
            send(error)
        except Exception as error:
            traceback.print_exc()
            send(StoppedError(f"The engine failed on this query: {error!r}"))


def _receive(received: queue.SimpleQueue[Any]) -> None:
    """The pipe closes when the server ends, however it does, and then no query must run on."""
    try:
        while True:
            received.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(wiki: LimitedWiki, job: Job, limits: Limits, send: Callable[[Signal], None]) -> Result | Signal:
    language: str = "sparql" if isinstance(job, ProtocolJob) else job.language
    language = find_query(job.query).language if language == "named" else language
    store = derived_named("graph" if language == "cypher" else "rdf")
    for needed in (derived_named("links"), store):
        if not needed.is_built(wiki._generation):
            needed.get(wiki._generation)
            return Signal.BUILT
    wiki.open_store(language)
    send(Signal.STARTED)
    try:
        with _confined(limits):
            result = _run(wiki, job)
    except MemoryError:
        raise limits.out_of_memory() from None
    except RecursionError:
        raise QueryError("The parameters or the result are nested too deeply.") from None
    except UnicodeError:
        raise QueryError("The query or its result has something that is not text in UTF-8.") from None
    if len(result.body) > LARGEST_ANSWER:
        raise too_large()
    return result


def _run(wiki: LimitedWiki, job: Job) -> Result:
    if isinstance(job, ProtocolJob):
        from kg.web.guarded.standard_results import standard_result

        return standard_result(wiki._rdf_store, job, wiki.limits)
    wiki.choose_lang(job.lang)
    run = {"cypher": wiki.cypher, "sparql": wiki.sparql, "named": wiki.query}[job.language]
    return Result(encoded(run(job.query, job.params), job.format), MEDIA_TYPES[job.format])


@contextmanager
def _confined(limits: Limits) -> Iterator[None]:
    """A second wall: no file grows, and the process ends even if nobody is left to end it."""
    if sys.platform == "win32":
        yield
        return
    import resource

    sizes = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, sizes[1]))
    signal.setitimer(signal.ITIMER_REAL, limits.seconds + _SECONDS_OF_GRACE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        resource.setrlimit(resource.RLIMIT_FSIZE, sizes)


if __name__ == "__main__":
    # A module that is first imported during a query could not have its cache written whole.
    sys.dont_write_bytecode = True
    main()
