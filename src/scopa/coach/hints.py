"""The advised move, the one idea behind it, and the answer to the move that a learner would have played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from scopa.bots.evaluation import Evaluation
from scopa.coach import reasons as why
from scopa.coach.ideas.exceptions import avoids, breach, own_up, passes_scopa, risks_prize
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.leaving import KeepGoodCard
from scopa.coach.ideas.noticing import notice, play_to_score
from scopa.coach.ideas.planning import KeepUsefulCard
from scopa.coach.judgement import beats, evaluate, is_ahead, most_points
from scopa.coach.lessons import Lesson, compare, runs_a_risk
from scopa.coach.outlook import Outlook, Study
from scopa.rules.cards import Suit
from scopa.rules.categories import PRIMIERA_POINTS
from scopa.rules.moves import Move
from scopa.rules.view import View

MOST_REASONS = 3
# A crowded table can offer dozens of moves.
MOST_COMPARED = 4
# In points. Between equal moves, an idea must be worth this much to be the lesson.
TIE_BREAK = 0.1


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, its expected margin, how far that is below the best, and its risk of giving a scopa."""

    move: Move
    points: float
    loss: float
    scopa_risk: Fraction


@dataclass(frozen=True, slots=True)
class Hint:
    """`why_not` and `reply` answer the move `about`. `reasons` are the figures.

    The idea sets the move apart from `rival`, usually `about` if that is worse. A remark has no rival.
    """

    move: Move
    idea: Idea | None
    rival: Move | None
    about: Move
    why_not: tuple[why.Reason, ...]
    reply: Move | None
    reasons: tuple[why.Reason, ...]
    options: tuple[Option, ...]


def hint(view: View, effort: float = 1.0, about: Move | None = None) -> Hint:
    return advise(view, evaluate(view, effort), about)


def advise(view: View, evaluations: Sequence[Evaluation], about: Move | None = None) -> Hint:
    """`about` is a legal move, by default the greediest."""
    study, best = Study(view), most_points(evaluations)
    advised, is_question, about = _choose(study, evaluations), bool(about), about or greediest(view)
    others = sorted((each for each in evaluations if each != advised), key=lambda each: -each.points)
    own, asked = study.after(advised.move), next((each for each in others if each.move == about), None)
    if asked and beats(advised, asked, view):
        lesson = answer = _against(own, advised, asked)
    else:
        lesson = (asked and _tie_break(own, [asked], why.AboutEqual(about))) or _unasked(own, advised, others)
        answer = Lesson(why_not=(why.AboutEqual(about),) if asked else ())
    if not (is_question and lesson.rival == about):
        lesson = _against_the_rule(own, advised, others, about) or lesson
    if lesson.rival:
        lesson = replace(lesson, idea=own_up(own, study.after(lesson.rival), lesson.idea))
    # The ranking comes last among the figures, and is never the one cut.
    *facts, ranking = *_concessions(own), *_headlines(own), *lesson.figures
    options = tuple(
        Option(each.move, each.points, best.points - each.points, study.after(each.move).scopa_risk)
        for each in (advised, *others)
    )
    reasons = (*facts[: MOST_REASONS - 1], ranking)
    return Hint(
        advised.move, lesson.idea, lesson.rival, about, answer.why_not, answer.reply, reasons, options
    )


def greediest(view: View) -> Move:
    """What a beginner plays: points at once, then the most cards, or else the card that matters least."""
    return max(sorted(view.legal, key=str), key=lambda move: _greed(view, move))


def choose(view: View, evaluations: Sequence[Evaluation]) -> Evaluation:
    """Of the moves as good as the search's choice, the greediest, unless an idea favours another."""
    return _choose(Study(view), evaluations)


def _greed(view: View, move: Move) -> tuple[int, ...]:
    cards = move.taken | {move.card}
    prizes = len(cards.intersection(view.rules.game.prizes))
    worth = sum(PRIMIERA_POINTS[card.value] + 10 * (card.suit is Suit.COINS) for card in cards)
    if not move.taken:
        return -prizes, 0, -worth
    return view.board.is_scopa(move) + prizes, len(cards), worth


