"""Fuzzes the parsers, and saves an input for each kind of crash, hang, stray exception or unsound result.

A case follows from the seed, the parser and its number, so a run can be repeated.
"""

import argparse
import multiprocessing
import random
import signal
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from benchmarks.fuzz.guards import guard_vectors
from benchmarks.fuzz.mutation import mutated
from benchmarks.fuzz.targets import TARGETS
from benchmarks.timing import print_table
from kg import KgError

_CPU_SECONDS_OF_A_HANG = 6


def case(name, seed, number):
    return mutated(random.Random(f"{name} {seed} {number}"), TARGETS[name][1])


def _run_cases(name, seed, numbers, path, log):
    target, samples = TARGETS[name]
    # The kernels may have to be compiled.
    target(samples[0], path)
    guard_vectors()
    for number in numbers:
        # With no handler this signal ends the process, even inside native code.
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS_OF_A_HANG)
        try:
            target(case(name, seed, number), path)
            log.send("read")
        except KgError:
            log.send("refused")
        except BaseException as error:
            ours = [
                frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".py")
            ]
            log.send(f"{type(error).__name__} in {Path(ours[-1].filename).name}, line {ours[-1].lineno}")


def outcomes(name, seed, cases, path):
    """That of each case in turn. The cases run in another process, which is replaced when it dies."""
    done = 0
    while done < cases:
        listener, log = multiprocessing.Pipe(duplex=False)
        arguments = (name, seed, range(done, cases), path, log)
        process = multiprocessing.get_context("fork").Process(target=_run_cases, args=arguments)
        process.start()
        log.close()
        try:
            while True:
                yield listener.recv()
                done += 1
        except EOFError:
            process.join()
        if process.exitcode > 0:
            raise SystemExit(f"The {name} parser fails on its first sample.")
        if process.exitcode:
            ending = signal.Signals(-process.exitcode)
            yield "hang" if ending is signal.SIGPROF else f"crash by {ending.name}"
            done += 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PARSER", help=f"By default all of: {', '.join(TARGETS)}")
    parser.add_argument("--cases", type=int, default=2000, help="For each parser.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, default=Path("fuzz-findings"), help="Where inputs are saved.")
    options = parser.parse_args()
    if unknown := set(options.names) - set(TARGETS):
        parser.error(f"There is no parser named {unknown.pop()}.")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.names or TARGETS:
            counts = Counter()
            for number, outcome in enumerate(
                outcomes(name, options.seed, options.cases, Path(scratch, "input"))
            ):
                counts[outcome] += 1
                is_new = counts[outcome] == 1 or outcome.startswith(("hang", "crash"))
                if is_new and outcome not in ("read", "refused"):
                    options.keep.mkdir(parents=True, exist_ok=True)
                    (kept := options.keep / f"{name}-{options.seed}-{number}").write_bytes(
                        case(name, options.seed, number)
                    )
                    print(f"{kept}: {outcome}", file=sys.stderr, flush=True)
            rows.append((name, counts.pop("read", 0), counts.pop("refused", 0), counts.total()))
    print_table(["Parser", "Read", "Refused", "Faults"], rows)
    sys.exit(any(faults for *_, faults in rows))


if __name__ == "__main__":
    main()
