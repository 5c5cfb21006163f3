"""Times whole processes, and prints the results as a Markdown table."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

DATA = Path(os.environ.get("KG_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")
REFERENCE_CORPUS = DATA / "dumps" / "enwiki-sample"
KG = str(Path(sys.executable).with_name("kg"))

_PEERS = Path(os.environ.get("KG_PEERS") or Path(__file__).parent / ".peers")


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    """Of the largest single process."""


def run(*command, env=None, cap=None, expected=0):
    """One run, which must end with the `expected` status. It is killed if it holds over `cap` bytes."""
    with tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=os.environ | (env or {}),
        )
        if cap:
            threading.Thread(target=_enforce, args=(psutil.Process(process.pid), cap), daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expected:
            errors.seek(0)
            said = errors.read().decode(errors="replace")[-2000:]
            raise SystemExit(f"{command} ended with {process.returncode}:\n{said}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Timing(seconds, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def _enforce(process, cap):
    """Mapped files do not count: the system takes their pages back when it needs them."""
    with suppress(psutil.NoSuchProcess):
        while True:
            held = [each.memory_info() for each in (process, *process.children(recursive=True))]
            if sum(each.rss - each.shared for each in held) > cap:
                process.kill()
            time.sleep(0.05)


def median(measure, times=5):
    """The run with the median time, of several calls to a function that returns a `Timing`."""
    return sorted((measure() for _ in range(times)), key=lambda timing: timing.seconds)[times // 2]


def seconds_of(function, times=5):
    """The median time of a call in this process."""

    def once():
        started = time.perf_counter()
        function()
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(times))


def peer_programs(*requirements):
    """Install other tools in a virtual environment of their own, and return its folder of programs."""
    programs = _PEERS / "bin"
    if not programs.exists():
        subprocess.run([sys.executable, "-m", "venv", _PEERS], check=True)
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", *requirements], check=True)
    return programs


def table_lines(header, rows):
    return ["| " + " | ".join(map(str, cells)) + " |" for cells in [header, ["---"] * len(header), *rows]]


def print_table(header, rows):
    print(*table_lines(header, rows), sep="\n", flush=True)
