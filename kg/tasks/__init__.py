"""To-dos and the review queue, after the social task networks of Gil, Groth and Ratnakar (2009)."""

from kg.tasks.network import Tasks
from kg.tasks.rights import NotAllowedError, UnknownTaskError

__all__ = ["NotAllowedError", "Tasks", "UnknownTaskError"]
