"""Points at a place in a query, for error messages."""

_CONTEXT = 60


def position(query: str, offset: int) -> str:
    """Its line and column, then that line with a mark under the place."""
    line_start = query.rfind("\n", 0, offset) + 1
    shown_from = max(line_start, offset - _CONTEXT)
    shown = query[shown_from : offset + _CONTEXT].partition("\n")[0].replace("\t", " ")
    line = query.count("\n", 0, offset) + 1
    return f"at line {line}, column {offset - line_start + 1}:\n  {shown}\n  {' ' * (offset - shown_from)}^"


def offset_of(query: str, line: int, column: int) -> int:
    """Both count from 1."""
    return sum(len(each) + 1 for each in query.split("\n")[: line - 1]) + column - 1
