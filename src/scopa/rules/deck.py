"""Shuffling the deck, checking one, and sealing its order."""

import hashlib
from collections.abc import Sequence
from random import Random, SystemRandom

from scopa.rules.cards import DECK, Card, card_names
from scopa.rules.errors import N_, RulesError
from scopa.rules.options import STANDARD, Rules
from scopa.rules.view import check_distinct


def shuffle(rules: Rules = STANDARD, rng: Random | None = None) -> tuple[Card, ...]:
    """A deck fit to be dealt, from the system's secure source unless `rng` is given."""
    rng = rng or SystemRandom()
    while True:
        deck = tuple(rng.sample(DECK, len(DECK)))
        if not rules.game.needs_redeal(deck[: rules.opening_size]):
            return deck


def check_deck(deck: Sequence[Card], rules: Rules) -> None:
    check_distinct(deck)
    if set(deck) != set(DECK):
        missing = " ".join(card_names(card for card in DECK if card not in deck))
        raise RulesError("bad_deck", N_("The deck lacks {missing}."), missing=missing)
    if rules.game.needs_redeal(deck[: rules.opening_size]):
        raise RulesError(*rules.game.redeal_error)


def seal(salt: str, deck: Sequence[Card]) -> str:
    """Commits to the deck's order without showing it, for as long as the salt stays secret."""
    return hashlib.sha256(f"{salt}:{' '.join(card_names(deck))}".encode(errors="replace")).hexdigest()
