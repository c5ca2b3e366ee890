"""Positions for Hard, and ways to look inside its search."""

from itertools import islice

from scopa import Move
from scopa.bots.search.decision import WORK, Decision
from scopa.bots.turn import moves_to_weigh, seeded_rng
from scopa.rules.cards import parse_cards
from scopa.rules.options import STANDARD
from scopa.rules.view import replay_view
from tests.support.games import random_positions


def after(plays, rules, seed):
    return next(islice(random_positions(rules, seed), plays, None))


def to_play(match):
    return match.view(match.turn)


def decision_for(view):
    return Decision(view, moves_to_weigh(view), seeded_rng(view, 0).getrandbits(64))


def view_of(opening, moves, hand, rules=STANDARD):
    moves = map(Move.parse, moves.split())
    return replay_view(
        rules, rules.players - 1, parse_cards(opening), moves, parse_cards(hand), [0] * rules.sides
    )


def minimax(deal, side, payoff):
    if deal.board.is_over:
        return payoff(deal.board.score().points)
    pick = max if deal.board.rules.side(deal.board.turn) == side else min
    return pick(minimax(deal.play(move), side, payoff) for move in deal.legal)


def hands_guessed(view, worlds):
    """Every seat's hand, in each of Hard's worlds."""
    decision = decision_for(view)
    decision.estimate_priors(WORK)
    for _ in range(worlds):
        # With so little work to do, it stops after one world.
        decision.play_out([0], view.board.plays_left - 1, decision.job.work + 1)
        yield decision.kernel.memory["world"]["hands"].tolist()[: view.rules.players]
