"""From the names of downloads to files on the disk."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import as_completed
from itertools import chain
from pathlib import Path

import platformdirs

from kg import progress
from kg.errors import InputError, KgError
from kg.loaders.downloads import sites
from kg.loaders.downloads.databus import find_dbpedia
from kg.loaders.downloads.dbpedia_mappings import find_mappings
from kg.loaders.downloads.names import DBPEDIA, DBPEDIA_MAPPINGS, is_address, read_date
from kg.loaders.downloads.options import DownloadOptions
from kg.loaders.downloads.remote import Remote
from kg.loaders.downloads.transfer import Transfer
from kg.loaders.downloads.wikimedia import DumpServer
from kg.runtime.addresses import is_whole, shown
from kg.runtime.http import Client, HttpError
from kg.runtime.machine import in_parallel, require_disk, size_in_words
from kg.schema.site import identify


def fetch(names: Sequence[str], options: DownloadOptions) -> dict[str, list[Path]]:
    """Every name is looked up, and every size said, before the first file is fetched."""
    chosen = options.downloads or os.environ.get("KG_DOWNLOADS")
    default = platformdirs.user_cache_path("kg", appauthor=False) / "downloads"
    downloads = Path(chosen).expanduser().absolute() if chosen else default
    if options.mirror:
        _check_address(options.mirror)
    client = Client(sites.RETRY_POLICY, contact=options.contact)
    try:
        found = {name: _look_up(client, name, options) for name in dict.fromkeys(names)}
        transfers = [Transfer(remote, downloads) for remote in dict.fromkeys(chain(*found.values()))]
        if pending := [each for each in transfers if not each.is_done]:
            _run(pending, client, downloads)
        else:
            progress.say(f"The files are in {downloads} already.")
    except HttpError as error:
        raise KgError(f"{error} {sites.mend(error, client)}") from None
    return {name: [remote.place(downloads) for remote in remotes] for name, remotes in found.items()}


def fetch_mappings_of(names: Sequence[str], options: DownloadOptions) -> list[Path]:
    """Those of the Wikipedias among the names. A wiki loads without them, so a failure is only told."""
    paths = []
    for site in filter(None, map(identify, names)):
        if site.project != "wiki" or (name := DBPEDIA_MAPPINGS + site.lang) in names:
            continue
        try:
            paths += fetch([name], options)[name]
        except KgError as error:
            progress.warn(
                f"{site.dbname} is loaded without DBpedia's mappings, which `kg load {name}` can add later. "
                f"Their download failed: {error}"
            )
    return paths


def _check_address(url: str) -> None:
    if not is_whole(url, ("https", "http")):
        raise InputError("An address must be written as https://HOST/PATH or http://HOST/PATH.")


def _look_up(client: Client, name: str, options: DownloadOptions) -> list[Remote]:
    pinned = read_date(options.date) if options.date else None
    if is_address(name):
        _check_address(name)
        description, remotes = shown(name), [Remote(name)]
    elif name.startswith(DBPEDIA):
        versions, remotes = find_dbpedia(client, name.removeprefix(DBPEDIA), options.mirror, pinned)
        description = f"{name} of {' and '.join(versions)}"
    elif name.startswith(DBPEDIA_MAPPINGS):
        description, remotes = (
            name,
            find_mappings(client, name.removeprefix(DBPEDIA_MAPPINGS), options.mirror),
        )
    else:
        if not (client.contact or options.mirror):
            progress.say("Wikimedia slows down unnamed clients. Give your mail address with --contact.")
        day, articles, tables = DumpServer(client, name, options.mirror).find(pinned)
        description, remotes = (
            f"{name} of {day}",
            [*(articles[:1] if options.limit else articles), *tables],
        )
    remotes = [remote.with_size(client) for remote in remotes]
    sizes = [remote.size for remote in remotes if remote.size is not None]
    size = (
        size_in_words(sum(sizes)) if len(sizes) == len(remotes) else "of a size that the server does not say"
    )
    progress.say(f"{description} is {size}, in {len(remotes)} file{'s' * (len(remotes) > 1)}.")
    return remotes


def _run(transfers: list[Transfer], client: Client, downloads: Path) -> None:
    left = sum(max((each.remote.size or 0) - each.bytes_on_disk, 0) for each in transfers)
    require_disk(downloads, left, "This download", "name a folder on another disk with --downloads")
    if left:
        progress.say(f"Downloading {size_in_words(left)} into {downloads}.")
    with (
        progress.step("Downloading", left or None) as advance,
        in_parallel(sites.CONNECTIONS, len(transfers)) as run,
    ):
        # Waiting here, and not at the block's end, lets a Ctrl-C or one failure stop the other transfers.
        try:
            for call in as_completed([run(each.run, client, advance) for each in transfers]):
                call.result()
        finally:
            client.cancelled.set()
