"""Prints the results as Markdown tables, the widest gap first."""

from benchmarks.everything.case import EXAMPLE, CaseError, NotBuiltError, Result
from benchmarks.everything.cases import CASES
from benchmarks.timing import print_table

WAYS = ("python", "process", "http")
REFERENCE = 1

_MOST_GROWTH = 2
_WORST = 12


class Report:
    def __init__(self, sizes):
        self.sizes = sizes
        self.results = {}
        """By case's name, way and size: a `Result` or a `CaseError`."""
        self.peers = {}

    def print(self):
        names = sorted({name for name, _, _ in self.results}, key=lambda name: (-self._gap(name), name))
        sizes = " / ".join("example" if size == EXAMPLE else f"{size}x" for size in self.sizes)
        print(
            f"Cells give {sizes}. MB, with mapped files, are for the largest size that was run: a process's",
            "peak, and what the calls add in Python and in the server. The gap is the worst ratio of time to",
            "budget, and a process has 1 s more. Growth is from the reference corpus to the largest size, by",
            "the worst way. HUB is the most linked article, LARGEST the largest category, and ANY another",
            "article for each call.",
        )
        header = ["Command", "Process, s", "Python, ms", "HTTP, ms", "MB", "Growth", "Budget, s", "Gap"]
        _section("The widest gaps", header, [self._row(name) for name in names[:_WORST]])
        _section(
            "Beside a peer, on the reference corpus",
            ["Command", "Python, ms", "Peer", "ms", "Gap"],
            self._peer_rows(),
        )
        fixed = [name for name in names if CASES[name].is_fixed and self._growth(name)]
        grown = sorted((name for name in fixed if self._growth(name) > _MOST_GROWTH), key=self._growth)
        _section(
            f"Answers of fixed size that take over twice as long: {len(grown)} of {len(fixed)}",
            header[:4] + header[5:6],
            [row[:4] + row[5:6] for row in map(self._row, reversed(grown))],
        )
        _section("The others", header, [self._row(name) for name in names[_WORST:]])
        _section("Not measured", ["Command", "Way", "Size", "Cause"], self._failures())

    def _measured(self, name):
        return {
            (way, size): result
            for (each, way, size), result in self.results.items()
            if each == name and isinstance(result, Result)
        }

    def _gap(self, name):
        allowed = CASES[name].budget.seconds
        return max(
            (result.seconds / allowed(*key) for key, result in self._measured(name).items()), default=0
        )

    def _growth(self, name):
        found, largest = self._measured(name), max(self.sizes)
        ratios = [
            found[way, largest].seconds / found[way, REFERENCE].seconds
            for way in WAYS
            if largest > REFERENCE and {(way, largest), (way, REFERENCE)} <= found.keys()
        ]
        return max(ratios, default=0)

    def _row(self, name):
        found, ways = self._measured(name), ("process", "python", "http")
        largest = max((size for _, size in found), default=EXAMPLE)
        memory = [f"{found[way, largest].megabytes:,.0f}" if (way, largest) in found else "-" for way in ways]
        return [
            _shown(name),
            *(self._times(name, way) for way in ways),
            " / ".join(memory),
            f"{growth:.1f}" if (growth := self._growth(name)) else "",
            f"{CASES[name].budget.seconds('python', largest):g}",
            f"{self._gap(name):.1f}" if found else "",
        ]

    def _times(self, name, way):
        def cell(result):
            if isinstance(result, Result):
                return _rounded(result.seconds * (1 if way == "process" else 1000))
            return "-" if result is None else "not built" if isinstance(result, NotBuiltError) else "failed"

        results = [self.results.get((name, way, size)) for size in self.sizes]
        return " / ".join(map(cell, results)) if any(results) else ""

    def _peer_rows(self):
        gaps = [
            (ours.seconds / theirs, name, ours.seconds, peer, theirs)
            for name, (peer, theirs) in self.peers.items()
            if (ours := self._measured(name).get(("python", REFERENCE)))
        ]
        return [
            [_shown(name), _rounded(ours * 1000), peer, _rounded(theirs * 1000), _rounded(gap)]
            for gap, name, ours, peer, theirs in sorted(gaps, reverse=True)
        ]

    def _failures(self):
        return [
            [_shown(name), way, size or "example", " ".join(str(error).replace("|", "/").split())[:200]]
            for (name, way, size), error in self.results.items()
            if isinstance(error, CaseError)
        ]


def _shown(name):
    return f"`{name.format(hub='HUB', huge='LARGEST', any='ANY')}`"


def _rounded(number):
    return f"{number:,.0f}" if number >= 10 else f"{number:.2g}"


def _section(heading, header, rows):
    if rows or heading.startswith("Answers"):
        print(f"\n### {heading}\n")
    if rows:
        print_table(header, rows)
