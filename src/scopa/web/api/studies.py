"""What a finished deal says of one seat's play and cards."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["coach"])
