"""The options of a method, declared once for Python, the command, HTTP, MCP and the docs."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from types import UnionType
from typing import Any, Literal, TypeVar, Union, dataclass_transform, get_args, get_origin, get_type_hints

from kg.errors import KgError

Value = TypeVar("Value")
REQUIRED: Any = dataclasses.MISSING


@dataclass(frozen=True)
class Option:
    name: str
    annotation: Any
    default: Any
    help: str
    min: float | None = None
    max: float | None = None
    metavar: str | None = None
    flag: str | None = None
    """On the command line, if that is not its name."""
    short: str | None = None
    """Another flag on the command line, such as `-o`."""
    repeats: type | None = None
    """The type of each value, if the command takes several."""
    is_in_command: bool = True

    @cached_property
    def choices(self) -> tuple[Any, ...]:
        """All that it may be, if its type lists that. Else nothing."""
        is_union = get_origin(self.annotation) in (Union, UnionType)
        kinds = set(get_args(self.annotation) if is_union else [self.annotation]) - {type(None)}
        return get_args(kinds.pop()) if [get_origin(kind) for kind in kinds] == [Literal] else ()

    def check(self, value: Any) -> None:
        if value is None and type(None) in get_args(self.annotation):
            return
        if self.choices and value not in self.choices:
            raise KgError(f"There is no {self.name} {value!r}. Use one of: {', '.join(self.choices)}.")
        if self.min is not None and self.max is not None and not self.min <= value <= self.max:
            raise KgError(f"`{self.name}` must be from {self.min} to {self.max}, not {value}.")
        if self.min is not None and not value >= self.min:
            raise KgError(f"`{self.name}` must be {self.min} or more, not {value}.")


def option(
    *,
    default: Value = REQUIRED,
    help: str,
    min: float | None = None,
    max: float | None = None,
    metavar: str | None = None,
    flag: str | None = None,
    short: str | None = None,
    repeats: type | None = None,
    is_in_command: bool = True,
    kw_only: bool = True,
) -> Value:
    """A field of `Options`. Unless `kw_only`, a `Wiki` takes it by position too, after the inputs."""
    about = Option("", Any, default, help, min, max, metavar, flag, short, repeats, is_in_command)
    return dataclasses.field(default=default, kw_only=kw_only, metadata={"option": about})


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(option,))
class Options:
    """Each subclass is a frozen dataclass that checks its choices and bounds. Extend `check` for more.

    Every command imports these classes, so their modules import no heavy library.

    >>> class WalkOptions(Options):
    ...     steps: int = option(default=3, help="How far to go.", min=1)
    >>> WalkOptions(steps=0)
    Traceback (most recent call last):
    kg.errors.KgError: `steps` must be 1 or more, not 0.
    """

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    def __post_init__(self) -> None:
        for name, each in declared(type(self)).items():
            each.check(getattr(self, name))
        self.check()

    def check(self) -> None:
        """Refuse options that do not go together."""


def listed(given: str | Iterable[str]) -> list[str]:
    """What may be repeated may also be one string."""
    return [given] if isinstance(given, str) else list(given)


def declared(options: type[Options]) -> dict[str, Option]:
    return _fields_of(options)  # type: ignore[arg-type]


@cache
def _fields_of(options: type[Any]) -> dict[str, Option]:
    hints = get_type_hints(options)
    return {
        field.name: replace(field.metadata["option"], name=field.name, annotation=hints[field.name])
        for field in dataclasses.fields(options)
    }
