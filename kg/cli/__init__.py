"""The `kg` command: it parses, calls and prints."""

import sys

from kg.runtime.interpreter import tune_interpreter


def main() -> None:
    tune_interpreter()
    from kg.cli.app import app_for

    app_for(*sys.argv[1:2])(prog_name="kg")
