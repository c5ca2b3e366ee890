"""The few facts that tell how a deal or a match went. They need no search."""

from collections import Counter
from dataclasses import dataclass

from scopa.rules.board import Board
from scopa.rules.match import Match
from scopa.rules.options import Side
from scopa.rules.scoring import sole_highest

# A race is close within this much. One card changing hands makes a difference of two.
CLOSE = {"primiera": 3, "sevens": 1, "coins": 2, "cards": 2}
SMALLEST_COMEBACK = 2


@dataclass(frozen=True, slots=True)
class Lead:
    """`side` has led since deal `since`, counted from 1. `from_behind` is the score at its worst before.

    `category` is where it gained most on the runner-up, with the `points` of each there.
    """

    side: Side
    since: int
    from_behind: tuple[int, ...] | None
    category: str | None
    points: tuple[int, int]


@dataclass(frozen=True, slots=True)
class MatchStory:
    """`widest` is the number of the deal with the largest margin. `outright` won with all ten coins."""

    scores: tuple[int, ...]
    deals: int
    is_over: bool
    lead: Lead | None
    widest: int
    widest_points: tuple[int, ...]
    outright: Side | None


def haul(end: Board, side: Side) -> Counter[str]:
    """A side's points in a deal, by the rows of the score sheet that gave it any."""
    score = end.score()
    extras = {"scope": score.scope[side], "declared": score.declared[side] if score.declared else 0}
    return +Counter({key: score.awarded(key, side) for key in score.winners} | extras)


def closest_race(end: Board) -> str | None:
    """The point that came nearest to going another way, if any came near."""
    score = end.score()

    def closeness(key: str) -> float:
        first, second = sorted(score.counts[key], reverse=True)[:2]
        return (first - second) / CLOSE[key]

    races = [key for key in CLOSE if any(score.counts.get(key, ())) and closeness(key) <= 1]
    return min(races, key=closeness, default=None)


def match_story(match: Match) -> MatchStory:
    """Of the finished deals, of which there must be one."""
    points = [deal.board.score().points for deal in match.finished_deals]
    widest = max(points, key=lambda each: max(each) - min(each))
    leader = sole_highest(match.scores)
    lead = None if leader is None else _lead(match, leader)
    is_over, outright = match.winner is not None, match.finished_deals[-1].board.outright_winner
    return MatchStory(match.scores, len(points), is_over, lead, points.index(widest) + 1, widest, outright)


def _lead(match: Match, side: Side) -> Lead:
    not_ahead = [number for number, total in enumerate(match.totals, 1) if sole_highest(total) != side]
    worst = max((match.scores_before(0), *match.totals), key=lambda total: max(total) - total[side])
    others = (other for other in range(match.rules.sides) if other != side)
    own, theirs = (
        sum((haul(deal.board, each) for deal in match.finished_deals), Counter[str]())
        for each in (side, max(others, key=match.scores.__getitem__))
    )
    category = next((key for key, _ in (own - theirs).most_common(1)), None)
    return Lead(
        side,
        max(not_ahead, default=0) + 1,
        worst if max(worst) - worst[side] >= SMALLEST_COMEBACK else None,
        category,
        (own[category], theirs[category]) if category else (0, 0),
    )
