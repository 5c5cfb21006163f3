"""What is wrong with a query, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from kg.errors import QueryError, UnsupportedError
from kg.position import position


class Mistake(Exception):
    """Neo4j would not run the query either. Whoever knows the place fills in `offset`."""

    def __init__(self, message: str, offset: int | None = None, advice: str = "") -> None:
        super().__init__(message)
        self.offset, self.advice = offset, advice

    def error(self, query: str = "") -> QueryError:
        place = "." if self.offset is None else " " + position(query, self.offset)
        kind = UnsupportedError if isinstance(self, Refusal) else QueryError
        return kind(f"{self}{place}" + (f"\n{self.advice}" if self.advice else ""))


class Refusal(Mistake):
    """Neo4j would run the query, and we cannot be sure of giving its answer."""

    OPENING = "The embedded store cannot run"

    def __init__(self, construct: str, offset: int | None = None, plugin: str | None = None) -> None:
        advice = "Neo4j can: start it with `kg neo4j up`, and add --neo4j with its address."
        if plugin:
            advice = (
                f"That needs a Neo4j with the plugin {plugin}. Fill it with `kg neo4j push`, and add --neo4j."
            )
        super().__init__(f"{self.OPENING} {construct}", offset, advice)


@contextmanager
def pointing_into(query: str) -> Iterator[None]:
    """Turn a mistake into the error that users see."""
    try:
        yield
    except Mistake as mistake:
        raise mistake.error(query) from None
    except RecursionError:
        raise QueryError("The query, or one of its values, is nested too deeply.") from None
