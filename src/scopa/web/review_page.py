"""The review page, for a table's finished deals or for a record opened from a file."""

from fastapi import APIRouter, Request, Response

from scopa.web.pages import render

router = APIRouter(include_in_schema=False)


@router.api_route("/review", methods=["GET", "HEAD"])
def review_record(request: Request) -> Response:
    return render(request, "review.html", table_id="")


@router.api_route("/t/{table_id}/review", methods=["GET", "HEAD"])
def review_table(request: Request, table_id: str) -> Response:
    return render(request, "review.html", table_id=table_id)
