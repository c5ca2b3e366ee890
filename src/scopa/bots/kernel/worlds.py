"""Guessing the hidden hands: Metropolis sampling (Markov chain Monte Carlo) of the unseen cards.

A world is as likely as it makes the other seats' plays of this hand. The unseen cards all lie in
`memory.world.stock`: first the stock proper, then the places of the hidden hands, whose seats are in
`memory.owners`. A step of the chain offers to swap two of them.
"""

from typing import NamedTuple

from scopa.bots.kernel.cards import DECK, card_played
from scopa.bots.kernel.declarations import declaration, may_declare
from scopa.bots.kernel.endgame import Frames
from scopa.bots.kernel.jit import compiled, inlined_early
from scopa.bots.kernel.machine import lowest
from scopa.bots.kernel.memory import REMEMBERED, Memory, below, fraction, shuffle_stock
from scopa.bots.kernel.network import Network
from scopa.bots.kernel.policy import weigh_moves
from scopa.bots.kernel.position import Moves, Positions
from scopa.bots.kernel.styles import Styles, chance_of
from scopa.bots.search.job import DECK_SIZE, NOBODY

# The fit of a hand that would have been declared. The chain leaves such a hand and never comes back, but
# it still runs if a bot's request allows no other.
RULED_OUT = 1e-30


class Search(NamedTuple):
    network: Network
    memory: Memory
    frames: Frames
    styles: Styles
    history: Positions  # the position before each move played of this hand, and then now
    played: Moves


@compiled
def deal_unseen(memory: Memory, known: int) -> None:
    """Shuffle the stock of `memory.world` with the hands of all but the seats that have a bit in `known`."""
    world, size = memory.world, 0
    unseen = DECK ^ int(world.table | world.piles[0] | world.piles[1] | world.piles[2])
    for seat in range(world.players):
        unseen &= ~world.hands[seat] if known >> seat & 1 else DECK
    while unseen:
        world.stock[size], memory.owners[size] = lowest(unseen), NOBODY
        unseen &= unseen - 1
        size += 1
    shuffle_stock(memory, world, size)
    memory.unseen = memory.place = size
    for distance in range(world.players):
        seat = (world.turn + distance) % world.players
        if known >> seat & 1:
            continue
        world.hands[seat] = 0
        for _ in range((world.held + world.players - 1 - distance) // world.players):
            size -= 1
            world.hands[seat] |= 1 << world.stock[size]
            memory.owners[size] = seat


@inlined_early
def first_world(search: Search) -> None:
    """Deal the hidden cards at random."""
    memory = search.memory
    memory.world = search.history[len(search.played)]
    world = memory.world
    known = world.face_up | 1 << world.turn
    deal_unseen(memory, known)
    for distance in range(1, world.players):
        seat = (world.turn + distance) % world.players
        if not known >> seat & 1:
            memory.fits[seat] = _fit(search, seat, world.hands[seat])


@inlined_early
def next_world(search: Search, steps: int, work: int) -> None:
    """Offer a swap to each of the next few hidden places, while `work` lasts, then shuffle the stock."""
    memory, world = search.memory, search.memory.world
    stock = world.plays_left - world.held
    for _ in range(steps):
        if memory.unseen == stock or memory.work >= work:
            break
        memory.place = memory.place + 1 if memory.place + 1 < memory.unseen else stock
        here, there = memory.place, below(memory, memory.unseen)
        if _swap_hands(search, here, there):
            world.stock[here], world.stock[there] = world.stock[there], world.stock[here]
    shuffle_stock(memory, world, stock)


@inlined_early
def _swap_hands(search: Search, here: int, there: int) -> bool:
    """Metropolis's rule: swap the two cards with a chance that is the ratio of the fits."""
    memory = search.memory
    world, seat, other = memory.world, memory.owners[here], memory.owners[there]
    if seat == other:
        return False
    pair = 1 << world.stock[here] | 1 << world.stock[there]
    fit = _fit(search, seat, world.hands[seat] ^ pair)
    if other == NOBODY:
        if fraction(memory) * memory.fits[seat] > fit:
            return False
    else:
        other_fit = _fit(search, other, world.hands[other] ^ pair)
        if fraction(memory) * memory.fits[seat] * memory.fits[other] > fit * other_fit:
            return False
        world.hands[other] ^= pair
        memory.fits[other] = other_fit
    world.hands[seat] ^= pair
    memory.fits[seat] = fit
    return True


@compiled
def _fit(search: Search, seat: int, hand: int) -> float:
    """The chance that a seat left with `hand` would have played as it has since the cards were dealt."""
    network, memory, _, styles, history, played = search
    key, fit, by_style = (seat + 1) << DECK_SIZE | hand, 1.0, memory.fit_by_style
    if memory.remembered_hands[key % REMEMBERED] == key:
        return float(memory.remembered_fits[key % REMEMBERED])
    for style in range(styles.count):
        by_style[style] = styles.share[style]
    for index in range(len(played) - 1, -1, -1):
        if history[index].turn != seat:
            continue
        hand |= 1 << card_played(played[index])
        memory.line = history[index]
        memory.line.hands[seat] = hand
        found, _ = weigh_moves(network, memory, memory.line)
        allowed = RULED_OUT if may_declare(memory.line) and declaration(hand) else 1.0
        fit = 0.0
        for style in range(styles.count):
            by_style[style] *= chance_of(memory, found, played[index], styles, style)
            by_style[style] *= allowed
            fit += by_style[style]
    memory.remembered_hands[key % REMEMBERED], memory.remembered_fits[key % REMEMBERED] = key, fit
    return fit
