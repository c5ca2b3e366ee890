"""The review of one deal."""

from scopa.answers.excerpts import Excerpt
from scopa.answers.review_types import DealReview, OpenPosition, SplitView
from scopa.coach.grading import GradedPlay
from scopa.coach.review import Review, accuracy, positions
from scopa.rules.cards import card_names
from scopa.rules.deal import Deal
from scopa.rules.options import Seat
from scopa.words.comments import comment
from scopa.words.people import People, distinct_names
from scopa.words.phrases import Phrases
from scopa.words.story import deal_story, match_story


def deal_review(
    found: Excerpt, grades: tuple[GradedPlay, ...], say: Phrases, reader: Seat | None
) -> DealReview:
    review = Review(found.deal, grades)
    people = People(say, found.deal.board.rules, distinct_names(found.names), reader)
    end, seats = found.deal.board, range(people.rules.players)
    comments = [comment(review, view, people) for view, _ in found.plays]
    accuracies = (accuracy(review.grades, seat) for seat in seats)
    return {
        "points": found.points,
        "deal": found.number,
        "positions": [_position(each) for each in positions(found.deal)],
        "plays": [
            {
                "seat": graded.seat,
                "move": str(graded.move),
                "scopa": play.scopa,
                "best": str(graded.best),
                "expected": round(graded.expected, 3),
                "loss": round(graded.loss, 3),
                "verdict": graded.verdict,
                "reasons": said.reasons,
                "advised": str(graded.advised),
                "grade": graded.grade,
                "idea": graded.idea.key if graded.idea else None,
                "title": said.title,
                "lesson": said.lesson,
                "obvious": graded.obvious and str(graded.obvious),
                "then": said.then,
            }
            for play, graded, said in zip(end.plays, review.grades, comments, strict=True)
        ],
        "last_capture": end.last_capture,
        "outright_winner": end.outright_winner,
        "costliest": [review.costliest(seat) for seat in seats],
        "splits": [_split(review, side) for side in range(people.rules.sides)],
        "reader": people.reader,
        "story": deal_story(review, people),
        "match_story": match_story(found.story, people),
        "accuracy": [each and round(each, 1) for each in accuracies],
        "turning_points": [
            {"play": play, "size": round(size, 3), "text": comments[play].in_short}
            for play, size in review.turning_points()
        ],
    }


def _position(deal: Deal) -> OpenPosition:
    return {
        "hands": [card_names(hand) for hand in deal.hands],
        "table": card_names(deal.board.table),
        "piles": [len(pile) for pile in deal.board.final_piles],
        "scope": list(deal.board.scope),
        "face_up": [seat for seat in range(len(deal.hands)) if deal.board.face_up(seat)],
    }


def _split(review: Review, side: int) -> SplitView:
    split = review.split(side)
    luck = round(split.luck, 2)
    return {"margin": split.margin, "luck": luck, "given_up": split.given_up, "received": split.received}
