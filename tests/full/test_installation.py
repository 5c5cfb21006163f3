import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FETCH_THE_EXPLORER = """
import kg, requests
with kg.serve("kb") as url:
    for path in ("/", "/static/views/tasks/view.js", "/static/styles/theme.css"):
        print(requests.get(url + path, proxies={"http": ""}).status_code)
"""


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_address(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_address])
def test_the_demo_runs_when_installed_outside_the_checkout(tmp_path, package):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", "--quiet", "--no-compile", package(tmp_path))
    printed = run(programs / "kg", "demo", cwd=tmp_path)
    assert "Albert Einstein" in printed
    assert "Lion" in printed
    assert "Lion" in run(programs / "kg", "query", "backlinks", "--param", "title=Tiger", cwd=tmp_path)
    assert run(programs / "python", "-c", FETCH_THE_EXPLORER, cwd=tmp_path).split() == ["200"] * 3
