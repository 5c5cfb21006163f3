"""Linking on the reference corpus: training, a long text, many short ones and one sentence."""

import json
import tempfile
from pathlib import Path

import kg
from benchmarks.timing import KG, REFERENCE_CORPUS, median, print_table, run

WORDS = 300_000
SENTENCE = "Marie Curie discovered radium in Paris, and won the Nobel Prize."


def write_inputs(kb, scratch):
    """Articles of the corpus as one book, as its first tenth, and as a document for each paragraph."""
    paragraphs, words = [], 0
    with kg.open(kb) as wiki:
        for title in wiki.search("history", limit=1000)["title"]:
            text = wiki.page(title).text[:10_000]
            paragraphs += text.splitlines()
            if (words := words + len(text.split())) >= WORDS:
                break
    tenth = paragraphs[: len(paragraphs) // 10]
    (scratch / "book.txt").write_text("\n\n".join(paragraphs), "utf-8")
    (scratch / "tenth.txt").write_text("\n\n".join(tenth), "utf-8")
    (scratch / "lines.jsonl").write_text("".join(json.dumps({"text": each}) + "\n" for each in paragraphs))
    return {
        "A book": (scratch / "book.txt", words),
        "A tenth of it": (scratch / "tenth.txt", sum(len(each.split()) for each in tenth)),
        f"The book as {len(paragraphs):,} documents": (scratch / "lines.jsonl", words),
    }


def shown(timing, words=None):
    rate = f", {words / timing.seconds:,.0f} words/s" if words else ""
    return f"{timing.seconds:.2f} s ({timing.cpu_seconds:.2f} s of CPU), {timing.peak_megabytes:.0f} MB{rate}"


def annotating_rows(kb, scratch):
    def both(times, *arguments):
        command = KG, "annotate", *arguments, "--format", "csv", "--kb", kb, "--method"
        return [median(lambda name=name: run(*command, name), times) for name in ("wikifier", "commonest")]

    rows = [["One sentence", *map(shown, both(3, "--text", SENTENCE))]]
    for name, (path, words) in write_inputs(kb, scratch).items():
        rows.append([f"{name}, {words:,} words", *(shown(timing, words) for timing in both(1, path))])
    return rows


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kb = Path(scratch, "kb")
        run(KG, "load", REFERENCE_CORPUS, "--no-stores", "--kb", kb)
        dictionary, model = (run(KG, "build", name, "--kb", kb) for name in ("dictionary", "linker"))
        rows = [["Building the dictionary", *[shown(dictionary)] * 2], ["Training", shown(model), ""]]
        rows += annotating_rows(kb, Path(scratch))
    print_table(["Whole process", "`wikifier`", "`commonest`, the baseline"], rows)


if __name__ == "__main__":
    main()
