"""The `kg` command: it parses, calls and prints."""

import os
import sys


def main() -> None:
    # Arrow imports pandas if it is installed, which takes longer than most commands.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    # No command multiplies matrices as it starts, and each idle BLAS thread spins for a while.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    from kg.cli.app import app

    app(prog_name="kg")
