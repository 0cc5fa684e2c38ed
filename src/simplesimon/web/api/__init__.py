"""Version 1 of the API. The server keeps nothing between requests.

Routes and members may be added, but never renamed or removed.
"""

from importlib.metadata import version

from fastapi import APIRouter
from pydantic import BaseModel

from simplesimon.web.api import coaching, dealing, playing, teaching

VERSION = version("simplesimon")


class Problem(BaseModel):
    detail: str


class Status(BaseModel):
    version: str


router = APIRouter(
    prefix="/api/v1",
    generate_unique_id_function=lambda route: route.name,
    responses={
        413: {"model": Problem, "description": "The body is too large."},
        422: {"model": Problem, "description": "The request is not valid."},
        503: {"model": Problem, "description": "The server is busy. See Retry-After."},
    },
)


@router.get("/status")
async def status() -> Status:
    """The release that is running."""
    return Status(version=VERSION)


for part in (dealing, playing, coaching, teaching):
    router.include_router(part.router)
