"""Defines the templates that the corpus calls, each as the kind that its name and its calls suggest."""

import re
import tomllib
from collections import Counter, defaultdict
from html import escape
from pathlib import Path

_TEXTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_CALL = re.compile(r"\{\{\s*([A-Za-z][\w -]*?)\s*(?=[|}])((?:[^{}]++|\{\{[^{}]*+\}\})*+)")
_KEY = re.compile(r"\|\s*(\w[\w ]*?)\s*=")
_FEWEST_CALLS = 2
_FEWEST_FIELDS, _MOST_ROWS = 5, 60
_LINKS_IN_A_NAVIGATION_BOX = 40


def definitions(pages, random):
    """Each template and module as its title, namespace and text. These are escaped for XML, like `pages`."""
    calls, with_arguments, keys = Counter(), Counter(), defaultdict(Counter)
    for _, _, text in pages:
        for name, arguments in _CALL.findall(text.decode()):
            name = " ".join((name[0].upper() + name[1:]).replace("_", " ").split())
            calls[name] += 1
            with_arguments[name] += bool(arguments)
            keys[name].update(_KEY.findall(arguments))
    titles = [title.decode() for title, namespace, _ in pages if namespace == b"0"]
    for name, many in calls.items():
        if many >= _FEWEST_CALLS:
            kind = _kind_of(name, many, with_arguments[name], keys[name])
            linked = random.integers(len(titles), size=_LINKS_IN_A_NAVIGATION_BOX)
            text = escape(_TEXTS["templates"][kind].replace("‹name›", name))
            text = text.replace("‹links›", ";".join(f"[[{titles[each]}]]" for each in linked))
            yield f"Template:{name}".encode(), b"10", text.replace("‹rows›", _rows(keys[name])).encode()
    for name, text in _TEXTS["modules"].items():
        yield f"Module:{name}".encode(), b"828", escape(text).encode()


def _kind_of(name, calls, with_arguments, keys):
    if name.startswith(("Cite", "Citation")) and keys["title"] > calls / 2:
        return "citation"
    if keys.total() > _FEWEST_FIELDS * calls:
        return "infobox"
    if keys["date"] > calls / 4:
        return "notice"
    return "inline" if with_arguments > calls / 2 else "navigation"


def _rows(keys):
    common = [key for key, _ in keys.most_common(_MOST_ROWS)]
    rows = (f"|label{number}={key}|data{number}={{{{{{{key}|}}}}}}" for number, key in enumerate(common, 1))
    return f"|rows={len(common)}{''.join(rows)}"
