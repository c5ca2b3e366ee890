"""Positions and seeded games for every layer's tests."""

import itertools
from dataclasses import replace
from random import Random

from scopa import Match, Move, Rules, RulesError
from scopa.rules.board import Board
from scopa.rules.cards import DECK, parse_cards
from scopa.rules.deal import Deal
from scopa.rules.options import STANDARD
from scopa.rules.switches import SWITCHES

PERFT_DECK = parse_cards(
    "5s 2s 5c 1c 10b 9c 8c 6b 1d 3b 8d 9b 7s 2b 8b 5d 1b 7b 6d 9d "
    "10c 5b 2d 4d 4b 7d 4c 4s 2c 7c 6c 9s 10s 10d 3c 8s 1s 3s 3d 6s"
)


def allowed_rules(switches):
    for players, hand, *on in itertools.product((2, 3, 4), (3, 9, 10), *[(False, True)] * len(switches)):
        try:
            yield Rules(players=players, hand=hand, **dict(zip(switches, on, strict=True)))
        except RulesError:
            continue


def _with_every_pair(covered):
    """Further rule sets, until each two settings that can meet have met."""

    def pairs(rules):
        return set(
            itertools.combinations([("seats", rules.players, rules.hand), *rules.to_dict().items()], 2)
        )

    candidates = {rules: pairs(rules) for rules in allowed_rules(list(SWITCHES))}
    wanted = set().union(*candidates.values()).difference(*map(pairs, covered))
    while wanted:
        best = max(candidates, key=lambda rules: len(candidates[rules] & wanted))
        wanted -= candidates[best]
        yield best


FORMAT_1_RULES = list(allowed_rules(["napola", "re_bello", "ace_sweeps", "fifteen"]))
_PLAIN = [Rules(players=players, **{game: True}) for game in ("escoba", "cirulla") for players in (2, 3, 4)]
_PLAIN += [Rules(**{switch: True}) for switch in ("last_scopa", "fewest", "sevens", "all_coins")]
_PLAIN += [Rules(ace_sweeps=True, ace_scopa=True)]
# There are thousands of combinations in all.
FURTHER_RULES = [*_PLAIN, *_with_every_pair(FORMAT_1_RULES + _PLAIN)]
ALL_RULES = FORMAT_1_RULES + FURTHER_RULES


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
    while True:
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        deck = [swap.get(card, card) for card in deal.deck]
        other = Deal.start(match.rules, deal.board.dealer, deck, deal.salt)
        for move in deal.board.moves:
            other = other.play(move)
        # A hand that would have been declared is not one that the seat could have missed.
        if other.board.declared == deal.board.declared:
            return replace(match, deals=(*match.deals[:-1], other))


def scripted(rules, opening, moves, *, then="", dealer=None):
    """A match dealt so that `moves` can be played, after which the cards of `then` come up in turn.

    Unless a dealer is given, it is seat 0's turn after the moves.
    """
    moves = [Move.parse(move) for move in moves.split()]
    order = [*parse_cards(opening), *(move.card for move in moves), *parse_cards(then)]
    order += [card for card in DECK if card not in order]
    deck, rest = order[: rules.opening_size], order[rules.opening_size :]
    size = rules.players * rules.hand
    for start in range(0, len(rest), size):
        for place in range(rules.players):
            deck += rest[start + place : start + size : rules.players]
    dealer = (-1 - len(moves)) % rules.players if dealer is None else dealer
    match = Match(rules).deal(deck, dealer=dealer, salt="5a17")
    for move in moves:
        match = match.play(move)
    return match


def thirteen_cards(rules):
    return scripted(rules, "9d 9c 9s 9b", "10c 8s 7b 6c 5s 4b 3c 2s 1b")


def twenty_five_captures(rules):
    """Seat 0 holds the king of swords."""
    return scripted(rules, "3d 3c 3s 3b", "8c 7c 5c 4c 2c 1c", then="10s")


def twenty_evens(rules):
    """In Scopa a 15. Seat 0 holds the ace of swords."""
    evens = [str(card) for card in DECK if card.value % 2 == 0]
    return scripted(rules, " ".join(evens[:4]), " ".join(evens[4:]), then="1s")


def before_the_last_play(rules, wanted=lambda _match: True):
    """A first deal whose last card is seat 0's and has one outcome, for which `wanted` holds."""
    for seed in range(1000):
        *_, match, after = itertools.islice(random_positions(rules, seed), rules.plays + 1)
        if match.turn == 0 and len(match.view(0).legal) == 1 and wanted(after):
            return match
    raise LookupError("no such deal")
