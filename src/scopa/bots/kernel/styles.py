"""How likely each kind of player is to make a move. `scopa.bots.search.styles` says what the kinds are."""

from typing import Any, TypeAlias

from scopa.bots.kernel.cards import COINS, DECK, SEVENS, card_played
from scopa.bots.kernel.jit import inlined
from scopa.bots.kernel.machine import count
from scopa.bots.kernel.memory import Memory
from scopa.bots.kernel.policy import appeals_to_chances

Styles: TypeAlias = Any

# As treasure, a coin and a scopa count 1 each. A card that is played costs a share of its worth.
SEVEN_WORTH, SPENT_SHARE = 1.5, 0.6


@inlined
def chance_of(memory: Memory, found: int, move: int, styles: Styles, style: int) -> float:
    """That such a player makes `move` in `memory.line`, whose moves and merits are in memory."""
    line, chances, slips = memory.line, memory.chances, styles.slips[style]
    judgement = styles.judgement[style] * styles.trust[count(line.hands[line.turn])]
    for index in range(found):
        taken, card = memory.moves[index] & DECK, 1 << card_played(memory.moves[index])
        haul = taken | card if taken else 0
        sweeps = taken > 0 and taken == line.table
        treasure = _treasure(haul) - SPENT_SHARE * _treasure(card) + sweeps
        greed = styles.cards[style] * count(haul) + styles.treasure[style] * treasure
        chances[index] = judgement * memory.merits[index] + greed
    appeals_to_chances(chances, found)
    for index in range(found):
        if memory.moves[index] == move:
            return float((1 - slips) * chances[index] + slips / found)
    # A bot's request may lay down a card that could have captured. That says nothing.
    return 1.0


@inlined
def _treasure(cards: int) -> float:
    return float(count(cards & COINS) + SEVEN_WORTH * count(cards & SEVENS))
