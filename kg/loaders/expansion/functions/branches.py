"""The functions that choose between their arguments, and `#expr`."""

from __future__ import annotations

import re

from kg.loaders.expansion.functions.calling import CallingFrame, ParserFunction, argument_at, error
from kg.loaders.expansion.functions.expressions import ExpressionError, evaluate, format_result
from kg.loaders.expansion.language import NUMBER
from kg.loaders.expansion.syntax import WHITESPACE, TemplateCall, Tree
from kg.loaders.expansion.titles import decode_entities
from kg.schema.site import Namespace

_ERROR = re.compile(r'<(?:strong|span|p|div)\s(?:[^<>]*\s)?class="(?:[^"<>]*\s)?error[\s"]')
_DEFAULT = "#default"
_EXACT_DIGITS = 15


def _if(frame: CallingFrame, test: str, call: TemplateCall) -> str:
    return argument_at(frame, call, 0 if test else 1)


def _if_equal(frame: CallingFrame, left: str, call: TemplateCall) -> str:
    return argument_at(frame, call, 1 if _compared(left) == _compared(argument_at(frame, call, 0)) else 2)


def _if_error(frame: CallingFrame, test: str, call: TemplateCall) -> str:
    if _ERROR.search(test):
        return argument_at(frame, call, 0)
    return argument_at(frame, call, 1) if len(call.arguments) > 1 else test


def _if_exists(frame: CallingFrame, title: str, call: TemplateCall) -> str:
    page = frame.wiki.parse_title(title, Namespace.MAIN)
    return argument_at(frame, call, 0 if page and frame.wiki.exists(page) else 1)


def _expression(frame: CallingFrame, text: str, call: TemplateCall) -> str:
    frame.wiki.meter.charge(len(text) // 2)
    try:
        return "" if (value := evaluate(text)) is None else format_result(value)
    except ExpressionError as fault:
        return error(str(fault))


def _if_expression(frame: CallingFrame, text: str, call: TemplateCall) -> str:
    frame.wiki.meter.charge(len(text) // 2)
    try:
        is_true = evaluate(text)
    except ExpressionError as fault:
        return error(str(fault))
    return argument_at(frame, call, 0 if is_true else 1)


def _switch(frame: CallingFrame, text: str, call: TemplateCall) -> str:
    """A case with no result of its own has the next one's. A last argument with no case is the default."""
    arguments = call.arguments
    if not arguments:
        return ""
    index = _find_case(frame, _compared(text), call)
    if index is None and arguments[-1].name is not None:
        names = frame.wiki.language.names_of("default")
        places = (_find_case(frame, name, call) for name in dict.fromkeys(names))
        if (index := next((place for place in places if place is not None), None)) is None:
            return ""
    if index is not None:
        while arguments[index].name is None and index < len(arguments) - 1:
            index += 1
    return frame.trimmed(arguments[-1 if index is None else index].value)


def _find_case(frame: CallingFrame, wanted: str | float, call: TemplateCall) -> int | None:
    """Tables of data are switches with thousands of cases, so those that are plain text are indexed."""
    if call.cases is None:
        call.cases = _index_cases(call)
    plain, computed = call.cases
    found = plain.get(wanted)
    for index, case in computed:
        if found is not None and found < index:
            break
        if _compared(frame.trimmed(case)) == wanted:
            return index
    return found


def _index_cases(call: TemplateCall) -> tuple[dict[str | float, int], list[tuple[int, Tree]]]:
    plain: dict[str | float, int] = {}
    computed: list[tuple[int, Tree]] = []
    for index, (name, value) in enumerate(call.arguments):
        case = value if name is None else name
        if name is None and index == len(call.arguments) - 1:
            break
        if not isinstance(case, str):
            computed.append((index, case))
        elif (case := case.strip(WHITESPACE)).lower() == _DEFAULT:
            plain[_DEFAULT] = index
        else:
            plain.setdefault(_compared(case), index)
    return plain, computed


def _compared(text: str) -> str | float:
    """Numbers are equal by their value."""
    text = decode_entities(text).strip(WHITESPACE)
    if not NUMBER.fullmatch(text.removeprefix("+")) or text.startswith("+-"):
        return text
    return text.lstrip("0") if text.isdecimal() and len(text.lstrip("0")) > _EXACT_DIGITS else float(text)


FUNCTIONS: dict[str, ParserFunction] = {
    "#if": _if,
    "#ifeq": _if_equal,
    "#iferror": _if_error,
    "#ifexist": _if_exists,
    "#ifexpr": _if_expression,
    "#expr": _expression,
    "#switch": _switch,
}
