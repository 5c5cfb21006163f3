"""Runs the examples in the docs on the example wiki, each page in a folder of its own.

In a `console` block, what follows a `$` line must be its output, with `...` for anything. A `pycon` block is
a doctest. An `sh` block needs a server or a download, so only its options are checked.
"""

import doctest
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import typer

from kg.cli.app import app_for

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|pycon|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def commands(group=None, path=()):
    for name, each in (group or typer.main.get_command(app_for())).commands.items():
        yield from commands(each, (*path, name)) if hasattr(each, "commands") else [((*path, name), each)]


def run_console(block, command):
    for line, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        if line.startswith("kg "):
            result = command(*shlex.split(line.replace("\\\n", ""))[1:])
            assert result.exit_code == (1 if expected.startswith("kg: ") else 0), f"{line}\n{result.stderr}"
            printed = result.stderr if result.exit_code else result.stdout
        else:
            printed = subprocess.run(line, shell=True, check=True, capture_output=True, text=True).stdout
        assert not expected or doctest.OutputChecker().check_output(expected, printed, FLAGS), (
            f"{line}\n{printed}"
        )


def check_options(block):
    for line in re.findall(r"^kg (.*)", block.replace("\\\n", ""), re.MULTILINE):
        words = shlex.split(line, comments=True)
        [found] = [each for path, each in commands() if tuple(words[: len(path)]) == path]
        known = {name for option in found.params for name in (*option.opts, *option.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= known, line


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples_run_as_shown(page, example, command, tmp_path, monkeypatch):
    shutil.copytree(example.folder, tmp_path / "kb")
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, block in BLOCK.findall(page.read_text("utf-8")):
        if kind == "console":
            run_console(block, command)
        elif kind == "sh":
            check_options(block)
        else:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs


def test_every_command_is_documented():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [path for path, _ in commands() if f"kg {' '.join(path)}" not in manual] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
