"""DBpedia Spotlight's web service, under /rest."""

from kg.web.protocols.spotlight.routes import router

__all__ = ["router"]
