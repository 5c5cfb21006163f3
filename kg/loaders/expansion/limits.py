"""What an expansion may cost. It is counted and never timed, so a dump gives the same tables anywhere."""

from __future__ import annotations

from dataclasses import dataclass

MAX_STEPS = 1_000_000
"""For one call in a page, and then for all of its calls together. MediaWiki allows as many nodes."""
MAX_DEPTH = 100
MAX_CHARACTERS = 2 << 20
"""Of what one call gives."""
_CHARACTERS_A_STEP = 16


class ExpansionError(Exception):
    """A call passed a limit, which ends it whatever it is nested in."""


@dataclass(slots=True)
class Meter:
    """What the call that is running has used."""

    steps: int = 0
    depth: int = 0
    deepest: int = 0

    def charge(self, steps: int, height: int = 0) -> None:
        """Count work that goes this many levels below the present one."""
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise ExpansionError("it takes too many steps")
        if self.depth + height > self.deepest:
            self.deepest = self.depth + height
            if self.deepest > MAX_DEPTH:
                raise ExpansionError("it is nested too deeply, or calls itself without end")

    def charge_text(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise ExpansionError("it gives too much text")
        self.charge(len(text) // _CHARACTERS_A_STEP)
