"""A finished deal, each play judged on what its player could see."""

from dataclasses import dataclass

from scopa.coach.grading import GradedPlay, grade
from scopa.rules.deal import Deal
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.options import Seat, Side
from scopa.rules.view import View

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Split:
    """A side's margin, as `luck - given_up + received`. With three sides it is against the others' mean."""

    margin: float
    given_up: float
    received: float

    @property
    def luck(self) -> float:
        """Whatever no mistake accounts for: the shuffle, and how the unseen cards happened to lie."""
        return self.margin + self.given_up - self.received


@dataclass(frozen=True, slots=True)
class Review:
    deal: Deal
    grades: tuple[GradedPlay, ...]

    def costliest(self, seat: Seat) -> list[int]:
        """The indexes of the seat's worst mistakes, the worst first."""
        mistakes = [index for index, grade in enumerate(self.grades) if grade.seat == seat and grade.given_up]
        return sorted(mistakes, key=lambda index: -self.grades[index].loss)[:COSTLIEST]

    def split(self, side: Side) -> Split:
        rules, points = self.deal.board.rules, self.deal.board.score().points
        others = rules.sides - 1
        own = sum(grade.given_up for grade in self.grades if rules.side(grade.seat) == side)
        theirs = sum(grade.given_up for grade in self.grades if rules.side(grade.seat) != side)
        # In hundredths, so that the parts still add up when they are shown.
        margin = points[side] - (sum(points) - points[side]) / others
        return Split(margin, round(own, 2), round(theirs / others, 2))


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
