"""Answers a runner's jobs, in a worker process."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from starlette.exceptions import HTTPException

from kg.errors import KgError, QueryError, StoppedError
from kg.knowledge_base import PathLike
from kg.progress import KgWarning
from kg.queries.named import find_query
from kg.rows import Rows
from kg.rows.bodies import MEDIA_TYPES, encoded
from kg.runtime.worker import notify
from kg.stores.derived import Deferred, deferring_builds
from kg.web.guarded.jobs import CallJob, Job, ProtocolJob, Result, RowsJob, Signal, called
from kg.web.guarded.limited import LimitedKnowledgeBase
from kg.web.guarded.limits import LARGEST_ANSWER, Limits, too_large

# Against a busy server, a query gets about a tenth of each core.
_NICENESS = 10
_SECONDS_OF_GRACE = 5


class Answerer:
    def __init__(self, kb: PathLike, lang: str | None, limits: Limits) -> None:
        # A module that is first imported during a query could not have its cache written whole.
        sys.dont_write_bytecode = True
        self._kb = LimitedKnowledgeBase(kb, lang, limits)
        if sys.platform != "win32":
            os.nice(_NICENESS)

    def answer(self, job: Job) -> Result | Signal:
        try:
            return _answer(self._kb, job, self._kb.limits)
        except (KgError, HTTPException):
            raise
        except Exception as error:
            traceback.print_exc()
            raise StoppedError(f"The engine failed on this query: {error!r}") from None


def _answer(kb: LimitedKnowledgeBase, job: Job, limits: Limits) -> Result | Signal:
    try:
        with deferring_builds():
            work = _call(job, limits) if isinstance(job, CallJob) else _query(kb, job)
            notify(Signal.STARTED)
            with _confined(limits, may_write=isinstance(job, CallJob)):
                result = work()
    except Deferred as needed:
        notify(Signal.BUILDING)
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
    from kg.wiki import Wiki

    def work() -> Result:
        with Wiki(job.generation, lang=job.lang) as wiki:
            value = called(wiki, job.method, *job.arguments, **job.options)
            limits.check_rows(len(value) if isinstance(value, Rows) else 0)
            return Result(pickle.dumps(value), "application/octet-stream")

    return work


def _query(kb: LimitedKnowledgeBase, job: RowsJob | ProtocolJob) -> Callable[[], Result]:
    language: str = "sparql" if isinstance(job, ProtocolJob) else job.language
    kb.open_store(find_query(job.query).language if language == "named" else language)
    return partial(_run, kb, job)


def _run(kb: LimitedKnowledgeBase, job: RowsJob | ProtocolJob) -> Result:
    if isinstance(job, ProtocolJob):
        from kg.web.guarded.standard_results import standard_result

        return kb.rdf_store.engine_for(job.query).call(standard_result, job, kb.limits)
    with warnings.catch_warnings(record=True, action="always", category=KgWarning) as caught:
        rows = kb.rows(job)
    told = [str(each.message) for each in caught or () if each.category is KgWarning]
    return Result(encoded(rows, job.format), MEDIA_TYPES[job.format], told)


@contextmanager
def _confined(limits: Limits, *, may_write: bool) -> Iterator[None]:
    """A second wall: a query makes no file grow, and the process ends even if nobody is left to end it."""
    if sys.platform == "win32":
        yield
        return
    import resource

    sizes = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, sizes if may_write else (0, sizes[1]))
    signal.setitimer(signal.ITIMER_REAL, limits.seconds + _SECONDS_OF_GRACE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        resource.setrlimit(resource.RLIMIT_FSIZE, sizes)
