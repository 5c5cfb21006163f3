"""Runs the command with a part of the mappings hidden, once for both classes and properties."""

import tempfile
from functools import cache
from pathlib import Path

from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, run
from benchmarks.unmapped.clashes import clashes
from benchmarks.unmapped.classes import score
from benchmarks.unmapped.hiding import ONTOLOGY, mappings_file, write_without_hidden
from benchmarks.unmapped.properties import score_properties


def _clashes(folder):
    run(KG, "export", path := folder.with_suffix(".nt"), "--kb", folder)
    return clashes(path)


@cache
def hidden_scores():
    with tempfile.TemporaryDirectory() as scratch:
        french = DATA / "dumps" / "frwiki-sample.xml.bz2"
        trials = {
            "en": ("a third of the English", [write_without_hidden(Path(scratch))]),
            "fr": ("all the French", [mappings_file("en"), french]),
        }
        classes, properties = [], []
        for lang, (hidden, sources) in trials.items():
            folder = Path(scratch, lang)
            run(KG, "load", REFERENCE_CORPUS, ONTOLOGY, *sources, "--kb", folder, "--no-stores")
            loaded = _clashes(folder)
            run(KG, "enrich-dbpedia", "--kb", folder, "--lang", lang)
            added = len(_clashes(folder) - loaded)
            classes.append({"hidden": hidden, **score(folder, lang), "new clashes": added})
            properties += [{"hidden": hidden, **row} for row in score_properties(folder, lang)]
        return {"classes": classes, "properties": properties}
