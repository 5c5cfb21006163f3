"""Prints the scores of both trials."""

from benchmarks.timing import print_table
from benchmarks.unmapped.trials import hidden_scores

for rows in hidden_scores().values():
    print_table(list(rows[0]), [row.values() for row in rows])
