"""The daily deal, and deals sent to a friend."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["daily"])
