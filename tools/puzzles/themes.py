"""The idea that a puzzle is about, if the coach can tell why each wrong move is wrong."""

from scopa.coach.endgame import best_endings, is_open_book
from scopa.coach.hints import advise, greediest
from scopa.coach.ideas.exceptions import Despite
from scopa.coach.ideas.leaving import ReadThePlay
from scopa.coach.ideas.noticing import CountLastHand
from scopa.coach.ideas.planning import MayGetBoth
from scopa.coach.lessons import compare
from scopa.coach.outlook import Study
from scopa.coach.puzzles.collection import as_evaluations
from scopa.rules.cards import Card, Suit
from scopa.rules.moves import Move, captures
from scopa.rules.view import View

# The idea's own forecast must account for this share of what the tempting move costs.
LEAST_SHARE = 0.3


def theme(view: View, costs: dict[Move, float]) -> str | None:
    """A hint's idea: what sets the best move above the greediest, or else above the next best."""
    advice, study = advise(view, as_evaluations(costs)), Study(view)
    if not (advice.idea and advice.rival):
        return None
    own = study.after(advice.move)
    lessons = {move: compare(own, study.after(move)) for move in costs if move != advice.move}
    if not all(lesson.idea and (lesson.why_not or lesson.figures) for lesson in lessons.values()):
        return None
    main = lessons[advice.rival]
    is_the_cause = main.idea and main.idea.key == advice.idea.key
    return advice.idea.key if is_the_cause and main.points >= LEAST_SHARE * costs[advice.rival] else None


def is_borne_out(view: View, costs: dict[Move, float]) -> bool:
    """A hint must say something of every position. A puzzle can do without the lessons that half fit."""
    advice = advise(view, as_evaluations(costs))
    idea = advice.idea.reason if isinstance(advice.idea, Despite) else advice.idea
    if not (idea and advice.rival) or type(idea) in (MayGetBoth, CountLastHand):
        return False
    if isinstance(idea, ReadThePlay):
        return _last_play_denies(view, idea.value)
    if is_open_book(view) and idea.key == "last_capture":
        return all(end.last_capture != view.side for end in best_endings(view, advice.rival))
    return True


def defies_greed(view: View, best: Move) -> bool:
    """Whether the move is not a beginner's, and another takes more cards."""
    return best != greediest(view) and any(len(move.taken) > len(best.taken) for move in view.legal)


def _last_play_denies(view: View, value: int) -> bool:
    """Whether it laid a card down where one of this value could capture. A solver sees no earlier play."""
    laid, taken = view.board.moves[-1]
    return not taken and bool(captures(Card(value, Suit.COINS), set(view.table) - {laid}, view.rules))
