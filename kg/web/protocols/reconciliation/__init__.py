"""The Reconciliation Service API, version 0.2, at /reconcile."""

from kg.web.protocols.reconciliation.routes import router

__all__ = ["router"]
