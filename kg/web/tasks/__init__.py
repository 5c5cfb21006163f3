"""The routes under /api/tasks."""

from fastapi import APIRouter

from kg.web.tasks import actions, breakdowns, lists

router = APIRouter(tags=["Tasks"])
for family in (breakdowns, lists, actions):
    router.include_router(family.router)
