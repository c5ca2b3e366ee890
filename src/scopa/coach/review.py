"""A finished deal, each play judged on what its player could see."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from scopa.coach.grading import GradedPlay, Verdict, grade
from scopa.coach.judgement import stakes
from scopa.coach.rating import Rating, pooled, rate
from scopa.rules.deal import Deal
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.options import Seat, Side
from scopa.rules.view import View

COSTLIEST = 3
# A move's accuracy halves with every so many points that it gives up.
HALVING = 0.25
# As a turning point, a scopa or the settebello weighs as much as a mistake of this size.
A_POINT_SCORED = 0.25
SMALLEST_SECOND = 0.25


class TurningPoint(NamedTuple):
    """A play by its index, and about how many points turned on it."""

    play: int
    size: float


@dataclass(frozen=True, slots=True)
class Split:
    """A side's margin, as `luck - given_up + received`. With three sides it is against the others' mean."""

    margin: float
    given_up: float
    received: float

    @property
    def luck(self) -> float:
        """Whatever no mistake accounts for: the shuffle, with what it declares, and how the cards lay."""
        return self.margin + self.given_up - self.received


@dataclass(frozen=True, slots=True)
class Review:
    deal: Deal
    grades: tuple[GradedPlay, ...]

    def costliest(self, seat: Seat) -> list[int]:
        """The indexes of the seat's worst mistakes, the worst first."""
        mistakes = [index for index, grade in enumerate(self.grades) if grade.seat == seat and grade.given_up]
        return sorted(mistakes, key=lambda index: -self.grades[index].loss)[:COSTLIEST]

    def turning_points(self) -> list[TurningPoint]:
        """The play that mattered most, and one more if it mattered much: another side's, if there is one."""
        plays, rules = self.deal.board.plays, self.deal.board.rules
        # Where nothing was decided at a stroke, the largest capture stands for the deal.
        first, *rest = sorted(
            (TurningPoint(index, self._size(index)) for index in range(len(plays))),
            key=lambda each: (-each.size, -len(plays[each.play].move.taken)),
        )
        side = rules.side(plays[first.play].seat)
        weighty = [each for each in rest if each.size >= SMALLEST_SECOND * stakes(rules)]
        weighty.sort(key=lambda each: rules.side(plays[each.play].seat) == side)
        return sorted([first, *weighty[:1]])

    def _size(self, index: int) -> float:
        graded, (_, move, scopa) = self.grades[index], self.deal.board.plays[index]
        if graded.grade:
            return graded.given_up or graded.gain
        # The answer to a mistake is told with that mistake.
        if not move.taken or (index and self.grades[index - 1].given_up):
            return 0
        prizes = self.deal.board.rules.game.prizes.keys() & {move.card, *move.taken}
        return A_POINT_SCORED * (scopa + len(prizes))

    def split(self, side: Side) -> Split:
        rules, points = self.deal.board.rules, self.deal.board.score().points
        others = rules.sides - 1
        own = sum(grade.given_up for grade in self.grades if rules.side(grade.seat) == side)
        theirs = sum(grade.given_up for grade in self.grades if rules.side(grade.seat) != side)
        # In hundredths, so that the parts still add up when they are shown.
        margin = points[side] - (sum(points) - points[side]) / others
        return Split(margin, round(own, 2), round(theirs / others, 2))


def accuracy(grades: Iterable[GradedPlay], seat: Seat) -> float | None:
    """From 0 to 100: the mean over the seat's plays that offered a choice, if any did."""
    chosen = [each for each in grades if each.seat == seat and each.verdict is not Verdict.FORCED]
    return fmean(100 * 0.5 ** (each.given_up / each.stakes / HALVING) for each in chosen) if chosen else None


def rating(reviews: Iterable[Review], seat: Seat) -> Rating | None:
    """Over all these deals, and never below zero. None if the seat had no choice that mattered."""
    found = pooled(rate(each.choice for each in review.grades if each.seat == seat) for review in reviews)
    return found and found._replace(rating=max(0, found.rating))


def positions(deal: Deal) -> list[Deal]:
    """The deal before each of its plays, and at its end."""
    found = [Deal.start(deal.board.rules, deal.board.dealer, deal.deck)]
    for move in deal.board.moves:
        found.append(found[-1].play(move))
    return found


def decisions(match: Match, deal_index: int) -> list[tuple[View, Move]]:
    """Each play of a deal, with all that its player could see."""
    deal, scores = match.deals[deal_index], match.scores_before(deal_index)
    return [
        (View(before.board, play.seat, before.hands[play.seat], scores), play.move)
        for before, play in zip(positions(deal), deal.board.plays, strict=False)
    ]


def review(match: Match, deal_index: int) -> Review:
    return Review(match.deals[deal_index], tuple(grade(*each) for each in decisions(match, deal_index)))
