"""What a review needs of a record, in a form that costs next to nothing to pass between processes."""

import json
from typing import NamedTuple

from scopa.coach.review import decisions
from scopa.coach.story import MatchStory, match_story
from scopa.rules.deal import Deal
from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.record import Record, read_record
from scopa.rules.view import View
from scopa.tables.model.errors import NotFoundError

# Every deal scores the settebello, so even three sides playing to 101 need fewer, barring endless ties.
MOST_DEALS = 400


class Excerpt(NamedTuple):
    """One deal, and as JSON the whole record. `points` has each deal's, by side."""

    record: bytes
    points: list[list[int]]
    number: int
    deal: Deal
    plays: list[tuple[View, Move]]
    names: tuple[str, ...]
    story: MatchStory


def excerpt(record: Record, number: int | None) -> Excerpt:
    """Without a number, of the latest finished deal."""
    match, last = record.match, len(record.match.finished_deals)
    if not last:
        raise NotFoundError("no_finished_deal", N_("There is no finished deal to review yet."))
    number = number or last
    if number > last:
        raise NotFoundError("unknown_deal", N_("The last finished deal is number {last}."), last=last)
    points = [
        [after - before for before, after in zip(match.scores_before(index), total, strict=True)]
        for index, total in enumerate(match.totals)
    ]
    written = json.dumps(record.to_dict(), separators=(",", ":")).encode()
    deal, plays = match.deals[number - 1], decisions(match, number - 1)
    return Excerpt(written, points, number, deal, plays, record.names, match_story(match))


def uploaded_excerpt(saved: bytes, number: int | None) -> Excerpt:
    return excerpt(read_record(saved, MOST_DEALS), number)
