"""The position that a practice table starts from."""

from dataclasses import replace

from scopa.rules.cards import Card
from scopa.rules.errors import N_
from scopa.rules.match import Match, resumed
from scopa.rules.options import Rules, Seat
from scopa.tables.model.errors import InputError


def practice_match(
    rules: Rules, scores: list[int] | None, dealer: Seat, deck: list[str], moves: list[str]
) -> Match:
    """Without scores it is a quick game."""
    match = Match(replace(rules, target=1)) if scores is None else resumed(rules, scores)
    match = match.deal([Card.parse(card) for card in deck], dealer=dealer)
    for move in moves:
        match = match.play(move)
    if match.turn is None:
        raise InputError("deal_over", N_("The deal is over."))
    return match
