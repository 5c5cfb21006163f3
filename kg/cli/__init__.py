"""The `kg` command: it parses, calls and prints."""

import sys


class _WithoutPandas:
    """Arrow imports pandas wherever it is installed, and that takes longer than most commands do."""

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("The kg command does not use pandas", name=name)


def main() -> None:
    sys.meta_path.insert(0, _WithoutPandas())
    from kg.cli.app import app

    app(prog_name="kg")
