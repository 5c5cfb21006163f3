"""Walks the rows of INSERT statements. A function returns where it stopped, or FAULT."""

from kg.loaders.sql.kernel.state import Job
from kg.loaders.sql.kernel.values import FAULT, read_value

_OPEN, _CLOSE, _COMMA, _SEMICOLON, _SPACE, _LINE_END, _DASH, _HASH, _SLASH, _STAR = b"(),; \n-#/*"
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
        elif byte == _HASH or (byte == _DASH and sql[at + 1] == _DASH):
            end = _skip_line(job, at)
        elif byte == _SLASH and sql[at + 1] == _STAR:
            end = _skip_comment(job, at + 2)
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
    while 0 < job.sql[at] <= _SPACE:
        at += 1
    return at


def _skip_line(job: Job, at: int) -> int:
    while at < len(job.sql) and job.sql[at] != _LINE_END:
        at += 1
    return at


def _skip_comment(job: Job, at: int) -> int:
    while at < len(job.sql):
        if job.sql[at] == _STAR and job.sql[at + 1] == _SLASH:
            return at + 2
        at += 1
    return FAULT


def _skip_words(job: Job, start: int) -> int:
    """Pass an INSERT or REPLACE up to its rows, or another statement that fits on its line."""
    sql = job.sql
    first, second = sql[start] | _LOWER_CASE, sql[start + 1] | _LOWER_CASE
    has_rows = (first == _I and second == _N) or (first == _R and second == _E)
    at = start
    while at < len(sql) and sql[at] != _SEMICOLON and (has_rows or sql[at] != _LINE_END):
        if has_rows and _is_values(job, at):
            job.openings.append(start)
            job.openings.append(at)
            return at + 6
        at += 1
    return at if _A <= first <= _Z and sql[at] == _SEMICOLON and not has_rows else FAULT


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