def _choose(study: Study, evaluations: Sequence[Evaluation]) -> Evaluation:
    view, leaders = study.view, (evaluations[0], most_points(evaluations))
    equals = [each for each in evaluations if not any(beats(leader, each, view) for leader in leaders)]
    greedy = greediest(view)
    tempting = next(each for each in evaluations if each.move == greedy)
    if tempting not in equals:
        # Advice against the learner's move must be clearly better than it, as a leader is.
        equals = [each for each in equals if beats(each, tempting, view)] or equals

    def appeal(evaluation: Evaluation) -> tuple[int, bool]:
        return _greed(view, evaluation.move)[0], bool(evaluation.move.taken)

    most = max(map(appeal, equals))
    equals = [each for each in equals if appeal(each) == most]
    natural = max(sorted(equals, key=lambda each: str(each.move)), key=lambda each: _greed(view, each.move))
    risk = study.after(natural.move).scopa_risk
    for each in equals[:MOST_COMPARED]:
        own = study.after(each.move)
        is_sounder = (-own.scopa_risk, each.points) > (-risk, natural.points)
        if is_sounder and _tie_break(own, [natural], why.AllEqual()):
            return each
    return natural


def _tie_break(own: Outlook, equals: list[Evaluation], ranking: why.Ranking) -> Lesson | None:
    """An idea that is worth teaching, though the search finds little between the moves."""
    if own.worth.all_settled:
        return None
    lessons = (compare(own, own.study.after(each.move)) for each in equals)
    return next((replace(each, figures=(ranking,)) for each in lessons if each.points >= TIE_BREAK), None)


def _against(own: Outlook, advised: Evaluation, worse: Evaluation) -> Lesson:
    """Its figures end with how the two moves rank, and its `why_not` is never empty."""
    if not is_ahead(advised, worse, own.view):
        score = why.MatchScore(worse.move, advised.win, worse.win, is_ahead(worse, advised, own.view))
        return Lesson(play_to_score(own, own.study.after(worse.move)), worse.move, (score,), None, (score,))
    lesson = compare(own, own.study.after(worse.move))
    if not any(isinstance(figure, why.PlaysOut) for figure in lesson.figures):
        lesson = replace(
            lesson, figures=(*lesson.figures, why.Trails(worse.move, advised.points - worse.points))
        )
    return replace(lesson, why_not=lesson.why_not or lesson.figures[-1:])


def _unasked(own: Outlook, advised: Evaluation, others: list[Evaluation]) -> Lesson:
    """The lesson when the learner's move is the advice, or as good."""
    study = own.study
    if not others:
        return Lesson(notice(own), figures=(why.OnlyMove(),))
    if worse := [each for each in others if beats(advised, each, own.view)]:
        if runs_a_risk(own):
            # The learner will wonder why the safe move won't do.
            worse.sort(key=lambda each: study.after(each.move).scopa_risk)
        lessons = [_against(own, advised, each) for each in worse[:MOST_COMPARED]]
        return min(lessons, key=lambda each: (not each.idea, bool(own.won) and _is_about_keeping(each.idea)))
    behind = [each for each in others if own.won or each.points < advised.points][:MOST_COMPARED]
    return _tie_break(own, behind[::-1], why.AllEqual()) or Lesson(notice(own), figures=(why.AllEqual(),))


def _against_the_rule(
    own: Outlook, advised: Evaluation, others: list[Evaluation], about: Move
) -> Lesson | None:
    """Advice that breaks a learner's rule is held against a move that keeps it: theirs, or else the best."""
    fault = breach(own)
    proper = [each for each in others if fault and avoids(fault, own.study.after(each.move))]
    if not (rival := max(proper, key=lambda each: each.move == about, default=None)):
        return None
    if beats(advised, rival, own.view):
        return _against(own, advised, rival)
    return replace(compare(own, own.study.after(rival.move)), figures=(why.AboutEqual(rival.move),))


def _is_about_keeping(idea: Idea | None) -> bool:
    """Beside a capture that the learner would make anyway, such a lesson reads as beside the point."""
    return isinstance(idea, KeepGoodCard | KeepUsefulCard)


def _headlines(own: Outlook) -> Iterator[why.Reason]:
    if own.sweeps:
        yield why.Sweeps()
    yield from map(why.WinsPrize, own.prizes)


def _concessions(own: Outlook) -> Iterator[why.Reason]:
    """Learners are told to take the settebello, to sweep and to leave no sweep. Own up to exceptions."""
    if prize := risks_prize(own):
        yield prize
    if scopa := passes_scopa(own):
        yield scopa
    elif runs_a_risk(own):
        yield why.WorthTheRisk(tuple(sorted({card.value for card in own.sweepers})), own.scopa_risk)
