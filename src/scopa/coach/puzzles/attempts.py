"""A try at a position: whether it is right, why, and how a wrong move is punished."""

from dataclasses import dataclass, replace

from scopa.coach import reasons as why
from scopa.coach.endgame import best_endings, is_open_book
from scopa.coach.grading import Verdict, grade
from scopa.coach.hints import advise, hint
from scopa.coach.ideas.idea import Idea
from scopa.coach.outlook import Outlook, Study
from scopa.coach.puzzles.collection import as_evaluations
from scopa.rules.board import Play
from scopa.rules.moves import Move
from scopa.rules.view import View

# In points. A capture that the lesson doesn't name punishes a move that offers this much more than the best.
NOTABLE_THREAT = 0.03


@dataclass(frozen=True, slots=True)
class Attempt:
    """`line` starts with the move tried, which gives up `cost` points.

    If `proved`, it goes on with best play to the end of the deal. Otherwise a wrong move may be followed by
    its punishment, played with a card that the next player may hold.
    """

    right: bool
    best: Move
    idea: Idea | None
    reasons: tuple[why.Reason, ...]
    cost: float = 0
    line: tuple[Play, ...] = ()
    proved: bool = False

    @property
    def reply(self) -> Move | None:
        return None if self.right or len(self.line) < 2 else self.line[1].move


def try_puzzle(view: View, costs: dict[Move, float], move: Move) -> Attempt:
    """The move is legal. `costs` are known, so nothing is searched."""
    cost = costs[move]
    advice = advise(view, as_evaluations(costs), move if cost else None)
    reasons = (*advice.why_not, advice.reasons[-1]) if cost else advice.reasons
    return _played(Attempt(not cost, advice.move, advice.idea, reasons, cost), view, move)


def try_position(view: View, move: Move) -> Attempt:
    """The move is legal. It is right unless a review would call it a mistake."""
    graded = grade(view, move)
    if graded.verdict is Verdict.MISTAKE:
        reasons = graded.reasons
        if not isinstance(reasons[-1], why.Ranking):
            reasons += (why.Trails(move, graded.loss),)
        attempt = Attempt(False, graded.advised, graded.idea, reasons, graded.loss)
    elif move == graded.advised:
        advice = hint(view)
        attempt = Attempt(True, move, advice.idea, advice.reasons)
    else:
        attempt = Attempt(True, graded.advised, graded.idea, graded.reasons or (why.AboutEqual(move),))
    return _played(attempt, view, move)


def _played(attempt: Attempt, view: View, move: Move) -> Attempt:
    """With its line, and with only such reasons as the line bears out."""
    reasons, start = list(dict.fromkeys(attempt.reasons)), len(view.board.plays)
    warned = next((each for each in reasons if isinstance(each, why.Punished) and each.rival == move), None)
    if is_open_book(view):
        line = _best_line(view, move, warned.reply if warned else None)
        if warned and warned.reply != line[1].move:
            reasons.remove(warned)
        return replace(attempt, reasons=tuple(reasons), line=line, proved=True)
    study = Study(view)
    tried = study.after(move)
    if not (warned or attempt.right) and (warned := _threat(tried, study.after(attempt.best))):
        reasons.insert(-1, warned)
    board = tried.board.after(warned.reply) if warned else tried.board
    return replace(attempt, reasons=tuple(reasons), line=board.plays[start:])


def _best_line(view: View, move: Move, warned: Move | None) -> tuple[Play, ...]:
    """Of the equally good lines, one with the reply that the coach warns of, or else with a capture."""

    def telling(line: tuple[Play, ...]) -> list[tuple[bool, bool, int]]:
        return [(play.move == warned, play.scopa, len(play.move.taken)) for play in line]

    return max((end.plays[len(view.board.plays) :] for end in best_endings(view, move)), key=telling)


def _threat(tried: Outlook, best: Outlook) -> why.Punished | None:
    """The richest capture that only the move tried allows, if it offers the next player more in all."""
    if tried.offered - best.offered < NOTABLE_THREAT:
        return None
    for _, (card, taken, scopa, _) in tried.threats:
        if card not in best.sweepers if scopa else taken not in best.replies.get(card, ()):
            return why.Punished(tried.move, Move(card, taken), scopa)
    return None
