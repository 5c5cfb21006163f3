"""The other ways to write a name, under which its candidates are sought too."""

from __future__ import annotations

import re

# A cell that was cut short may lack its closing bracket.
_NOTES = re.compile(r"\s*[(\[]([^()\[\]]*)(?:[)\]]|$)")
_ROUND_NOTES = re.compile(r"\(([^()]*)\)")
_FOOTNOTE = re.compile(r"(?<=[\w.)\]]) ?[*†‡§]+$")
_RANK = re.compile(r"^#?\d+[.)]\s+")
_ARTICLE = re.compile(r"(?i)^the\s+")
_LAST_ARTICLE = re.compile(r"(?i)\s+the$")
_SIGNS = re.compile(r"(?<=\w)(?:[+#♯♭]+|--)(?![^\W\d])")
_LONGEST_NAME = 255


def bare(name: str) -> str:
    """Without a rank before it, a footnote's mark after it, or anything in brackets."""
    return _FOOTNOTE.sub("", _RANK.sub("", _NOTES.sub("", name[:_LONGEST_NAME])).strip())


def without_remarks(name: str) -> str:
    """`bare`, but with the notes that may say which one is meant: other names, and years.

    >>> without_remarks("2. Paris (Texas) [b]"), without_remarks("Ada Lovelace (keynote)")
    ('Paris Texas', 'Ada Lovelace')
    """
    own = _ROUND_NOTES.findall(name[:_LONGEST_NAME])
    return " ".join([bare(name), *(note for note in own if name.islower() or not note.islower())])


def signs(name: str) -> str:
    """Those that make a word another name, though the dictionary drops them as punctuation.

    >>> signs("C++"), signs("F♯ minor"), signs("Romeo + Juliet"), signs("Qt (C++ library)")
    ('++', '#', '', '')
    """
    return "".join(_SIGNS.findall(bare(name))).replace("♯", "#") if _SIGNS.search(name) else ""


def spellings(name: str) -> tuple[list[str], list[str]]:
    """The ways to write the whole of a name, and then parts of it that may be names too.

    >>> spellings("Korea, South [1]")
    (['Korea, South [1]', 'Korea, South', 'South Korea'], ['Korea'])
    >>> spellings("2. Burma (Myanmar)")
    (['2. Burma (Myanmar)', 'Burma', 'The Burma', 'Myanmar Burma'], ['Myanmar'])
    """
    if not name or len(name) > _LONGEST_NAME:
        return [], []
    plain = bare(name)
    whole, parts = [name, plain, plain.replace(" & ", " and ")], _NOTES.findall(name)
    head, comma, tail = plain.partition(", ")
    if comma:
        whole.append(f"{tail} {head}")
        parts.append(head)
    else:
        whole.append(
            _ARTICLE.sub("", plain) if _ARTICLE.match(plain) else f"The {_LAST_ARTICLE.sub('', plain)}"
        )
    whole += [f"{note} {plain}" for note in parts[:1] if not comma and is_wordy(note)]
    if "/" in plain:
        parts += map(str.strip, plain.split("/"))
    return list(dict.fromkeys(filter(None, whole))), [part for part in parts if is_wordy(part)]


def notes(name: str) -> str:
    """What a name says beside itself, as in `Alien (1979)` or `Cambridge, Massachusetts`."""
    return " ".join([*_NOTES.findall(name), _NOTES.sub("", name).partition(", ")[2]]).strip()


def is_wordy(text: str) -> bool:
    return sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))
