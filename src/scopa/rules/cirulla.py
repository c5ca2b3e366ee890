"""Cirulla, the game of Liguria. It includes the ace that sweeps for a scopa, and the win by all ten coins."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from scopa.rules.cards import ACE, DECK, Card, Suit, total
from scopa.rules.categories import coins, run
from scopa.rules.errors import N_
from scopa.rules.games import FIFTEEN, Game

# In a declaration it counts as any value.
MATTA = Card(7, Suit.CUPS)
HIGHEST_LOW_HAND = 9
LOW_HAND_POINTS = 3
THREE_OF_A_KIND_POINTS = 10

PICCOLA = run(coins(DECK)[:7])
GRANDE = replace(run(coins(DECK)[7:]), worth=5)


class Cirulla(Game):
    makes_fifteen = True
    declares = True
    declaration_points = (LOW_HAND_POINTS, THREE_OF_A_KIND_POINTS)
    redeal_error = ("two_aces", N_("Two aces lie face up, so the deck must be shuffled again."))

    def needs_redeal(self, opening: Sequence[Card]) -> bool:
        return sum(card.value == ACE for card in opening) >= 2

    def opening_scope(self, opening: Sequence[Card]) -> int:
        return {FIFTEEN: 1, 2 * FIFTEEN: 2}.get(total(opening), 0)

    def declaration(self, hand: Collection[Card]) -> int:
        plain = [card for card in hand if card != MATTA]
        if len({card.value for card in plain}) == 1:
            return THREE_OF_A_KIND_POINTS
        return LOW_HAND_POINTS if total(plain) + ACE * (MATTA in hand) <= HIGHEST_LOW_HAND else 0

    def declared_values(self, hand: Sequence[Card]) -> list[int]:
        plain = {card.value for card in hand if card != MATTA}
        wild = min(plain) if len(plain) == 1 else ACE
        return [wild if card == MATTA else card.value for card in hand]
