"""The benchmark of everything leaves no command out."""

from test_docs import commands

from benchmarks.everything.cases import CASES, TIMED_ELSEWHERE


def test_every_command_is_timed():
    lines = [f"{line} " for case in CASES.values() for line in case.line.split(" && ")]
    names = [" ".join(words) for words, _ in commands()]
    untimed = {name for name in names if not any(line.startswith(f"{name} ") for line in lines)}
    assert untimed <= set(TIMED_ELSEWHERE)
