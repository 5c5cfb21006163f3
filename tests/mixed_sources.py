"""Writes one random wiki as sources of every format, which disagree as real ones do."""

import json
import random

import pyarrow.parquet as pq
from dumps import dump
from sql_dumps import write_table

from kg.schema.rdf import expand


def triples(*statements):
    """N-Triples from statements of three words, with prefixed names."""
    terms = [
        [word if word[0] == '"' else f"<{expand(word)}>" for word in each.split()] for each in statements
    ]
    return "".join(f"{' '.join(each)} .\n" for each in terms).encode()


def write_sources(folder, seed, size=24):
    """Two English dumps, a French one, five tables and two RDF files."""
    chance = random.Random(seed)
    names = [f"P{number}" for number in range(size)]
    groups = [f"C{number}" for number in range(6)]

    def article():
        links = " ".join(f"[[{name}]]" for name in chance.sample([*names, "Wanted", "R0", "R1"], 4))
        infobox = f"{{{{Infobox place|near=[[{chance.choice(names)}]]}}}}"
        return f"{infobox} See {links}. [[Category:{chance.choice(groups)}]]"

    pages = {name: article() for name in names}
    pages |= {"R0": "#REDIRECT [[R1]]", "R1": f"#REDIRECT [[{chance.choice(names)}]]"}
    pages |= {f"Category:{name}": f"[[Category:{chance.choice(groups)}]]" for name in groups}
    ids = {title: number for number, title in enumerate(pages, 1)}
    texts = {
        "enwiki-a.xml": dump(pages),
        # Of the same time, so that only the content can decide between the two.
        "enwiki-b.xml": dump({name: article() for name in names[:5]}),
        "frwiki.xml": dump({f"F{name}": f"[[en:{name}]]" for name in chance.sample(names, 4)}, lang="fr"),
        "labels.nt": triples(
            *(f'dbr:{name} rdfs:label "{name}"@en' for name in [*names[:4], "Extra"]),
            *(f"dbr:{name} dbo:wikiPageWikiLink dbr:Extra" for name in chance.sample(names, 3)),
        ).decode(),
        "facts.nt": triples(
            "dbo:Town rdfs:subClassOf dbo:Place",
            *(f"dbr:{name} rdf:type dbo:Town" for name in chance.sample(names, size // 2)),
            *(f"dbr:{name} dbo:twin dbr:{chance.choice([*names, 'R0'])}" for name in names),
            *(f'dbr:{name} dbo:motto "{chance.random()}"' for name in names),
        ).decode(),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
    targets = list(enumerate([*names, "Wanted", "R0"], 1))
    tables = {
        "page": [
            (number, 14 if ":" in title else 0, title.rpartition(":")[2], int(title[0] == "R"), number)
            for title, number in ids.items()
        ],
        "linktarget": [(number, 0, title) for number, title in targets],
        "pagelinks": [(ids[name], 0, number) for name in names for number, _ in chance.sample(targets, 3)],
        "langlinks": [(ids[name], "de", f"D{name}") for name in chance.sample(names, size // 2)],
        "page_props": [(ids[name], "wikibase_item", f"Q{ids[name]}", None) for name in names],
    }
    return [*(folder / name for name in texts), *(write_table(folder, *each) for each in tables.items())]


def contents(wiki):
    """Every row of the resolved tables, read without building a store."""
    folder = wiki.folder / "tables" / json.loads((wiki.folder / "manifest.json").read_text())["generation"]
    return {
        path.stem: pq.read_table(path).to_pylist()
        for path in folder.glob("*.parquet")
        if path.stem not in ("renames", "page_changes")
    }
