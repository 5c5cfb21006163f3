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
from functools import partial
from typing import Any

from starlette.exceptions import HTTPException

from kg.errors import KgError, QueryError
from kg.queries.named import find_query
from kg.rows import Rows
from kg.rows.encodings import MEDIA_TYPES, encoded
from kg.stores.derived import Deferred, deferring_builds
from kg.web.guarded.jobs import CallJob, Job, ProtocolJob, Result, RowsJob, Signal, called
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
        except (KgError, HTTPException) as error:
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
    try:
        with deferring_builds():
            work = _call(job, limits) if isinstance(job, CallJob) else _query(wiki, job)
            send(Signal.STARTED)
            with _confined(limits, may_write=isinstance(job, CallJob)):
                result = work()
    except Deferred as needed:
        send(Signal.BUILDING)
        needed.derived.build(needed.generation)
        return Signal.BUILT
    except MemoryError:
        raise limits.out_of_memory() from None
    except RecursionError:
        raise QueryError("The parameters or the result are nested too deeply.") from None
    except UnicodeError:
        raise QueryError("The query or its result has something that is not text in UTF-8.") from None
    if len(result.body) > LARGEST_ANSWER:
        raise too_large()
    return result


def _call(job: CallJob, limits: Limits) -> Callable[[], Result]:
    from kg.api.wiki import Wiki

    def work() -> Result:
        with Wiki(job.generation, lang=job.lang) as wiki:
            value = called(wiki, job.method, *job.arguments, **job.options)
            limits.check_rows(len(value) if isinstance(value, Rows) else 0)
            return Result(pickle.dumps(value), "application/octet-stream")

    return work


def _query(wiki: LimitedWiki, job: RowsJob | ProtocolJob) -> Callable[[], Result]:
    language: str = "sparql" if isinstance(job, ProtocolJob) else job.language
    wiki.open_store(find_query(job.query).language if language == "named" else language)
    return partial(_run, wiki, job)


def _run(wiki: LimitedWiki, job: RowsJob | ProtocolJob) -> Result:
    if isinstance(job, ProtocolJob):
        from kg.web.guarded.standard_results import standard_result

        return standard_result(wiki._rdf_store, job, wiki.limits)
    wiki.choose_lang(job.lang)
    run = {"cypher": wiki.cypher, "sparql": wiki.sparql, "named": wiki.query}[job.language]
    return Result(encoded(run(job.query, job.params), job.format), MEDIA_TYPES[job.format])


@contextmanager
def _confined(limits: Limits, *, may_write: bool) -> Iterator[None]:
    """A second wall: a query makes no file grow, and the process ends even if nobody is left to end it."""
    if sys.platform == "win32":
        yield
        return
    import resource

    sizes = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, sizes if may_write else (0, sizes[1]))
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
