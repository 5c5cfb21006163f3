"""Finds one language's mappings and the ontology, in the repository of DBpedia's extraction framework."""

from __future__ import annotations

import re

from kg.errors import InputError
from kg.loaders.downloads.remote import Remote
from kg.loaders.mappings.files import MAPPED_AS
from kg.runtime import http
from kg.runtime.addresses import shown

REPOSITORY = "https://raw.githubusercontent.com/dbpedia/extraction-framework/master"

_LANGUAGE = re.compile(r"[a-z]+(-[a-z]+)*")


def find_mappings(client: http.Client, lang: str, mirror: str | None) -> list[Remote]:
    """A mirror has the repository's layout."""
    if not _LANGUAGE.fullmatch(lang):
        raise InputError(f"{lang!r} is not a language's code. Write it as in dbpedia-mappings:en.")
    root = (mirror or REPOSITORY).rstrip("/")
    name = f"Mapping_{MAPPED_AS.get(lang, lang).replace('-', '_')}.xml"
    try:
        mappings = Remote(f"{root}/mappings/{name}").with_size(client)
    except http.StatusError as error:
        if error.is_missing:
            raise InputError(f"There are no mappings for {lang} at {shown(root)}.") from None
        raise
    return [mappings, Remote(f"{root}/ontology.owl")]
