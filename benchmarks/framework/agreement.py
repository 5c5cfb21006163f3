"""How many of the framework's types and facts an export has, and how many it has in all.

A fact counts if its subject is a page, its property is `dbo:`, and its value is a page, a date or a number,
which is compared to four digits. Intermediate nodes are left aside.
"""

import argparse
import bz2
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, print_table
from kg.schema.rdf import PREFIXES, term

DUMPS = {"en": REFERENCE_CORPUS, "fr": DATA / "dumps" / "frwiki-sample.xml.bz2"}
_DBO = f"<{PREFIXES['dbo']}"
_PAGE = re.compile(r"<http://(?:[a-z]+\.)?dbpedia\.org/resource/((?:(?!__).)*)>")
_TYPED = re.compile(r'"([^"]*)"\^\^<.*[#/](\w+)>')
_DATES = ("date", "gYear", "gYearMonth", "gMonthDay")
# These come from no mapping.
_OF_PAGES = (f"{_DBO}wikiPage", f"{_DBO}abstract", f"{_DBO}thumbnail")


def statements(lines):
    """The types and the facts among lines of N-Triples, as two sets."""
    types, facts = set(), set()
    for line in lines:
        subject, predicate, value = line.rstrip(" .\n").split(" ", 2)
        is_type = predicate == term("rdf:type") and value.startswith(_DBO)
        is_fact = predicate.startswith(_DBO) and not predicate.startswith(_OF_PAGES)
        if (is_type or is_fact) and (page := _PAGE.fullmatch(subject)):
            if is_type:
                types.add((unquote(page[1]), value[len(_DBO) : -1]))
            elif (compared := _compared(value)) is not None:
                facts.add((unquote(page[1]), predicate[len(_DBO) : -1], compared))
    return types, facts


def _compared(value):
    if page := _PAGE.fullmatch(value):
        return unquote(page[1])
    if not (typed := _TYPED.fullmatch(value)):
        return None
    try:
        return typed[1] if typed[2] in _DATES else f"{float(typed[1]):.4g}"
    except ValueError:
        return None


def framework_statements(lang):
    with bz2.open(DATA / "oracles" / f"{lang}wiki-sample-framework.nt.bz2", "rt", encoding="utf-8") as lines:
        return statements(lines)


def exported_statements(lang):
    files = [
        DUMPS[lang],
        DATA / f"dbpedia/mappings/Mapping_{lang}.xml.bz2",
        DATA / "dbpedia/ontology.owl.bz2",
    ]
    with tempfile.TemporaryDirectory() as folder:
        kb, export = Path(folder, "kb"), Path(folder, "triples.nt")
        for command in (["load", *files, "--no-stores"], ["export", export]):
            subprocess.run([KG, *command, "--kb", kb], check=True, capture_output=True)
        with export.open(encoding="utf-8") as lines:
            return statements(line for line in lines if _DBO in line and _OF_PAGES[0] not in line)


def scores(ours, theirs):
    (types, facts), (their_types, their_facts) = ours, theirs
    # The framework types a village as a political office, by the first row of its table of mayors.
    right = {each for each in their_types if each[1] not in ("PoliticalFunction", "PersonFunction")}
    return {
        "its_types": len(their_types),
        "types_found": len(types & their_types) / len(their_types),
        "right_types_found": len(types & right) / len(right),
        "its_facts": len(their_facts),
        "facts_found": len(facts & their_facts) / len(their_facts),
        "our_facts": len(facts),
        "times_as_many": len(facts) / len(their_facts),
    }


def agreement():
    return [{"wiki": lang, **scores(exported_statements(lang), framework_statements(lang))} for lang in DUMPS]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=DUMPS, default="en")
    lang = parser.parse_args().lang
    ours, theirs = exported_statements(lang), framework_statements(lang)
    print_table(
        ["Measure", "Value"], [(name, round(value, 3)) for name, value in scores(ours, theirs).items()]
    )
    print_table(["Property", "Missed"], Counter(each[1] for each in theirs[1] - ours[1]).most_common(20))


if __name__ == "__main__":
    main()
