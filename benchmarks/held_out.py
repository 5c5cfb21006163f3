"""The tables of accuracy for linking, each on a knowledge base from which its articles were held out."""

import subprocess
from pathlib import Path

from benchmarks.questions import ENGLISH_MODEL
from benchmarks.timing import DATA, KG, REFERENCE_CORPUS

_ENGLISH = sorted(REFERENCE_CORPUS.glob("*.xml*"))
# The dump to hold articles out of, and those that are loaded whole.
_DUMPS = {
    "English": (_ENGLISH[1:2], _ENGLISH[::2]),
    "French": ([DATA / "dumps" / "frwiki-sample.xml.bz2"], []),
}


def scored(kg, task, wiki, *options, gold=None):
    """`kg` runs a command on the reference corpus, beside whose folder the smaller ones are made."""
    folder = Path(kg.args[0]).with_name(wiki)
    rest, held = folder / "rest.xml", folder / "held.xml"
    if not folder.exists():
        folder.mkdir()
        split, whole = _DUMPS[wiki]
        subprocess.run([KG, "evaluate", "hold-out", *split, rest, held], check=True)
        kg.func(folder / "kb", "load", rest, *whole, "--no-stores")
    rows = kg.func(folder / "kb", "evaluate", task, gold or held, *options)
    return [{name: "" if value is None else value for name, value in row.items()} for row in rows]


def given_mentions(kg):
    rows = [{"wiki": wiki, **row} for wiki in _DUMPS for row in scored(kg, "disambiguation", wiki)]
    with_model = scored(kg, "disambiguation", "English", "--model", ENGLISH_MODEL)[1::2]
    return rows + [{"wiki": "English", **row, "method": "with all-MiniLM-L6-v2"} for row in with_model]


def plain_text(kg):
    texts = {
        "English": scored(kg, "linking", "English"),
        "HIRMEOS": scored(kg, "linking", "English", gold=DATA / "gold" / "hirmeos.tar.xz"),
        "French": scored(kg, "linking", "French"),
    }
    return [
        {"texts": name, **row}
        for name, rows in texts.items()
        for row in rows
        if (row["method"], row["at"]) != ("commonest", "default")
    ]


TABLES = {
    "Linking given mentions": given_mentions,
    "Linking plain text": plain_text,
    "GROUNDER": lambda kg: scored(kg, "grounder", "English"),
    "GROUNDER's curve": lambda kg: scored(kg, "grounder", "English", "--curve"),
}
