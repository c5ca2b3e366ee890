"""Positions and seeded games for every layer's tests."""

import itertools
from dataclasses import replace
from random import Random

from scopa import Match, Rules, RulesError
from scopa.rules.board import Board
from scopa.rules.cards import parse_cards
from scopa.rules.deal import Deal
from scopa.rules.options import STANDARD, SWITCHES

PERFT_DECK = parse_cards(
    "5s 2s 5c 1c 10b 9c 8c 6b 1d 3b 8d 9b 7s 2b 8b 5d 1b 7b 6d 9d "
    "10c 5b 2d 4d 4b 7d 4c 4s 2c 7c 6c 9s 10s 10d 3c 8s 1s 3s 3d 6s"
)


def _allowed_rules():
    for players, hand, *switches in itertools.product((2, 3, 4), (3, 9, 10), *[(False, True)] * 4):
        try:
            yield Rules(players=players, hand=hand, **dict(zip(SWITCHES, switches, strict=True)))
        except RulesError:
            continue


ALL_RULES = list(_allowed_rules())


def rules_id(rules):
    return "-".join(f"{key}={value}" for key, value in rules.to_dict().items())


def board_with(table, rules=STANDARD):
    """A board on which seat 0 is to play at the given table."""
    return replace(Board.start(rules, rules.players - 1, ()), table=parse_cards(table))


def random_positions(rules, seed):
    """Every state of a seeded match of random moves, the finished match last."""
    rng, match = Random(seed), Match(rules)
    while match.winner is None:
        if match.turn is None:
            match = match.deal(rng=rng, salt=f"{rng.getrandbits(128):032x}")
        else:
            match = match.play(rng.choice(match.view(match.turn).legal))
        yield match


def random_match(rules, seed):
    *_, match = random_positions(rules, seed)
    return match


def redealt(match, seat, rng):
    """The same match with every card that `seat` (None for a spectator) can't see dealt afresh."""
    deal = match.deals[-1]
    known = deal.board.seen.union(() if seat is None else deal.hands[seat])
    hidden = [card for card in deal.deck if card not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    other = Deal.start(
        match.rules, deal.board.dealer, [swap.get(card, card) for card in deal.deck], deal.salt
    )
    for move in deal.board.moves:
        other = other.play(move)
    return replace(match, deals=(*match.deals[:-1], other))
