"""The knowledge base in Neo4j and in SPARQL servers."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kg import progress
from kg.api.dbpedia import apply_decisions
from kg.binding import Part, method
from kg.errors import KgError, LossError
from kg.knowledge_base import KnowledgeBase, PathLike, folder_at, neo4j_server
from kg.options import Options, option
from kg.runtime.addresses import shown

if TYPE_CHECKING:
    from kg.servers.neo4j.local import LocalServer, Status
    from kg.servers.neo4j.push import PushedChanges


class Neo4jOptions(Options):
    home: PathLike | None = option(
        default=None, metavar="DIR", help="An installation to use in place of a download."
    )
    bolt_port: int | None = option(
        default=None, min=1, max=65535, metavar="N", help="By default, a free one."
    )
    http_port: int | None = option(
        default=None, min=1, max=65535, metavar="N", help="By default, a free one."
    )
    reset: bool = option(default=False, help="Import anew, and discard what was written in the database.")
    force: bool = option(default=False, help="Refresh even if that undoes edits to kg's nodes and edges.")


def local_server(kb: PathLike | None) -> LocalServer:
    """That of a folder, whatever state its tables are in."""
    from kg.servers.neo4j.local import LocalServer

    return LocalServer(folder_at(kb))


def check_servers(kb: PathLike | None, neo4j: str | None, endpoint: str | None) -> None:
    """Raise a KgError unless each server that is named answers and accepts the login."""
    if neo4j is not None:
        from kg.servers.pushes import Pushes

        neo4j_server(neo4j, kb).close()
        # The first release of kg kept no marks, so the state that a load is about to replace gets one.
        if manifest := (folder := folder_at(kb)).manifest():
            Pushes(folder).add(manifest.generation)
    if endpoint is not None:
        from kg.servers.rdf_push import GraphStoreServer

        GraphStoreServer(endpoint)


def up(kb: KnowledgeBase, options: Neo4jOptions) -> Status:
    """Start a server that holds the knowledge base, or refresh it. It outlives this program."""
    apply_decisions(kb)
    home = None if options.home is None else Path(options.home).expanduser().absolute()
    return local_server(kb.folder.path).up(kb.generation, **vars(replace(options, home=home)))


def status(kb: KnowledgeBase) -> Status:
    """The addresses and the login of the server that `up` started."""
    return local_server(kb.folder.path).status()


def down(kb: KnowledgeBase) -> bool:
    """Stop the server that `up` started, and say whether it was running. Its data stays."""
    return local_server(kb.folder.path).down()


def push_to_neo4j(kb: KnowledgeBase, uri: str, *, force: bool = False) -> PushedChanges:
    """Make our nodes and edges in a running server equal to the knowledge base.

    Only with `force` does it replace the graph of another knowledge base.
    """
    from kg.servers.neo4j.push import push

    apply_decisions(kb)
    with closing(neo4j_server(uri, kb.folder.path)) as server:
        return push(server, kb.generation, force=force)


def export_for_neo4j(kb: KnowledgeBase, folder: PathLike) -> str:
    """Write the files for a bulk import, and return the command to run in their folder."""
    from kg.servers.neo4j.export import export

    apply_decisions(kb)
    return export(kb.generation, Path(folder).expanduser())


def style() -> str:
    """The Browser command that shows titles as captions, and colours nodes by label."""
    from kg.servers.neo4j.browser import style_command

    return style_command()


def push_triples(kb: KnowledgeBase, url: str, *, force: bool = False, ranks: bool = False) -> int:
    """Replace our named graph in a server through the Graph Store Protocol, and count its triples.

    Only with `force` does it replace triples that this knowledge base did not push. `ranks` adds
    `kg:pagerank` and `kg:community`.
    """
    from kg.servers.rdf_push import GraphStoreServer

    apply_decisions(kb)
    return GraphStoreServer(url).push(kb.generation, force, ranks)


def export_triples(kb: KnowledgeBase, folder: PathLike, *, ranks: bool = False) -> list[Path]:
    """Write the triples as gzipped N-Triples files for a server's bulk loader, and list the files.

    An earlier export in the folder is replaced. `ranks` adds `kg:pagerank` and `kg:community`.
    """
    from kg.exports.rdf_folder import write_rdf_folder

    apply_decisions(kb)
    return write_rdf_folder(kb.generation, Path(folder).expanduser(), ranks=ranks)


class Neo4j(Part):
    up = method(up, Neo4jOptions)
    status = method(status)
    down = method(down)
    push = method(push_to_neo4j)
    export = method(export_for_neo4j)
    style = staticmethod(style)


class Rdf(Part):
    push = method(push_triples)
    export = method(export_triples)


def pushed(kb: KnowledgeBase, neo4j: str | None, endpoint: str | None, force: bool) -> KnowledgeBase:
    """Push what was just loaded to each server that is named."""
    try:
        if neo4j is not None:
            progress.say(f"Pushed to {neo4j}. {push_to_neo4j(kb, neo4j, force=force)}")
        if endpoint is not None:
            progress.say(f"Pushed {push_triples(kb, endpoint, force=force):,} triples to {shown(endpoint)}.")
    except KgError as error:
        kb.close()
        kind = LossError if isinstance(error, LossError) else KgError
        raise kind(f"The knowledge base is loaded, but the push failed. {error}") from None
    return kb
