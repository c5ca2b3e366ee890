"""Why one move is better than another: the idea behind it, and what is wrong with the other."""

from dataclasses import dataclass, replace
from fractions import Fraction

from scopa.coach import reasons as why
from scopa.coach.causes import Edge, edges
from scopa.coach.endgame import play_out
from scopa.coach.ideas import ending, leaving, planning, taking
from scopa.coach.ideas.exceptions import own_up
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.noticing import count_out
from scopa.coach.outlook import Outlook, Study
from scopa.rules.moves import Move
from scopa.rules.view import View

# In points. An idea that is worth less explains nothing.
SLIGHTEST = 0.01
NOTABLE_RISK = Fraction(3, 20)
# With every card known, these ideas explain a gap only if the final count differs in their category.
CATEGORY_OF = {
    **dict.fromkeys(("sweep", "ace", "no_sweep", "no_fifteen", "count_sweepers", "trap"), "scope"),
    **dict.fromkeys(("sevens", "primiera"), "primiera"),
    **{key: key for key in ("settebello", "coins", "cards", "napola", "piccola", "grande")},
    "most_sevens": "sevens",
}
_GAINS = taking.TakePrize, taking.TakeSevens, taking.TakeCoins, taking.TakeCards


@dataclass(frozen=True, slots=True)
class Lesson:
    """`reply` would punish the rival, if the next player holds that card. `points` weighs the idea."""

    idea: Idea | None = None
    rival: Move | None = None
    why_not: tuple[why.Reason, ...] = ()
    reply: Move | None = None
    figures: tuple[why.Reason, ...] = ()
    points: float = 0


def explain(view: View, advised: Move, rival: Move) -> Lesson:
    """It takes on trust that the advised move is the better of the two."""
    study = Study(view)
    own, other = study.after(advised), study.after(rival)
    lesson = compare(own, other)
    return replace(lesson, idea=own_up(own, other, lesson.idea)) if lesson.idea else lesson


def compare(own: Outlook, rival: Outlook) -> Lesson:
    outcome = play_out(own.view, own.move, rival.move)
    points, idea = _in_last_hand(own, rival, outcome) if outcome else _main_cause(own, rival)
    figure, objection = (idea.figure(own, rival), idea.objection(own, rival)) if idea else (None, None)
    punished = _punishment(own, rival, idea)
    if punished and isinstance(objection, why.Spends):
        objection = None
    why_not = tuple(each for each in (objection, punished) if each)
    figures = tuple(each for each in (figure, outcome) if each)
    return Lesson(idea, rival.move, why_not, punished.reply if punished else None, figures, points)


def runs_a_risk(own: Outlook) -> bool:
    """Whether the move leaves a scopa that a learner would have avoided."""
    risks = (own.study.after(move).scopa_risk for move in own.view.legal)
    return own.scopa_risk >= NOTABLE_RISK and own.scopa_risk - min(risks) >= NOTABLE_RISK


def _main_cause(own: Outlook, rival: Outlook) -> tuple[float, Idea | None]:
    found = list(edges(own, rival))
    # One capture wins cards, coins and more at once. Together they may outweigh what none does alone.
    if gains := [
        edge
        for edge in found
        if isinstance(edge.idea, (*_GAINS, taking.BestOfSuit, taking.BuildRun, taking.TakeAllCoins))
    ]:
        prize = next((edge for edge in gains if isinstance(edge.idea, taking.TakePrize)), None)
        found.append(Edge(sum(edge.points for edge in gains), (prize or gains[0]).idea))
    points, idea = max(found, key=lambda edge: edge.points, default=(0, None))
    if points < SLIGHTEST:
        return 0, None
    # Passing over a point looks wrong, so that it can wait is the lesson whatever else is gained.
    if set(rival.prizes) - own.won and (waits := planning.CanWait.find(own, rival)) and waits.safe:
        return points, waits
    if isinstance(idea, _GAINS) and rival.scopa_risk + NOTABLE_RISK <= own.scopa_risk < Fraction(1, 2):
        best = max(sorted(own.won), key=lambda card: own.worth.of([card], CATEGORY_OF[idea.key]))
        return points, taking.CalculatedRisk(idea, best, own.scopa_risk)
    return points, _beside_a_capture(idea) if own.won and rival.laid else idea


def _beside_a_capture(idea: Idea | None) -> Idea | None:
    """A lesson on what to keep must also mention the capture that is advised."""
    if type(idea) is leaving.KeepGoodCard:
        return leaving.CaptureInstead(idea.card, idea.category)
    return planning.CaptureFirst(idea.card) if isinstance(idea, planning.KeepUsefulCard) else idea


def _in_last_hand(own: Outlook, rival: Outlook, outcome: why.PlaysOut) -> tuple[float, Idea | None]:
    """Only what changes the final count is a cause."""
    beyond_scope = set(outcome.categories) - {"scope"}
    for _, idea in edges(own, rival):
        wins_leftovers = type(idea) is ending.LastCapture and beyond_scope
        saves_a_card = (
            isinstance(idea, leaving.KeepGoodCard | leaving.GuardTable) and idea.category in beyond_scope
        )
        if CATEGORY_OF.get(idea.key) in outcome.categories or wins_leftovers or saves_a_card:
            return outcome.gap, idea
    if not own.study.to_come:
        return _main_cause(own, rival)
    return outcome.gap, count_out(own, rival, next(iter(outcome.categories), None))


def _punishment(own: Outlook, rival: Outlook, idea: Idea | None) -> why.Punished | None:
    """The reply that the idea warns of, or else one that scores at once. The advice allows neither."""
    prizes = own.worth.game.prizes

    def is_new(reply: Move) -> bool:
        if rival.board.is_scopa(reply):
            return reply.card not in own.sweepers
        return reply.taken not in own.replies.get(reply.card, ())

    def scores(reply: Move) -> bool:
        lost = (card for card in reply.taken if card in prizes and not own.chance_to_lose([card]))
        return (rival.board.is_scopa(reply) and rival.scopa_risk > own.scopa_risk) or any(lost)

    def harm(reply: Move) -> tuple[float, str]:
        return rival.board.is_scopa(reply) + own.worth.of(reply.taken | {reply.card}), str(reply)

    every = (Move(card, taken) for card, choices in rival.replies.items() for taken in choices)
    replies = list(filter(is_new, every))
    named = [reply for reply in replies if idea and idea.warns_of(reply, rival)] or filter(scores, replies)
    if not (reply := max(named, key=harm, default=None)):
        return None
    return why.Punished(rival.move, reply, rival.board.is_scopa(reply))
