"""Walks the rows of INSERT statements. A function returns where it stopped, or FAULT."""

from kg.loaders.sql.kernel.state import Job
from kg.loaders.sql.kernel.values import FAULT, read_value

_OPEN, _CLOSE, _COMMA, _SEMICOLON, _SPACE, _LINE_END, _DASH, _SLASH = b"(),; \n-/"
_I, _N, _R, _E, _V, _A, _L, _U, _S, _Z = b"inrevalusz"
_LOWER_CASE = 32


def read_statements(job: Job) -> None:
    sql = job.sql
    at = 0
    job.fault = FAULT
    while at < len(sql):
        byte = sql[at]
        if byte == _OPEN:
            end = _read_row(job, at + 1)
        elif byte <= _SPACE or byte == _COMMA or byte == _SEMICOLON:  # noqa: SIM109 (no tuples here)
            end = at + 1 if byte else FAULT
        else:
            end = _skip_words(job, at)
        if end == FAULT:
            job.fault = at
            return
        at = end


def _read_row(job: Job, at: int) -> int:
    last = len(job.kinds) - 1
    for column in range(last + 1):
        at = read_value(job, _skip_spaces(job, at), job.kinds[column])
        if at == FAULT:
            return FAULT
        at = _skip_spaces(job, at)
        if job.sql[at] != (_CLOSE if column == last else _COMMA):
            return FAULT
        at += 1
    job.rows += 1
    return at


def _skip_spaces(job: Job, at: int) -> int:
    while job.sql[at] == _SPACE:
        at += 1
    return at


def _skip_words(job: Job, start: int) -> int:
    """Pass an INSERT or REPLACE up to its rows, a comment, or another statement that fits on its line."""
    sql = job.sql
    first, second = sql[start] | _LOWER_CASE, sql[start + 1] | _LOWER_CASE
    has_rows = (first == _I and second == _N) or (first == _R and second == _E)
    at = last = start
    while at < len(sql) and (has_rows or sql[at] != _LINE_END):
        if has_rows and _is_values(job, at):
            return at + 6
        if sql[at] > _SPACE:
            last = at
        at += 1
    is_comment = sql[start] == _DASH or sql[start] == _SLASH
    is_statement = _A <= first <= _Z and sql[last] == _SEMICOLON and not has_rows
    return at if is_comment or is_statement else FAULT


def _is_values(job: Job, at: int) -> bool:
    sql = job.sql
    return (
        sql[at] | _LOWER_CASE == _V
        and sql[at + 1] | _LOWER_CASE == _A
        and sql[at + 2] | _LOWER_CASE == _L
        and sql[at + 3] | _LOWER_CASE == _U
        and sql[at + 4] | _LOWER_CASE == _E
        and sql[at + 5] | _LOWER_CASE == _S
    )
