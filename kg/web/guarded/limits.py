"""What one query may use."""

from kg.errors import KgError, StoppedError
from kg.options import Options, option

LONGEST_QUERY = 1_000_000
"""In characters."""
LARGEST_ANSWER = 200_000_000
"""In bytes. The server holds an answer whole, so that a stopped query never looks like a short result."""
MOST_QUERIES = 256
"""Running or waiting for a worker."""


class BusyError(KgError):
    """Every worker is taken, and too many queries wait or one has waited too long."""


class QueryLimits(Options):
    seconds: float = option(default=30, flag="--query-seconds", metavar="N", help="A query's time limit.")
    megabytes: int = option(
        default=2000, min=200, flag="--query-megabytes", metavar="N", help="Its memory limit."
    )
    rows: int = option(default=100_000, min=1, flag="--query-rows", metavar="N", help="Its limit of rows.")

    def check(self) -> None:
        if not 0 < self.seconds < 1e6:
            raise KgError("A query needs more than 0 seconds, and fewer than a million.")


class Limits(QueryLimits):
    workers: int = option(default=4, min=1, flag="--query-workers", metavar="N", help="How many run at once.")

    def out_of_time(self) -> StoppedError:
        return StoppedError(
            f"The query was stopped at the time limit of {self.seconds:g} seconds. "
            "Narrow it, or start the server with a higher --query-seconds."
        )

    def out_of_memory(self) -> StoppedError:
        return StoppedError(
            f"The query was stopped at the memory limit of {self.megabytes:,} MB. "
            "Narrow it, or start the server with a higher --query-megabytes."
        )

    def check_rows(self, count: int) -> None:
        if count > self.rows:
            raise StoppedError(
                f"The query was stopped at the limit of {self.rows:,} rows. "
                "Ask for fewer, as with a LIMIT, or start the server with a higher --query-rows."
            )


def too_many_queries() -> BusyError:
    return BusyError("Too many queries are waiting. Try again in a moment.")


def too_large() -> StoppedError:
    return StoppedError(
        f"The query was stopped at the limit of {LARGEST_ANSWER / 1e6:.0f} MB for an answer. "
        "Ask for less, or use `kg export`."
    )
