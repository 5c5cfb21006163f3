"""The time of repeated calls, and the memory that they add to the processes that answer them. For Linux."""

import re
import statistics
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.everything.case import Result

# Calls go on until, of each pair, the count or the seconds are reached.
_ENOUGH = ((25, 0.1), (5, 0.5))


def measure(call, processes, *, cpu):
    """The median after a first call, which opens what is needed. `processes` gives their ids."""
    held = {pid: _reset_peak(pid) for pid in processes()}
    call()
    pids, times = processes(), []
    clock = (lambda: sum(map(_cpu_seconds, pids))) if cpu else time.perf_counter
    while any(len(times) < calls and sum(times) < seconds for calls, seconds in _ENOUGH):
        started = clock()
        call()
        times.append(clock() - started)
    return Result(
        statistics.median(times), sum(max(peak_megabytes(pid) - held.get(pid, 0), 0) for pid in pids)
    )


def peak_megabytes(pid):
    with suppress(OSError, TypeError):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6
    return 0


def _reset_peak(pid):
    with suppress(OSError):
        Path(f"/proc/{pid}/clear_refs").write_text("5")
    return peak_megabytes(pid)


def _cpu_seconds(pid):
    # What clock_getcpuclockid(3) gives. The times that psutil reads go in steps of 10 ms.
    return time.clock_gettime(~pid << 3 | 2)
