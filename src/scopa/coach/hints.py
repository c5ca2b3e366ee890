"""The advised move, and the few facts that best explain it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from scopa.bots.evaluation import Evaluation
from scopa.coach import reasons as why
from scopa.coach.endgame import keeps_last_capture, play_out
from scopa.coach.gains import gains, gains_over, headlines
from scopa.coach.judgement import beats, evaluate, is_ahead, most_points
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
# A crowded table can offer dozens of equal moves.
EQUALS_COMPARED = 3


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
    advised, best = choose(view, evaluations), most_points(evaluations)
    others = sorted((each for each in evaluations if each != advised), key=lambda each: -each.points)
    options = tuple(
        Option(each.move, each.points, best.points - each.points, Outlook(view, each.move).scopa_risk)
        for each in (advised, *others)
    )
    return Hint(advised.move, tuple(_reasons(view, advised, others)), options)


def choose(view: View, evaluations: Sequence[Evaluation]) -> Evaluation:
    """Of the moves as good as the search's choice, a teacher's: it scores at once, or else is safest."""

    def appeal(evaluation: Evaluation) -> tuple[int, Fraction]:
        outlook = Outlook(view, evaluation.move)
        return len(outlook.prizes) + outlook.sweeps, -outlook.scopa_risk

    leaders = evaluations[0], most_points(evaluations)
    unbeaten = (each for each in evaluations if not any(beats(leader, each, view) for leader in leaders))
    return max(unbeaten, key=appeal)


def contrast(view: View, better: Evaluation, worse: Evaluation) -> list[why.Reason]:
    """Why one move is better than another that the search clearly ranks below it."""
    outlook = Outlook(view, better.move)
    return _told(outlook, _contrast(outlook, Worth(view), better, [worse]))


def _reasons(view: View, advised: Evaluation, others: list[Evaluation]) -> list[why.Reason]:
    outlook, worth = Outlook(view, advised.move), Worth(view)
    weighty = [edge for edge in gains(outlook, worth).values() if edge.weight >= HEADLINE]
    if not others:
        return _told(outlook, [why.OnlyMove(), *_heaviest(weighty, HEADLINE)])
    equals = tuple(other.move for other in others if not beats(advised, other, view))
    if worse := [other for other in others if other.move not in equals]:
        tie = [why.AboutEqual(equals)] if equals else []
        return _told(outlook, _contrast(outlook, worth, advised, worse), tie)
    edges = [
        edge for move in equals[:EQUALS_COMPARED] for edge in _edges(outlook, Outlook(view, move), worth)
    ]
    _, *merits = _told(outlook, [why.AboutEqual(equals), *_heaviest([*edges, *weighty], FOLLOWING)[:1]])
    return [why.AboutEqual(equals, advised.move if merits else None), *merits]


def _told(outlook: Outlook, arguments: list[why.Reason], tie: Sequence[why.Reason] = ()) -> list[why.Reason]:
    """The lead argument and what a learner would miss, then the rest while there is room."""
    lead, *support = arguments
    facts, concessions = list(headlines(outlook)), list(_concessions(outlook))
    kept = list(dict.fromkeys([lead, *concessions, *facts, *tie, *support]))[:MOST_REASONS]
    return sorted(kept, key=[lead, *facts, *support, *concessions, *tie].index)


def _contrast(
    outlook: Outlook, worth: Worth, better: Evaluation, worse: Sequence[Evaluation]
) -> list[why.Reason]:
    """What sets the move apart from the next best, then from the capture that would tempt a beginner."""
    view, next_best = outlook.view, worse[0]
    rival = Outlook(view, next_best.move)
    edges = _edges(outlook, rival, worth)
    if not is_ahead(better, next_best):
        score = why.MatchScore(rival.move, better.win, next_best.win, is_ahead(next_best, better))
        return [score, *_heaviest(edges, FOLLOWING)]
    if ending := play_out(outlook, rival):
        return _ending(outlook, ending, edges)
    gap = better.points - next_best.points
    leading = _heaviest(edges, max(LEADING, LEADING_SHARE * min(gap, 1)))
    lead = leading[:1] or [why.LooksAhead(rival.move, gap)]
    told = {edge.aspect for edge in edges if edge.reason in lead}
    tempting = max((Outlook(view, each.move) for each in worse), key=lambda each: worth.of(each.won))
    if worth.of(tempting.won) > worth.of(outlook.won) and tempting != rival:
        edges += _edges(outlook, tempting, worth)[:1]
    won = gains(outlook, worth).values()
    edges += (edge for edge in won if edge.weight >= HEADLINE)
    slightest = max(FOLLOWING, FOLLOWING_SHARE * max((edge.weight for edge in edges), default=0))
    following = _heaviest((edge for edge in edges if edge.aspect not in told), slightest)
    # A hope for the next turn is never the whole case for a capture.
    if isinstance(lead[0], why.Prepares) and not following:
        following = _heaviest(won, 0)[:1]
    return [*lead, *following]


def _ending(outlook: Outlook, ending: why.PlaysOut, edges: list[Edge]) -> list[why.Reason]:
    """With every card known, only what changes the final count is a reason."""
    decisive = set(ending.categories)
    if "scope" in decisive:
        decisive.add("scopa risk")
    if decisive - {"scope", "scopa risk"}:
        decisive.add("last capture")
    lead = _heaviest((edge for edge in edges if edge.aspect in decisive), LEADING)[:1]
    known = [why.KnownHand(tuple(outlook.unseen))] if outlook.unseen else []
    return [*lead, ending, *known]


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


def _concessions(outlook: Outlook) -> Iterator[why.Reason]:
    """Learners are told to take the settebello, to sweep and to leave no sweep. Own up to exceptions."""
    choices, risk = [Outlook(outlook.view, move) for move in outlook.view.legal], outlook.scopa_risk
    if passed := {card for each in choices for card in each.prizes} - outlook.won:
        yield why.PassesPrize(min(passed), outlook.chance_to_lose(min(passed)))
    if not outlook.sweeps and (sweep := next((each for each in choices if each.sweeps), None)):
        yield why.PassesScopa(sweep.move.card, risk)
    elif risk and risk - min(each.scopa_risk for each in choices) >= NOTABLE_RISK:
        yield why.WorthTheRisk(sweeping_value(outlook.board), risk)
