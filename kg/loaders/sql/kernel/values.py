"""Reads MySQL's literals. A function returns where it stopped, or FAULT."""

from kg.loaders.sql.kernel.kinds import NUMBER, SKIPPED, TITLE
from kg.loaders.sql.kernel.state import NULL, Job

FAULT = -1

_QUOTE, _BACKSLASH, _COMMA, _CLOSE, _SPACE, _UNDERSCORE, _MINUS, _ZERO, _NINE = b"'\\,) _-09"
_A, _B, _F, _N, _R, _T, _X, _CAPITAL_Z = b"abfnrtxZ"
_MOST_DIGITS = 18


def read_value(job: Job, at: int, kind: int) -> int:
    if kind == NUMBER:
        return _read_number(job, at)
    sql = job.sql
    if sql[at] == _UNDERSCORE:  # MySQL names the character set: _binary 'text'
        while sql[at] > _SPACE and sql[at] != _QUOTE:
            at += 1
        if sql[at] == _SPACE:
            at += 1
    if kind == SKIPPED:
        return _skip_string(job, at + 1) if sql[at] == _QUOTE else _skip_word(job, at)
    if sql[at] == _QUOTE:
        at = _read_string(job, at + 1, kind)
    elif sql[at] == _ZERO and sql[at + 1] == _X:
        at = _read_hex(job, at + 2, kind)
    else:
        at = _skip_word(job, at) if sql[at] | 32 == _N else FAULT
    job.text_ends.append(len(job.text))
    return at


def _read_number(job: Job, at: int) -> int:
    sql = job.sql
    number = NULL
    if sql[at] | 32 == _N:
        at = _skip_word(job, at)
    else:
        quotes = 1 if sql[at] == _QUOTE else 0
        sign = -1 if sql[at + quotes] == _MINUS else 1
        start = at = at + quotes + (1 if sign < 0 else 0)
        number = 0
        while _ZERO <= sql[at] <= _NINE:
            number = 10 * number + sql[at] - _ZERO
            at += 1
        if not 0 < at - start <= _MOST_DIGITS:
            return FAULT
        number *= sign
        at += quotes
    job.halves.append(number)
    job.halves.append(number >> 32)
    return at


def _skip_word(job: Job, start: int) -> int:
    sql = job.sql
    at = start
    while sql[at] > _SPACE and sql[at] != _COMMA and sql[at] != _CLOSE:
        at += 1
    return at if at > start else FAULT


def _skip_string(job: Job, at: int) -> int:
    sql = job.sql
    while at < len(sql):
        byte = sql[at]
        at += 1
        if byte == _QUOTE:
            if sql[at] != _QUOTE:
                return at
            at += 1
        elif byte == _BACKSLASH:
            at += 1
    return FAULT


def _read_string(job: Job, at: int, kind: int) -> int:
    sql = job.sql
    while at < len(sql):
        byte = sql[at]
        at += 1
        if byte == _QUOTE:
            if sql[at] != _QUOTE:
                return at
            at += 1
        elif byte == _BACKSLASH:
            byte = _unescaped(sql[at])
            at += 1
        _write(job, byte, kind)
    return FAULT


def _read_hex(job: Job, at: int, kind: int) -> int:
    while _digit(job.sql[at]) >= 0 and _digit(job.sql[at + 1]) >= 0:
        _write(job, 16 * _digit(job.sql[at]) + _digit(job.sql[at + 1]), kind)
        at += 2
    return at


def _write(job: Job, byte: int, kind: int) -> None:
    job.text.append(_SPACE if byte == _UNDERSCORE and kind == TITLE else byte)


def _digit(byte: int) -> int:
    if _ZERO <= byte <= _NINE:
        return byte - _ZERO
    return (byte | 32) - _A + 10 if _A <= byte | 32 <= _F else FAULT


def _unescaped(byte: int) -> int:
    if byte == _ZERO:
        return 0
    if byte == _B:
        return 8
    if byte == _T:
        return 9
    if byte == _N:
        return 10
    if byte == _R:
        return 13
    return 26 if byte == _CAPITAL_Z else byte
