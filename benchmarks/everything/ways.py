"""Runs a case as a Python call, as a whole process, or as a request to `kg serve`."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from unittest import mock
from urllib.parse import quote

import httpx
import psutil

import kg
from benchmarks.everything.case import CaseError, NotBuiltError, Result
from benchmarks.everything.cases import CASES
from benchmarks.everything.meter import measure, peak_megabytes
from benchmarks.timing import KG, run

_TIMED_OUT = "ended with 124:"


def linked_copy(kb, destination):
    """It takes no room, and what is written in it never reaches the original, whose files do not change."""
    unshared = shutil.ignore_patterns("*.lock", ".kg-lock", ".draft-*", ".spill-*", "work")
    return shutil.copytree(kb, destination, copy_function=os.link, ignore=unshared)


def in_python(name, kb, given, cpu):
    from kg.stores.derived import Derived

    case = CASES[name]

    def require_built(derived, generation):
        if not derived.is_built(generation):
            raise NotBuiltError(f"needs `kg build {derived.name}`")

    def call():
        try:
            case.call(wiki, given)
        except kg.KgError as error:
            _expect(case, str(error))

    with kg.open(kb) as wiki, mock.patch.object(Derived, "check_affordable", require_built):
        return measure(call, lambda: _family(psutil.Process()), cpu=cpu)


def as_process(name, kb, given, cpu, patience):
    case, timings = CASES[name], []
    with tempfile.TemporaryDirectory(dir=kb.parent) as scratch:
        given.out = Path(scratch) / "out"
        env = {"KG_KB": str(linked_copy(kb, Path(scratch) / "kb") if case.writes else kb)}
        for words in case.commands():
            try:
                timings.append(
                    run(
                        "timeout",
                        "-k",
                        2,
                        patience,
                        KG,
                        *map(given.fill, words),
                        env=env,
                        expected=int(bool(case.refusal)),
                    )
                )
            except SystemExit as error:
                said = str(error).strip().splitlines()[-1]
                cause = f"no answer in {patience:g} s" if _TIMED_OUT in str(error) else said
                raise CaseError(f"{' '.join(words[:2])}: {cause}") from None
    return Result(
        max(each.cpu_seconds if cpu else each.seconds for each in timings),
        max(each.peak_megabytes for each in timings),
    )


class Server:
    """It starts when it is first needed, and anew after a request that hung."""

    def __init__(self, kb, cpu, patience):
        self._kb, self._cpu, self._patience = kb, cpu, patience
        self._process = self._client = None

    def start(self):
        self.close()
        log, started = self._kb.with_name("server.log"), time.perf_counter()
        with log.open("wb") as file:
            self._process = psutil.Popen(
                [KG, "serve", "--port", "0", "--kb", self._kb], stdout=subprocess.DEVNULL, stderr=file
            )
        while not (url := re.search(r"Serving at (\S+)", log.read_text())):
            if self._process.poll() is not None or time.perf_counter() - started > self._patience:
                raise CaseError(f"the server did not start: {log.read_text()[-200:]}")
            time.sleep(0.01)
        self._client = httpx.Client(base_url=url[1], timeout=self._patience, trust_env=False)
        self._send("/api/info", None)
        seconds = sum(self._process.cpu_times()[:2]) if self._cpu else time.perf_counter() - started
        return Result(seconds, peak_megabytes(self._process.pid))

    def ask(self, case, given):
        if self._client is None:
            self.start()

        def call():
            response = self._send(given.fill(case.route, quote), case.body and given.fill(case.body))
            if response.is_error:
                _expect(case, response.text)

        return measure(call, lambda: _family(self._process), cpu=self._cpu)

    def close(self):
        if self._client is not None:
            self._client.close()
        if self._process is not None and self._process.poll() is None:
            family = [self._process, *self._process.children(recursive=True)]
            self._process.terminate()
            for stubborn in psutil.wait_procs(family, 3)[1]:
                stubborn.kill()
        self._process = self._client = None

    def _send(self, route, body):
        try:
            return self._client.request("POST" if body else "GET", route, json=body)
        except httpx.TransportError as error:
            self.close()
            raise CaseError(f"{type(error).__name__}: {error}") from None


def _family(process):
    """Its id and those of its children, in which the query engines run."""
    return [each.pid for each in (process, *process.children(recursive=True))]


def _expect(case, message):
    if not case.refusal or case.refusal not in message:
        raise CaseError(message)
