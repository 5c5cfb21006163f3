"""The arithmetic of `#expr`, by Dijkstra's shunting yard."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from kg.loaders.expansion.titles import decode_entities


class ExpressionError(Exception):
    pass


class _Operator(NamedTuple):
    precedence: int
    operands: int
    apply: Callable[..., float]


def _rounded(value: float, digits: float) -> float:
    """Half away from zero, after dropping the noise in the last digits, as PHP does."""
    scale = 10.0 ** max(min(int(digits), _MOST_DIGITS), -_MOST_DIGITS)
    if not abs(scaled := value * scale) < 1e15:
        return value
    return math.copysign(math.floor(abs(float(f"{scaled:.15g}")) + 0.5), value) / scale


def _whole(value: float) -> float:
    """PHP's integers have 64 bits, and are written in full."""
    return int(value) if abs(value) < 2**63 else value


def _test(holds: Callable[[float, float], object]) -> Callable[[float, float], float]:
    return lambda left, right: int(bool(holds(left, right)))


_MOST_DIGITS = 300
_MOST_PENDING = 100
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "asin", "acos", "atan", "exp", "sqrt")},
    "ln": math.log,
    "abs": abs,
    "trunc": _whole,
    "floor": lambda value: float(math.floor(value)),
    "ceil": lambda value: math.copysign(math.ceil(value), value),
    "not": lambda value: int(not value),
}
_PREFIXES = {
    "(": _Operator(-1, 0, float),
    "-": _Operator(10, 1, operator.neg),
    "+": _Operator(10, 1, operator.pos),
    **{name: _Operator(9, 1, function) for name, function in _FUNCTIONS.items()},
}
_COMPARISONS = {"=": "eq", "<>": "ne", "!=": "ne", "<": "lt", ">": "gt", "<=": "le", ">=": "ge"}
_INFIXES = {
    "e": _Operator(10, 2, lambda left, right: left * math.pow(10, right)),
    "^": _Operator(8, 2, math.pow),
    "*": _Operator(7, 2, lambda left, right: _in_range(left * right)),
    "/": _Operator(7, 2, operator.truediv),
    "div": _Operator(7, 2, operator.truediv),
    "mod": _Operator(7, 2, lambda left, right: _whole(abs(int(left)) % abs(int(right)) * (-1) ** (left < 0))),
    "fmod": _Operator(7, 2, math.fmod),
    "+": _Operator(6, 2, operator.add),
    "-": _Operator(6, 2, operator.sub),
    "round": _Operator(5, 2, _rounded),
    **{sign: _Operator(4, 2, _test(getattr(operator, name))) for sign, name in _COMPARISONS.items()},
    "and": _Operator(3, 2, _test(lambda left, right: left and right)),
    "or": _Operator(2, 2, _test(lambda left, right: left or right)),
}
_CONSTANTS = {"e": math.e, "pi": math.pi}
_TOKEN = re.compile(r"(?=[\d.])(\d*\.?\d*)[\d.]*|([a-z]+|<>|[<>!]=|[^ \t\r\n])", re.ASCII)


def evaluate(expression: str) -> float | None:
    """None for an empty one.

    >>> evaluate("2 + 3 * 4 ^ 2 / 7 round 1")
    8.9
    """
    values: list[float] = []
    pending: list[_Operator] = []
    wants_value = True
    for number, word in _TOKEN.findall(decode_entities(expression).replace("\N{MINUS SIGN}", "-").lower()):
        if len(pending) > _MOST_PENDING:
            raise ExpressionError("Expression error: Stack exhausted.")
        if wants_value and (number or word in _CONSTANTS):
            values.append(float(f"0{number}") if number else _CONSTANTS[word])
            wants_value = False
        elif wants_value and word in _PREFIXES:
            pending.append(_PREFIXES[word])
        elif not wants_value and word in _INFIXES:
            _apply_pending(pending, values, _INFIXES[word].precedence)
            pending.append(_INFIXES[word])
            wants_value = True
        elif not wants_value and word == ")" and _apply_pending(pending, values, 0):
            pending.pop()
        else:
            raise ExpressionError(f'Expression error: Unexpected "{number or word}".')
    if (wants_value and pending) or _apply_pending(pending, values, 0):
        raise ExpressionError("Expression error: Missing operand or unclosed bracket.")
    return values[0] if values else None


def _apply_pending(pending: list[_Operator], values: list[float], precedence: int) -> bool:
    """Those that bind at least this tightly. Returns whether any are left."""
    while pending and pending[-1].precedence >= precedence:
        _, operands, apply = pending.pop()
        try:
            values[-operands:] = [apply(*values[-operands:])]
        except ZeroDivisionError:
            raise ExpressionError("Division by zero.") from None
        except (OverflowError, ValueError):
            raise ExpressionError("Expression error: The result is not a number.") from None
    return bool(pending)


def _in_range(value: float) -> float:
    return value if abs(value) < 2**63 else float(value)


def format_result(value: float) -> str:
    """
    >>> format_result(1 / 3), format_result(1e20), format_result(0.00001)
    ('0.33333333333333', '1.0E+20', '1.0E-5')
    """
    if isinstance(value, int):
        return str(value)
    digits, _, exponent = f"{value:.14G}".partition("E")
    if not exponent:
        return digits
    return f"{digits}{'' if '.' in digits else '.0'}E{int(exponent):+}"
