"""Scores every method on the reference corpus, and rewrites the tables of docs/accuracy.md."""

import csv
import json
import re
import subprocess
import tempfile
import zipfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from benchmarks import held_out, questions
from benchmarks.framework.agreement import agreement
from benchmarks.mediawiki import rendering
from benchmarks.questions import ENGLISH_MODEL
from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, table_lines
from benchmarks.unmapped.trials import hidden_scores

PAGE = Path(__file__).parents[1] / "docs" / "accuracy.md"
GOLD = DATA / "gold"
# Who labelled each set, and whether more than one version of a method was scored on it.
SETS = [
    ("Latgalian, Greek Wikivoyage", "MediaWiki 1.39", "yes, errors studied"),
    ("XQuAD", "Artetxe, Ruder and Yogatama", "yes"),
    ("WikiSim", "Milne and Witten", "yes"),
    ("WiRe", "Ponza, Ferragina and Chakrabarti", "yes"),
    ("WordSim-353", "Finkelstein et al.", "yes"),
    ("KORE", "Hoffart et al.", "yes"),
    ("Lee50", "Lee, Pincombe and Welsh", "yes"),
    ("WikiGold", "Balasuriya et al.", "yes"),
    ("Ranges", "DBpedia's editors", "yes"),
    ("Templates, roles", "DBpedia's editors", "no"),
    ("Translation", "[model-labelled](../benchmarks/labels/translation-fr-en.md)", "no"),
    ("Held-out articles", "Wikipedia's editors", "yes"),
    ("HIRMEOS", "The HIRMEOS project", "yes"),
    ("ENVO", "ENVO's editors", "yes, errors studied"),
    ("Keywords", "[model-labelled](../benchmarks/labels/energy.md)", "no"),
    ("T2D", "Ritze, Lehmberg and Bizer", "yes, errors studied"),
    ("Lists of names", "[model-labelled](../benchmarks/labels/names.md)", "half, and the rest once"),
    ("Product reviews", "Hu and Liu", "yes"),
    ("Facts", "[model-labelled](../benchmarks/labels/facts.md)", "yes"),
]
RELATEDNESS_SETS = {
    "WikiSim": [GOLD / "wikisim.tsv"],
    "WiRe": [GOLD / "wire.tsv"],
    "WordSim-353": [GOLD / "wordsim353.tsv", "--words"],
    "KORE": [GOLD / "kore.txt"],
    "Lee50": [GOLD / "lee50.txt"],
}
ADAPTATIONS = [
    ("sentences", "combined"),
    *(
        (variant, method)
        for method in ("combined", "paper")
        for variant in ("mixed-b", "mixed", "wikipedia-b", "wikipedia")
    ),
]


