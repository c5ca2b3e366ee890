"""`scopa review`: check a record, then grade it."""

import json
from typing import Annotated

import typer

from scopa.coach import review as coach
from scopa.coach.grading import GradedPlay
from scopa.coach.rating import Rating
from scopa.rules.errors import RecordError
from scopa.rules.record import MAX_RECORD_BYTES, Record


def review(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A record, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every play's grade, and the ratings, as JSON.")
    ] = False,
) -> None:
    """Check a record's moves and seals, then grade every play on what its player could see."""
    from rich.console import Console
    from rich.progress import track

    from scopa.cli.review_text import show

    try:
        record = Record.parse(file.read(MAX_RECORD_BYTES + 1))
    except RecordError as error:
        typer.echo(f"scopa review: {error}", err=True)
        raise typer.Exit(1) from None

    errors = Console(stderr=True)
    deals = range(len(record.match.deals))
    progress = track(deals, "Reviewing", console=errors, transient=True, disable=not errors.is_terminal)
    reviews = [coach.review(record.match, index) for index in progress]
    if not as_json:
        show(record, reviews, Console(markup=False, emoji=False, highlight=False))
        return
    graded = [{"moves": list(map(_written, each.grades))} for each in reviews]
    ratings = [_rated(coach.rating(reviews, seat)) for seat in range(record.match.rules.players)]
    typer.echo(json.dumps({"deals": graded, "ratings": ratings}))


def _rated(found: Rating | None) -> dict[str, int | None]:
    return {"rating": found and round(found.rating), "error": found and round(found.error)}


def _written(graded: GradedPlay) -> dict[str, object]:
    return {
        "seat": graded.seat,
        "move": str(graded.move),
        "best": str(graded.best),
        "loss": round(graded.loss, 3),
        "verdict": graded.verdict,
        "grade": graded.grade,
        "idea": graded.idea.key if graded.idea else None,
    }
