"""The names of cards, suits and points, for any deck.

Italian and Spanish articles agree with their noun and contract with prepositions. So a name brings its own
article, and no sentence puts one after "of", "to", "from", "in" or "on".
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scopa.rules.cards import ACE, KING, KNAVE, KNIGHT, SETTEBELLO, Card, Suit
from scopa.rules.errors import N_
from scopa.rules.switches import CATEGORIES
from scopa.words.translator import Translator


class Deck(StrEnum):
    ITALIAN = "italian"
    PIACENTINE = "piacentine"
    FRENCH = "french"


WORDINGS = (Deck.ITALIAN, Deck.FRENCH)
"""One deck for each set of names. The Piacentine cards are called what the Neapolitan ones are."""


# Each rank as a label, as a card in a sentence, as any card of its value, and without its suit.
_ITALIAN_RANKS = {
    ACE: (N_("ace of {suit}"), N_("the ace of {suit}"), N_("an ace"), N_("the ace")),
    2: (N_("2 of {suit}"), N_("the 2 of {suit}"), N_("a 2"), N_("the 2")),
    3: (N_("3 of {suit}"), N_("the 3 of {suit}"), N_("a 3"), N_("the 3")),
    4: (N_("4 of {suit}"), N_("the 4 of {suit}"), N_("a 4"), N_("the 4")),
    5: (N_("5 of {suit}"), N_("the 5 of {suit}"), N_("a 5"), N_("the 5")),
    6: (N_("6 of {suit}"), N_("the 6 of {suit}"), N_("a 6"), N_("the 6")),
    7: (N_("7 of {suit}"), N_("the 7 of {suit}"), N_("a 7"), N_("the 7")),
    KNAVE: (N_("knave of {suit}"), N_("the knave of {suit}"), N_("a knave"), N_("the knave")),
    KNIGHT: (N_("knight of {suit}"), N_("the knight of {suit}"), N_("a knight"), N_("the knight")),
    KING: (N_("king of {suit}"), N_("the king of {suit}"), N_("a king"), N_("the king")),
}
_FRENCH_RANKS = _ITALIAN_RANKS | {
    KNAVE: (N_("jack of {suit}"), N_("the jack of {suit}"), N_("a jack"), N_("the jack")),
    KNIGHT: (N_("queen of {suit}"), N_("the queen of {suit}"), N_("a queen"), N_("the queen")),
}
_ITALIAN_PLURALS = {
    ACE: N_("aces"),
    2: N_("2s"),
    3: N_("3s"),
    4: N_("4s"),
    5: N_("5s"),
    6: N_("6s"),
    7: N_("7s"),
    KNAVE: N_("knaves"),
    KNIGHT: N_("knights"),
    KING: N_("kings"),
}
_FRENCH_PLURALS = _ITALIAN_PLURALS | {KNAVE: N_("jacks"), KNIGHT: N_("queens")}


class _Row(NamedTuple):
    """A row of the score sheet: as a heading, in a sentence, and why it is empty when no side competes."""

    title: str
    point: str
    unclaimed: str = N_("Nobody took it.")


_ROWS = {
    "cards": _Row(N_("Cards"), N_("the point for most cards")),
    # Translators: {coins} is "denari" or "quadri", without an article.
    "coins": _Row("{coins}", N_("the point for most {coins}")),
    "settebello": _Row(N_("Settebello"), N_("the settebello")),
    "primiera": _Row(N_("Primiera"), N_("the primiera"), N_("Nobody has all four suits, so nobody scores.")),
    "re_bello": _Row(N_("Re bello"), N_("the re bello")),
    "napola": _Row(N_("Napola"), N_("the Napola"), N_("Nobody has the ace, 2 and 3, so nobody scores.")),
    "sevens": _Row(N_("Sevens"), N_("the point for most sevens")),
    "piccola": _Row(N_("Piccola"), N_("the piccola"), N_("Nobody has the ace, 2 and 3, so nobody scores.")),
    "grande": _Row(N_("Grande"), N_("the grande"), N_("Nobody has all three court cards, so nobody scores.")),
    "scope": _Row(N_("Scope"), N_("a scopa"), N_("the scopa")),
    "escobas": _Row(N_("Escobas"), N_("an escoba")),
    "declared": _Row(N_("Declared hands"), N_("declared hands"), N_("Nobody declared a hand.")),
    # Translators: {suit} is "denari" or "quadri", without an article.
    "outright": _Row(N_("All ten {suit}"), N_("the match")),
}


@dataclass(frozen=True)
class Names:
    t: Translator
    deck: Deck = Deck.ITALIAN

    def suit(self, suit: Suit) -> str:
        """In the plural, without an article."""
        t = self.t
        if self.deck is Deck.FRENCH:
            clubs = t.pgettext("French suit", "clubs")
            names = (t.gettext("diamonds"), t.gettext("hearts"), t.gettext("spades"), clubs)
        else:
            names = (t.gettext("coins"), t.gettext("cups"), t.gettext("swords"), t.gettext("clubs"))
        return dict(zip(Suit, names, strict=True))[suit]

    @property
    def coins(self) -> str:
        return self.suit(Suit.COINS)

    def label(self, card: Card) -> str:
        """Without an article: "7 of coins"."""
        return self.t.gettext(self._rank(card.value)[0], suit=self.suit(card.suit))

    def card(self, card: Card) -> str:
        """With its article: "the 7 of cups", "the settebello"."""
        if card == SETTEBELLO:
            return self.t.gettext("the settebello")
        return self.t.gettext(self._rank(card.value)[1], suit=self.suit(card.suit))

    def prize(self, card: Card) -> str:
        """A card where it is a point by itself: "the re bello"."""
        return next((self.point(key) for key in CATEGORIES if CATEGORIES[key].prize == card), self.card(card))

    def any_card(self, value: int) -> str:
        return self.t.gettext(self._rank(value)[2])

    def rank(self, value: int) -> str:
        """Where the suit is beside the point: "the 4", "the knight"."""
        return self.t.gettext(self._rank(value)[3])

    def plural(self, value: int) -> str:
        """Without an article: "4s", "knights"."""
        return self.t.gettext((_FRENCH_PLURALS if self.deck is Deck.FRENCH else _ITALIAN_PLURALS)[value])

    def title(self, category: str) -> str:
        return self.t.gettext(_ROWS[category].title, coins=self.coins.capitalize(), suit=self.coins)

    def point(self, category: str) -> str:
        return self.t.gettext(_ROWS[category].point, coins=self.coins)

    def row(self, category: str) -> str:
        """A row of the score sheet as players call it: "the coins"."""
        # Translators: {coins} is "denari" or "quadri", without an article.
        coins = self.t.gettext("the {coins}", coins=self.coins)
        names = {"cards": self.t.gettext("the cards"), "coins": coins, "scope": self.t.gettext("the scope")}
        return names.get(category) or self.point(category)

    def unclaimed(self, category: str) -> str:
        return self.t.gettext(_ROWS[category].unclaimed)

    def _rank(self, value: int) -> tuple[str, str, str, str]:
        return (_FRENCH_RANKS if self.deck is Deck.FRENCH else _ITALIAN_RANKS)[value]
