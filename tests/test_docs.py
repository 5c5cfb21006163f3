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

import kg
from docs import generate
from kg.example import EXAMPLE_MAPPINGS

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(console|pycon|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.fixture(scope="module")
def prepared(example, tmp_path_factory):
    """A copy of the example with the indexes that several pages would each build."""
    folder = shutil.copytree(example.folder, tmp_path_factory.mktemp("docs") / "kb")
    with kg.open(folder) as wiki:
        wiki.build("linker", "vectors", "tagger")
    return folder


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
        [found] = [each for name, each in generate.COMMANDS.items() if f"{line} ".startswith(f"{name} ")]
        known = {name for option in found.params for name in (*option.opts, *option.secondary_opts)}
        assert {word for word in shlex.split(line, comments=True) if word.startswith("--")} <= known, line


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=name_of
)
def test_examples_run_as_shown(page, prepared, command, tmp_path, monkeypatch):
    shutil.copytree(prepared, tmp_path / "kb")
    monkeypatch.chdir(tmp_path)
    if page == README:
        # Its reader has run the demo, which loads these too.
        kg.load(EXAMPLE_MAPPINGS, kb="kb", stores=False).close()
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


def test_generated_pages_are_current(example):
    for page, text in generate.pages(example).items():
        assert page.read_text("utf-8") == text, "Run `make docs`."


def test_every_environment_variable_is_documented():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "kg").rglob("*.py"))
    reading = r"environ\.get\(|environ\[[^]]*\](?! = )|getenv\(|envvar=|LoginVariables\("
    lines = re.findall(f".*(?:{reading}).*", source)
    read = set(re.findall(r'"([A-Z][A-Z0-9]*_[A-Z0-9_]+|[A-Z]{5,})"', "".join(lines)))
    documented = re.findall(r"`(\w+)`", (generate.REFERENCE / "environment.md").read_text("utf-8"))
    assert {"KG_KB", "SPARQL_SERVER"} <= read <= set(documented)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links_in(page):
    """Each file that it links to, with the anchor."""
    prose = re.sub(r"`[^`]*`", "", prose_of(page))
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {file for file, _ in links_in(README)}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for file, anchor in links_in(page):
        assert file.exists()
        assert not anchor or anchor in anchors_in(file), f"{file}#{anchor}"
