"""Runs `kg` as a real process, in which something happens at a chosen file operation."""

import os
import re
import resource
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

STAGES = {
    "scanning": r"open .*loading.*000002\.parquet",
    "resolving": r"os\.mkdir .*/derived/[0-9a-f]{12}'",
    "graph": r"os\.mkdir .*draft-.*graph",
    "rdf": r"os\.mkdir .*draft-.*rdf",
    "index": r"os\.mkdir .*draft-.*links",
    "publishing": r"open .*draft-.*manifest",
    "tidying": r"shutil\.rmtree .*/loading/[^/]*$",
}
_OPERATIONS = ("open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "shutil.rmtree")


@contextmanager
def started(*arguments, action="nothing", at="", count=1):
    """`action` happens at the `count`th operation that matches `at`, a stage or a pattern."""
    command = [sys.executable, __file__, action, STAGES.get(at, at), str(count), *map(str, arguments)]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, errors="replace"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def finish(process):
    """The exit status and the messages."""
    _, messages = process.communicate("\n", timeout=300)
    return process.returncode, messages


def run(*arguments, **trap):
    with started(*arguments, **trap) as process:
        return finish(process)


def _interrupt():
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)


def _interrupt_a_stuck_engine():
    _interrupt()
    threading.Event().wait()


def _pause():
    print("paused", flush=True)
    sys.stdin.readline()


_ACTIONS = {
    "nothing": lambda: None,
    "kill": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "interrupt": _interrupt,
    "stick": _interrupt_a_stuck_engine,
    "fill": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    "pause": _pause,
}


def _main(action, pattern, count, *arguments):
    from kg.cli import main
    from kg.runtime.interpreter import tune_interpreter

    tune_interpreter()
    from kg.loaders.xml import reader

    # So that a small dump has several parts.
    reader._CHUNK_BYTES = 2048
    left = int(count)

    def watch(event, details):
        nonlocal left
        if event in _OPERATIONS and re.search(pattern, f"{event} {details}"):
            left -= 1
            if left == 0:
                _ACTIONS[action]()

    # A shell has its background jobs ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.addaudithook(watch)
    sys.dont_write_bytecode = True
    sys.argv[1:] = arguments
    main()


if __name__ == "__main__":
    _main(*sys.argv[1:])
