"""The luck of the cards in a finished deal, as a control variate (AIVAT; Burch and others, 2018).

A hand's luck is what the network foresees once the hand is known, less the mean of that over every hand that
the seat could have had. So it averages zero, whoever plays and however wrong the network is.

Nobody sees a hand before its seat first plays from it, so it counts as dealt only then. That way its luck
includes how well it suits the plays that were really made before it.
"""

from dataclasses import replace
from random import Random

from scopa.bots.search.job import Task, encode_cards, encode_view
from scopa.bots.search.kernels import Kernel, new_kernel
from scopa.bots.search.networks import mixes_rivals_up, network_name
from scopa.rules.deal import Deal
from scopa.rules.options import Side
from scopa.rules.view import View

# The mean over the possible hands is taken from so many. Fewer would add noise, but no bias.
SAMPLES = 100


def luck(deal: Deal, side: Side, rng: Random) -> float:
    """How much the cards added to the side's margin. `rng` must be independent of the shuffle."""
    rules = deal.board.rules
    kernel, total = new_kernel(network_name(rules)), 0.0
    now = Deal.start(rules, deal.board.dealer, deal.deck)
    for move in deal.board.moves:
        # One seed for a whole dealing makes the noise of each seat's mean cancel that of the seat before.
        if not _plays_of_hand(now):
            seed = rng.getrandbits(64)
        if _plays_of_hand(now) < rules.players:
            total += hand_luck(kernel, now, side, seed)
        now = now.play(move)
    return total


def hand_luck(kernel: Kernel, deal: Deal, side: Side, seed: int) -> float:
    """That of the whole hand from which the seat to play is about to play."""
    earlier = _plays_of_hand(deal)
    return _foresee(kernel, deal, earlier + 1, side, seed) - _foresee(kernel, deal, earlier, side, seed)


def _plays_of_hand(deal: Deal) -> int:
    return len(deal.board.plays) % (deal.board.rules.players * deal.board.rules.hand)


def _foresee(kernel: Kernel, deal: Deal, known: int, side: Side, seed: int) -> float:
    """The side's expected margin, if only the first `known` hands of this dealing are as they are."""
    rules, plays = deal.board.rules, len(deal.board.plays)
    # What the seat to play has just declared would give its hand away.
    board = replace(deal.board, declared=tuple(each for each in deal.board.declared if each.play < plays))
    job = encode_view(View(board, board.turn, (), (0,) * rules.sides), seed)
    job.blank.unread = 0
    kernel.perform(job)
    for place in range(known):
        seat = (board.dealer + 1 + place) % rules.players
        job.known[seat] = encode_cards(deal.hands[seat])
    job.task, job.limit, job.horizon = Task.FORESEE, SAMPLES, board.stock
    if mixes_rivals_up(rules) and board.stock:
        # The judge must be the side's own seat, at its last play of the hand.
        job.horizon += (board.dealer - side) % rules.players
    kernel.perform(job)
    return float(job.margins.values[side])
