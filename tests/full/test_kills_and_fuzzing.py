"""A few trials of the scripts that are run at length by hand."""

import subprocess
import sys
from pathlib import Path

import kg


def rows_printed(module, *options):
    command = [sys.executable, "-m", module, *map(str, options)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return [line.strip("| ").split(" | ") for line in done.stdout.splitlines()[2:]]


def test_random_kills_leave_the_old_state_or_the_new():
    rows = rows_printed("benchmarks.kills", "--trials", 8)
    assert sum(int(old) + int(new) for *_, old, new in rows) == 8


def test_mutated_input_is_read_or_refused(tmp_path):
    rows = rows_printed("benchmarks.fuzz", "--cases", 150, "--keep", tmp_path)
    assert {int(read) + int(refused) for _, read, refused, _ in rows} == {150}


def test_loads_that_start_at_once_into_a_new_folder_take_turns(tmp_path, write_dump):
    dumps = [write_dump({f"Page {number}": "[[Hub]]"}) for number in range(2)]
    broken = tmp_path / "broken.xml"
    broken.write_text(dumps[0].read_text().replace("</title>", "</titel>"))
    command = [sys.executable, "-m", "kg", "load", "--no-stores", "--kb", tmp_path / "kb"]
    loads = [subprocess.Popen([*command, dump]) for dump in (broken, *dumps, dumps[0])]
    assert [load.wait() for load in loads] == [1, 0, 0, 0]
    with kg.open(tmp_path / "kb") as wiki:
        assert (wiki.info().articles, wiki.info().edition, len(wiki.check())) == (2, 2, 0)
