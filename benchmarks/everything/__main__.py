"""Times every command at each size. `KG_SCALED` names the folder in which knowledge bases are kept."""

import argparse
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.everything import ways
from benchmarks.everything.case import EXAMPLE, Budget, CaseError, NotBuiltError
from benchmarks.everything.cases import CASES, SERVE
from benchmarks.everything.inputs import prepare
from benchmarks.everything.peers import WITH_PEER, time_peers
from benchmarks.everything.report import REFERENCE, WAYS, Report
from benchmarks.everything.worker import Worker
from benchmarks.scaling import scaled_folder, steps_at
from benchmarks.timing import KG
from kg.example import EXAMPLE_DUMPS

_SECONDS_TO_PREPARE = 600


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.everything", description=__doc__)
    add = parser.add_argument
    add("--sizes", nargs="+", type=int, default=[EXAMPLE, REFERENCE, 10], help="0 is the example wiki")
    add("--only", default="", metavar="PATTERN", help="a regular expression for the cases' names")
    add("--ways", nargs="+", choices=[*WAYS, "peers"], default=[*WAYS, "peers"])
    add("--long", action="store_true", help="also run at the larger sizes what takes minutes there")
    add("--cpu", action="store_true", help="give processor time, for a machine that is busy")
    add("--patience", type=float, default=20, metavar="SECONDS", help="after which a case has hung")
    return parser.parse_args()


def _knowledge_base(folder, size):
    kb = folder / f"kb-{size}"
    if (kb / "manifest.json").exists():
        return kb
    if size == EXAMPLE:
        for command in (["load", *EXAMPLE_DUMPS], ["build"]):
            subprocess.run([KG, *command, "--kb", kb], check=True, stdout=subprocess.DEVNULL)
    else:
        list(steps_at(folder, size))
    return kb


def _time_all(report, size, kb, cases, asked):
    with (
        closing(Worker()) as worker,
        # A child's peak memory starts at its parent's, so commands need a parent that stays small.
        closing(Worker()) as launcher,
        closing(ways.Server(kb, asked.cpu, asked.patience)) as server,
    ):
        given = worker.run(_SECONDS_TO_PREPARE, prepare, kb, kb.parent)

        def timed(case, way):
            patience = asked.patience * (max(size, 1) * 2 if case.budget is Budget.WHOLE_WIKI else 1)
            if way == "python":
                return case.call and worker.run(patience, ways.in_python, case.name, kb, given, asked.cpu)
            if way == "http":
                return case.route and server.ask(case, given)
            if case is SERVE:
                return server.start()
            return case.is_command and launcher.run(
                None, ways.as_process, case.name, kb, given, asked.cpu, patience
            )

        for case in cases:
            for way in filter(asked.ways.__contains__, WAYS):
                try:
                    result = timed(case, way)
                except CaseError as error:
                    result = error
                if result:
                    report.results[case.name, way, size] = result
                    print(size, way, case.name, result, sep="\t", file=sys.stderr, flush=True)
                if isinstance(result, NotBuiltError):
                    break
        names = WITH_PEER & {case.name for case in cases}
        if names and size == REFERENCE and "peers" in asked.ways:
            try:
                report.peers = worker.run(_SECONDS_TO_PREPARE, time_peers, names, kb, given, asked.cpu)
            except CaseError as error:
                report.results[min(names), "peers", size] = error


def main():
    asked = _arguments()
    chosen = [case for name, case in CASES.items() if re.search(asked.only, name)]
    report = Report(sorted(asked.sizes))
    with scaled_folder() as folder:
        folder.mkdir(parents=True, exist_ok=True)
        for size in report.sizes:
            cases = [case for case in chosen if asked.long or case.largest is None or size <= case.largest]
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                kb = ways.linked_copy(_knowledge_base(folder, size), Path(scratch).absolute() / "kb")
                _time_all(report, size, kb, cases, asked)
    report.print()


if __name__ == "__main__":
    main()
