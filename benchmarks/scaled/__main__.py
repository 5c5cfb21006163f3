"""`python -m benchmarks.scaled FOLDER TIMES [SEED]` writes the scaled corpus: 256 MB for each time."""

import sys
from pathlib import Path

from benchmarks.scaled import Corpus

folder, times, *seed = sys.argv[1:]
Corpus(*map(int, seed)).write(Path(folder), int(times))
