"""A query that is edited token by token, so that an error in the result has a place in what was written."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from kg.errors import UnsupportedError
from kg.position import position
from kg.stores.rdf.sparql_tokens import closing_places, tokens_of

AGGREGATES = {"COUNT", "SUM", "MIN", "MAX", "AVG", "SAMPLE", "GROUP_CONCAT", "SQL:GROUP_CONCAT", "SQL:SAMPLE"}


class Rewriting:
    """A *place* is a token's index. `pieces` has what each has become."""

    def __init__(self, query: str) -> None:
        self.query, self.tokens = query, tokens_of(query)
        self.pieces = [token[0] for token in self.tokens]
        self.closing = closing_places(self.tokens)
        self.own = dict.fromkeys(self._outside_services())
        """The places, in order, that no other server gets. It would not know our functions."""
        ends = [0, *(token.end() for token in self.tokens)]
        self._gaps = [query[end : token.start()] for end, token in zip(ends, self.tokens, strict=False)]

    def word(self, place: int) -> str:
        """The token in capitals, or nothing past either end. `<bif:contains>` is `BIF:CONTAINS` too."""
        word = self.tokens[place][0].upper() if 0 <= place < len(self.tokens) else ""
        return word[1:-1] if word.startswith(("<BIF:", "<SQL:")) else word

    def kind(self, place: int) -> str | None:
        return self.tokens[place].lastgroup if 0 <= place < len(self.tokens) else None

    def find(self, *words: str) -> list[int]:
        return [place for place in self.own if self.word(place) in words]

    def level(self, start: int, stop: int | None = None) -> Iterator[int]:
        """The places from `start` that lie in no deeper bracket, up to the one that closes theirs."""
        while start < (len(self.tokens) if stop is None else stop) and self.word(start) not in (")", "}"):
            yield start
            start = self.end(start) + 1

    def end(self, place: int) -> int:
        """The last place of the bracket that opens here. Any other token ends where it starts."""
        return self.closing.get(place, place)

    def holds(self, first: int, last: int, *words: str) -> bool:
        return any(self.word(place) in words for place in range(first, last + 1))

    def is_operand(self, bracket: int) -> bool:
        """Whether it holds an expression of its own, and not a function's arguments."""
        before = bracket - 1
        return self.kind(before) in (None, "variable") or self.word(before) in (
            "SELECT",
            "DISTINCT",
            "AND",
            "OR",
        )

    def arguments(self, bracket: int) -> list[tuple[int, int]]:
        """The first and last places of each."""
        commas = [place for place in self.level(bracket + 1) if self.word(place) == ","]
        bounds = zip([bracket, *commas], [*commas, self.end(bracket)], strict=True)
        return [(before + 1, after - 1) for before, after in bounds if after > before + 1]

    def text(self, first: int, last: int) -> str:
        inside = (self._gaps[place] + self.pieces[place] for place in range(first + 1, last + 1))
        return self.pieces[first] + "".join(inside)

    def wrap(self, first: int, last: int, before: str, after: str) -> None:
        self.pieces[first] = before + self.pieces[first]
        self.pieces[last] += after

    def replace(self, first: int, last: int, text: str = "") -> None:
        # The spaces keep the neighbours from joining into another word.
        self.pieces[first : last + 1] = [f" {text} ", *[""] * (last - first)]

    def refusal(self, place: int, construct: str, advice: str) -> UnsupportedError:
        where = position(self.query, self.tokens[place].start())
        return UnsupportedError(f"The embedded store cannot run {construct} {where}\n{advice}")

    def __str__(self) -> str:
        return "".join(gap + piece for gap, piece in zip(self._gaps, self.pieces, strict=True))

    def written_offset(self, offset: int) -> int:
        """Where an offset in the result comes from."""
        ends = accumulate(len(gap) + len(piece) for gap, piece in zip(self._gaps, self.pieces, strict=True))
        for token, piece, end in zip(self.tokens, self.pieces, ends, strict=True):
            if offset < end:
                return token.end() - (end - offset) if piece == token[0] else token.start()
        return len(self.query)

    def _outside_services(self) -> Iterator[int]:
        place, is_service = 0, False
        while place < len(self.tokens):
            if is_service and self.word(place) == "{":
                place, is_service = self.closing.get(place, len(self.tokens)), False
            else:
                is_service |= self.word(place) == "SERVICE"
                yield place
            place += 1
