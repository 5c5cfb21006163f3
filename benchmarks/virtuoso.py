"""`python -m benchmarks.virtuoso KB` times the guide's way from a knowledge base into a new Virtuoso."""

import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.timing import KG, print_table, run

_GUIDE = Path(__file__).parents[1] / "docs" / "guides" / "servers.md"


def _from_guide(language, triples):
    [block] = re.findall(rf"```{language}\n(.*?)```", _GUIDE.read_text("utf-8"), re.DOTALL)
    return block.replace("/data/triples", str(triples))


@contextmanager
def _server(folder, settings):
    """Yields its address and its process."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = "{}:{}".format(*listener.getsockname())
    own = f"ServerPort = {address}\nDisableUnixSocket = 1\n[Database]\nDatabaseFile = virtuoso.db\n"
    (folder / "virtuoso.ini").write_text(settings + own)
    log = folder / "log"
    with (
        log.open("wb") as said,
        psutil.Popen(["virtuoso-t", "+foreground"], cwd=folder, stdout=said, stderr=said) as process,
    ):
        try:
            while "Server online" not in log.read_text():
                if process.poll() is not None:
                    raise SystemExit(log.read_text())
                time.sleep(0.1)
            yield address, process
        finally:
            process.kill()


def main(kb):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        triples = folder / "triples"
        export = run(KG, "rdf", "export", triples, "--kb", kb, env={"KG_MEMORY": "2GB"})
        exported = sum(path.stat().st_size for path in triples.iterdir())
        with _server(folder, _from_guide("ini", triples)) as (address, process):
            started, statements = time.perf_counter(), _from_guide("sql", triples)
            said = subprocess.check_output(["isql-vt", address, "dba", "dba"], input=statements, text=True)
            seconds, held = time.perf_counter() - started, process.memory_info().rss
        if "\n0 Rows." not in said:
            raise SystemExit(said)
        stored = (folder / "virtuoso.db").stat().st_size
    figures = {
        "`kg rdf export`": (export.seconds, export.peak_megabytes, exported / 1e6),
        "Virtuoso's bulk loader": (seconds, held / 1e6, stored / 1e6),
    }
    rows = [[name, *(f"{each:,.0f}" for each in row)] for name, row in figures.items()]
    print_table(["Step", "Seconds", "Memory MB", "Disk MB"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