def rows_of(kb, *arguments):
    command = [KG, *map(str, arguments), "--kb", kb, "--format", "json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def sets(kg):
    return [{"set": name, "labels": labels, "used_in_development": used} for name, labels, used in SETS]


def relatedness(kg):
    rows = {}
    for name, arguments in RELATEDNESS_SETS.items():
        for row in kg("evaluate", "relatedness", *arguments):
            rows.setdefault(row["measure"], {"measure": row["measure"]})[name] = row["spearman"]
        [row] = kg("evaluate", "relatedness", *arguments, "--measure", "combined", "--model", ENGLISH_MODEL)
        rows.setdefault("model", {"measure": "combined, with all-MiniLM-L6-v2"})[name] = row["spearman"]
    return list(rows.values())


def taggers(kg):
    kg("tagger", "train", GOLD / "ewt-train.conll", "--name", "web")
    scored = [
        kg("evaluate", "tagger", GOLD / "wikigold.conll", "--tagger", name)
        for name in ("wiki", "spacy", "web")
    ]
    return [*(own for own, _ in scored), scored[0][1]]


def adapting(kg):
    def score(tagger):
        row = kg("evaluate", "tagger", GOLD / "wikigold.conll", "--tagger", tagger)[0]
        return {name: row[name] for name in ("f1", "sentences_right")}

    before, rows = score("web")["sentences_right"], []
    for variant, method in ADAPTATIONS:
        kg(
            "tagger",
            "adapt",
            "--from",
            "web",
            "--name",
            "new",
            "--variant",
            variant,
            "--method",
            method,
            "--replace",
        )
        after = score("new")
        rows.append(
            {
                "variant": variant,
                "method": method,
                **after,
                "change": f"{after['sentences_right'] / before - 1:+.0%}",
            }
        )
    return rows


def terms(kg):
    topics = ["DVD player", "Digital camera", "MP3 player", "Digital camera", "Mobile phone"]
    arguments = [GOLD / "product-reviews.zip", *(f"--topic={topic}" for topic in topics)]
    return [
        {"chunker": chunker, **{name: value for name, value in row.items() if name != "product"}}
        for chunker in ("spacy", "simple")
        for row in kg("evaluate", "terms", *arguments, "--chunker", chunker)
        if row["product"] == "mean"
    ]


def facts(kg):
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(GOLD / "reverb-assertions.zip") as archive:
        files = [f"--triples={archive.extract(f'base/base_{part}', scratch)}" for part in ("test", "valid")]
        return kg("evaluate", "facts", Path(__file__).parent / "labels" / "facts.tsv", *files)


def keywords(kg):
    labels = Path(__file__).parent / "labels"
    return kg("evaluate", "keywords", labels / "energy-texts.jsonl", "--ontology", labels / "energy.ttl")


def lists_of_names(kg):
    with (Path(__file__).parent / "labels" / "names.tsv").open(encoding="utf-8") as file:
        lists = defaultdict(list)
        for row in csv.DictReader(file, delimiter="\t"):
            lists[row["half"], row["list"]].append(row)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "names.csv")
        for (half, kind), rows in sorted(lists.items()):
            path.write_text("\n".join(["name", *(f'"{row["name"]}"' for row in rows)]), "utf-8")
            pairs = [
                (each["title"], row["titles"]) for each, row in zip(kg("match", path), rows, strict=True)
            ]
            yield {
                "half": half,
                "list": kind,
                "with_article": sum(bool(titles) for _, titles in pairs),
                "right": sum(found in titles.split("|") for found, titles in pairs),
                "wrong": sum(
                    bool(found and titles) and found not in titles.split("|") for found, titles in pairs
                ),
                "strangers": sum(not titles for _, titles in pairs),
                "strangers_matched": sum(bool(found) and not titles for found, titles in pairs),
            }


def translation(kg):
    kg("load", DATA / "dumps" / "frwiki-sample.xml.bz2", "--no-stores")
    labels = Path(__file__).parent / "labels" / "translation-fr-en.tsv"
    return kg("evaluate", "translation", labels, "--lang", "fr", "--to", "en")


# By the heading in the page. They run in this order, since some use what an earlier one made.
TABLES = {
    "The sets": sets,
    "Pages as MediaWiki shows them": lambda kg: rendering.scores(),
    "Search": lambda kg: questions.scores(),
    "Relatedness": relatedness,
    "Taggers": taggers,
    "Ranges": lambda kg: kg("evaluate", "ranges", GOLD / "infobox-ranges.tsv"),
    "What templates describe": lambda kg: kg("evaluate", "classes", GOLD / "infobox-classes.tsv"),
    "Roles": lambda kg: kg("evaluate", "roles", GOLD / "infobox-classes.tsv"),
    "Adapting": adapting,
    **held_out.TABLES,
    "Ontology mapping": lambda kg: kg("evaluate", "ontology", GOLD / "envo.tar.xz"),
    "Keywords and concepts": keywords,
    "Matching": lambda kg: kg("evaluate", "match", GOLD / "t2d.tar.xz"),
    "Lists of names": lambda kg: list(lists_of_names(kg)),
    "Terms": terms,
    "Facts": facts,
    "Translation": translation,
    "Classes of hidden templates": lambda kg: hidden_scores()["classes"],
    "Properties of hidden keys": lambda kg: hidden_scores()["properties"],
    "DBpedia's mappings": lambda kg: agreement(),
}


def replace_table(heading, rows):
    header = [name.replace("_", " ") for name in rows[0]]
    cells = [
        [f"{value:.3f}" if isinstance(value, float) else value for value in row.values()] for row in rows
    ]
    table = "".join(f"{line}\n" for line in table_lines(header, cells))
    place = re.compile(rf"^(## {heading}\n(?:(?![|#]).*\n)*)(?:\|.*\n)+", re.MULTILINE)
    page, found = place.subn(lambda match: match[1] + table, PAGE.read_text("utf-8"))
    if found != 1:
        raise SystemExit(f"{PAGE} needs one table under the heading {heading!r}.")
    PAGE.write_text(page, "utf-8")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kg = partial(rows_of, Path(scratch, "kb"))
        kg("load", REFERENCE_CORPUS, "--no-stores")
        for heading, score in TABLES.items():
            replace_table(heading, score(kg))


if __name__ == "__main__":
    main()
