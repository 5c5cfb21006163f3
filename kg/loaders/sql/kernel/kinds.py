"""What the kernel is to make of a column."""

SKIPPED, NUMBER, TEXT, TITLE = range(4)
