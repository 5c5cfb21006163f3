"""Expands the same generated templates and modules with our expander and with MediaWiki.

python -m benchmarks.mediawiki.agreement --cases 20000
"""

import argparse
import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.mediawiki.grammar import Grammar
from benchmarks.mediawiki.imitation import Imitation
from benchmarks.mediawiki.oracle import mediawiki
from kg.loaders.expansion.limits import ExpansionError
from kg.schema.site import Site

SITE = Site("en", base="https://wiki.invalid/wiki/Main_Page")
TITLE = "Help:A b/c's/É"

_PAGES = {
    "Template:Echo": "({{{1}}};{{{2|-}}};{{{k|}}})",
    "Template:Alias": "#REDIRECT [[Template:Echo]]",
    "Template:Run": "{{#invoke:{{{module}}}|run| a |é|k= b |7=c|07=d|tag=<nowiki>[[</nowiki>b<ref>c</ref>}}",
    "Module:Data": "return {a = 'b', list = {1, 2, {3}}}",
    "Module:Show": Path(__file__).with_name("show.lua").read_text("utf-8"),
    "Module:Echo": """local show = require('Module:Show')
        return {all = function(frame) return show(function() return frame.args end) end}""",
}
# MediaWiki starts Lua anew for each page, which takes far longer than an expression does.
_EXPRESSIONS_OF_A_MODULE = 50
_MARKER_NUMBER = re.compile(r"[0-9A-F]{8}(?=-QINU)")
_ERROR = re.compile(r'<(strong|span) class="error">.*?</\1>')


class Difference(NamedTuple):
    source: str
    ours: str
    theirs: str


def template_differences(wikis, seeds):
    grammar = Grammar("templates.toml")
    pages, cases = {}, []
    for seed in seeds:
        random = Random(seed)
        wikitext = re.sub(r"\{\{([AB])\b", rf"{{{{\g<1>{seed}", grammar.draw("page", random))
        texts = {f"{name}{seed}": grammar.draw("template", random) for name in "AB"}
        used = {f"Template:{name}": text for name, text in texts.items() if name in wikitext}
        pages |= used
        cases.append((wikitext, f"{wikitext!r} {used or ''}"))
    _save(wikis, pages)
    for wikitext, source in cases:
        ours, theirs = (_expanded(wiki, wikitext) for wiki in wikis)
        if ours != theirs:
            yield Difference(source, ours, theirs)


def module_differences(wikis, seeds):
    grammar = Grammar("modules.toml")
    for start in range(0, len(seeds), _EXPRESSIONS_OF_A_MODULE):
        batch = seeds[start : start + _EXPRESSIONS_OF_A_MODULE]
        expressions = [grammar.draw("expression", Random(seed)) for seed in batch]
        _save(wikis, {f"Module:M{batch[0]}": _module(expressions)})
        results = (_expanded(wiki, f"{{{{Run|x| y |k=z|module=M{batch[0]}}}}}").split("\n") for wiki in wikis)
        for each in map(Difference._make, zip(expressions, *results, strict=True)):
            if each.ours != each.theirs:
                yield each


def _module(expressions):
    lines = "".join(f"show(function(frame, all) return {each} end, frame),\n" for each in expressions)
    return f"""local show = require('Module:Show')
        return {{run = function(frame) return table.concat({{{lines}}}, '\\n') end}}"""


def _save(wikis, pages):
    for wiki in wikis:
        wiki.save(pages)


def _expanded(wiki, wikitext):
    try:
        return _MARKER_NUMBER.sub("", _ERROR.sub("(error)", wiki.expand(wikitext, TITLE)))
    except ExpansionError as error:
        return f"(stopped: {error})"


KINDS = {"templates": template_differences, "modules": module_differences}


def differences(kind, seeds):
    with mediawiki(SITE) as oracle:
        wikis = (Imitation(SITE), oracle)
        _save(wikis, _PAGES)
        return list(KINDS[kind](wikis, seeds))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=KINDS)
    parser.add_argument("--cases", type=int, default=2000, help="Of each kind.")
    parser.add_argument("--seed", type=int, default=0, help="That of the first case.")
    options = parser.parse_args()
    for kind in [options.only] if options.only else KINDS:
        found = differences(kind, range(options.seed, options.seed + options.cases))
        for source, ours, theirs in sorted(found, key=lambda each: len(each.source)):
            print(f"{source}\n  we:        {ours!r:.300}\n  MediaWiki: {theirs!r:.300}")
        print(f"{kind}: {len(found)} of {options.cases} differ")


if __name__ == "__main__":
    main()
