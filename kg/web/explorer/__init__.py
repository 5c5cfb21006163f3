"""The explorer: a page of ES modules that calls the HTTP API."""

from kg.web.explorer.files import router

__all__ = ["router"]
