"""The idea that a puzzle is about, if the coach can tell why each wrong move is wrong."""

from scopa.coach.hints import advise, greediest
from scopa.coach.lessons import compare
from scopa.coach.outlook import Study
from scopa.coach.puzzles.collection import as_evaluations
from scopa.rules.moves import Move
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


def defies_greed(view: View, best: Move) -> bool:
    """Whether the move is not a beginner's, and another takes more cards."""
    return best != greediest(view) and any(len(move.taken) > len(best.taken) for move in view.legal)
