"""The advised move, and the few facts that best explain it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from scopa.bots.evaluation import Evaluation
from scopa.coach import reasons as why
from scopa.coach.endgame import keeps_last_capture, play_out
from scopa.coach.gains import gains, gains_over
from scopa.coach.judgement import better_for_match, evaluate, is_clear, most_points
from scopa.coach.outlook import Outlook, sweeping_value
from scopa.coach.tactics import tactics_over
from scopa.coach.worth import Edge, Worth
from scopa.rules.moves import Move
from scopa.rules.view import View

MOST_REASONS = 3
# The weights, in points, from which a fact may lead, may follow, and is told though it decides nothing.
LEADING, FOLLOWING, HEADLINE = 0.03, 0.08, 0.45
# A lead reason must account for this share of the gap that the search found, up to a gap of a point.
LEADING_SHARE = 0.2
# Beside a weighty reason, one under this share of it would be padding.
FOLLOWING_SHARE = 0.3
LAST_CAPTURE_WORTH = 0.4
NOTABLE_RISK = Fraction(3, 20)


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, its expected margin, how far that is below the best, and its risk of giving a scopa."""

    move: Move
    points: float
    loss: float
    scopa_risk: Fraction


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reasons: tuple[why.Reason, ...]
    options: tuple[Option, ...]


def hint(view: View, effort: float = 1.0) -> Hint:
    return advise(view, evaluate(view, effort))


def advise(view: View, evaluations: Sequence[Evaluation]) -> Hint:
    """Explain the search's choice, unless it gives up points for no visible gain in the match."""
    advised, best = evaluations[0], most_points(evaluations)
    if is_clear(best, advised) and not better_for_match(advised, best, view):
        advised = best
    others = sorted((each for each in evaluations if each != advised), key=lambda each: -each.points)
    options = tuple(
        Option(each.move, each.points, best.points - each.points, Outlook(view, each.move).scopa_risk)
        for each in (advised, *others)
    )
    return Hint(advised.move, tuple(_reasons(view, advised, others)), options)


def contrast(view: View, better: Evaluation, worse: Evaluation) -> list[why.Reason]:
    """Why one move is better than another that the search clearly ranks below it."""
    return _contrast(Outlook(view, better.move), Worth(view), better, [worse], MOST_REASONS)


def _reasons(view: View, advised: Evaluation, others: list[Evaluation]) -> list[why.Reason]:
    outlook, worth = Outlook(view, advised.move), Worth(view)
    if not others:
        return [why.OnlyMove(), *_heaviest(gains(outlook, worth).values(), HEADLINE)][:MOST_REASONS]
    equals = [other for other in others if not _beats(advised, other, view)]
    if worse := [other for other in others if other not in equals]:
        tie = [why.AboutEqual(tuple(other.move for other in equals))] if equals else []
        return [*_contrast(outlook, worth, advised, worse, MOST_REASONS - len(tie)), *tie]
    edges = _edges(outlook, Outlook(view, equals[0].move), worth) if advised.points > equals[0].points else []
    merits = _heaviest([*edges, *gains(outlook, worth).values()], FOLLOWING)
    return [why.AboutEqual(tuple(other.move for other in equals)), *merits[:1]]


def _beats(advised: Evaluation, other: Evaluation, view: View) -> bool:
    return is_clear(advised, other) or better_for_match(advised, other, view)


def _contrast(
    outlook: Outlook, worth: Worth, better: Evaluation, worse: Sequence[Evaluation], room: int
) -> list[why.Reason]:
    """What sets the move apart from the next best, then from the capture that would tempt a beginner."""
    view, next_best = outlook.view, worse[0]
    rival = Outlook(view, next_best.move)
    edges = _edges(outlook, rival, worth)
    if not is_clear(better, next_best):
        return [why.MatchScore(rival.move, better.win, next_best.win), *_heaviest(edges, FOLLOWING)][:room]
    if ending := play_out(outlook, rival):
        return _ending(outlook, ending, edges, room)
    gap = better.points - next_best.points
    lead = _heaviest(edges, max(LEADING, LEADING_SHARE * min(gap, 1)))[:1] or [
        why.LooksAhead(rival.move, gap)
    ]
    told = {edge.aspect for edge in edges if edge.reason in lead}
    tempting = max((Outlook(view, each.move) for each in worse), key=lambda each: worth.of(each.won))
    if worth.of(tempting.won) > worth.of(outlook.won) and tempting != rival:
        edges += _edges(outlook, tempting, worth)[:1]
    edges += (edge for edge in gains(outlook, worth).values() if edge.weight >= HEADLINE)
    slightest = max(FOLLOWING, FOLLOWING_SHARE * max((edge.weight for edge in edges), default=0))
    following = _heaviest((edge for edge in edges if edge.aspect not in told), slightest)
    concession = _concession(outlook, rival)
    return [*lead, *following][: room - len(concession)] + concession


def _ending(outlook: Outlook, ending: why.PlaysOut, edges: list[Edge], room: int) -> list[why.Reason]:
    """With every card known, only what changes the final count is a reason."""
    decisive = set(ending.categories)
    if "scope" in decisive:
        decisive.add("scopa risk")
    if decisive - {"scope", "scopa risk"}:
        decisive.add("last capture")
    lead = _heaviest((edge for edge in edges if edge.aspect in decisive), LEADING)[:1]
    known = [why.KnownHand(tuple(outlook.unseen))] if outlook.unseen else []
    return [*lead, ending, *known][:room]


def _edges(outlook: Outlook, rival: Outlook, worth: Worth) -> list[Edge]:
    edges = [*gains_over(outlook, rival, worth), *tactics_over(outlook, rival, worth)]
    if keeps_last_capture(outlook) and not keeps_last_capture(rival):
        edges.append(Edge("last capture", LAST_CAPTURE_WORTH, why.LastCapture()))
    return sorted(edges, key=lambda edge: -edge.weight)


def _heaviest(edges: Iterable[Edge], at_least: float) -> list[why.Reason]:
    """One reason for each aspect, the weightiest first."""
    reasons: dict[str, why.Reason] = {}
    for edge in sorted(edges, key=lambda edge: -edge.weight):
        if edge.weight >= at_least:
            reasons.setdefault(edge.aspect, edge.reason)
    return list(reasons.values())


def _concession(outlook: Outlook, rival: Outlook) -> list[why.Reason]:
    """A learner who was told not to leave a sweep deserves to hear that this one is deliberate."""
    risky = outlook.scopa_risk - rival.scopa_risk >= NOTABLE_RISK
    return [why.WorthTheRisk(sweeping_value(outlook.board), outlook.scopa_risk)] if risky else []
