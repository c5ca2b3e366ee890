"""All that a review says of one play."""

from typing import NamedTuple

from scopa.coach.aftermath import aftermath
from scopa.coach.review import Review
from scopa.rules.view import View
from scopa.words.aftermath import what_followed, what_was_played
from scopa.words.ideas import title
from scopa.words.lessons import lesson
from scopa.words.maxims import maxim
from scopa.words.people import People
from scopa.words.reasons import sentences


class Comment(NamedTuple):
    """The idea's `title` and `lesson`, the `reasons` against the worse move, and what `then` happened."""

    title: str | None
    lesson: str | None
    reasons: list[str]
    then: list[str]
    in_short: str


def comment(review: Review, view: View, people: People) -> Comment:
    """On the play that was made in this view."""
    end, index, say = review.deal.board, len(view.board.plays), people.say
    graded = review.grades[index]
    instead = graded.obvious or graded.advised
    sequels = aftermath(view, instead, end, mistaken=not graded.obvious) if graded.grade else []
    then = what_followed(sequels, end, people)
    idea, is_own = graded.idea, graded.seat == people.reader
    return Comment(
        title(idea.key, say) if idea else None,
        (lesson(idea, view, say) if is_own else maxim(idea, view.rules, say)) if idea else None,
        sentences(graded.reasons, view, say),
        then,
        then[0] if then else what_was_played(end.plays[index], people),
    )
