"""Views to advise on, and stand-ins for the search, so that no test depends on its numbers."""

from dataclasses import replace
from random import Random

from scopa import Match, Move, View
from scopa.bots.evaluation import Evaluation
from scopa.coach.grading import judge
from scopa.rules.board import Board, Play
from scopa.rules.cards import DECK, parse_cards
from scopa.rules.options import STANDARD

# Stands for an earlier play, of which nothing can be read.
FILLER = Play(1, Move.parse("1d:1c"), False)


def random_views(rules, seed):
    """The mover's view at every play of one random deal."""
    rng = Random(seed)
    match = Match(rules).deal(rng=rng)
    scores = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
    while match.turn is not None:
        view = replace(match.view(match.turn), scores=scores)
        yield view
        match = match.play(rng.choice(view.legal))


def random_evaluations(view, rng):
    """Any move may come first, by any gap, and now and then for the match rather than for its points."""
    moves = rng.sample(view.legal, len(view.legal))
    points = sorted((rng.uniform(-0.5, 0.5) for _ in moves), reverse=True)
    found = [
        Evaluation(move, value, rng.uniform(0, 0.04) * bool(rank), 0.5 + value / 10)
        for rank, (move, value) in enumerate(zip(moves, points, strict=True))
    ]
    if len(found) > 1 and max(view.scores) == view.rules.target - 1 and rng.random() < 0.3:
        found.insert(0, replace(found.pop(), win=0.7))
    return found


def ranked(*lines):
    """Evaluations from lines of (move, points), optionally with the error and the chance of winning."""
    return [
        Evaluation(Move.parse(move), points, *rest, *(0.0, 0.5)[len(rest) :]) for move, points, *rest in lines
    ]


def judged(view, move, evaluations):
    """A play's grade when both searches find the same."""
    return judge(view, move, evaluations, lambda *_: evaluations)


def view_of(table, hand, own="", other="", rules=STANDARD, scores=None, unseen=None):
    """Seat 0 to lead a hand. Given `unseen`, it is the last hand, and side 1 has every card not named."""
    cards, held, pile = parse_cards(table), parse_cards(hand), frozenset(parse_cards(own))
    others = frozenset(parse_cards(other))
    board = Board.start(rules, rules.players - 1, ())
    if unseen is not None:
        others = frozenset(DECK).difference(cards, held, pile, parse_cards(unseen))
        board = replace(board, plays=(FILLER,) * (rules.plays - rules.players * len(held)), last_capture=1)
    board = replace(board, table=cards, piles=(pile, others, frozenset())[: rules.sides])
    return View(board, 0, held, scores or (0,) * rules.sides)


def by_cards_taken(view, *_, seed=0):
    """A search for which each card taken is worth exactly a point."""
    moves = sorted(view.legal, key=lambda move: -len(move.taken))
    return [Evaluation(move, len(move.taken), 0, 0.5) for move in moves]
