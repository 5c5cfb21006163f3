"""What is timed, what it is allowed, and what was measured."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

EXAMPLE = 0
"""As a size. The others are multiples of the reference corpus."""

_SECONDS_TO_START = 1


class Budget(Enum):
    """In seconds, on an open knowledge base."""

    LOOK_UP = 0.1
    JOB = 1.0
    WHOLE_WIKI = 9.0
    """For each reference corpus. That is English Wikipedia in an hour."""

    def seconds(self, way, size):
        allowed = self.value * (max(size, 1) if self is Budget.WHOLE_WIKI else 1)
        return allowed + _SECONDS_TO_START * (way == "process")


@dataclass(frozen=True)
class Case:
    """Its texts may name, in braces, what `inputs.prepare` gives."""

    line: str
    """What follows `kg`. Of several commands with ` && ` between them, the slowest counts."""
    call: Callable | None = None
    """Of the wiki and the inputs."""
    route: str | None = None
    body: dict | None = None
    """With one, the request is a POST."""
    budget: Budget = Budget.LOOK_UP
    label: str | None = None
    is_command: bool = True
    is_fixed: bool = True
    """Whether the answer has the same size in a larger wiki."""
    largest: int | None = None
    """The size above which it is run only on request, since it takes long or never reads the wiki."""
    writes: bool = False
    refusal: str | None = None
    """A part of the message, if a refusal is the right answer."""

    @property
    def name(self):
        return self.label or self.line

    def commands(self):
        return [shlex.split(line) for line in self.line.split(" && ")] if self.is_command else []


@dataclass(frozen=True)
class Result:
    seconds: float
    megabytes: float


class CaseError(Exception):
    """It failed or hung. The other cases go on."""


class NotBuiltError(CaseError):
    """The knowledge base lacks an index, whose build would be timed in place of the case."""
