"""The names of cards, suits and points, for either deck.

Italian articles agree with their noun and contract with prepositions. So a name brings its own article,
and no sentence puts one after "of", "to", "from", "in" or "on".
"""

from dataclasses import dataclass
from enum import StrEnum

from scopa.rules.cards import ACE, KING, KNAVE, KNIGHT, RE_BELLO, SETTEBELLO, Card, Suit
from scopa.rules.errors import N_
from scopa.words.translator import Translator


class Deck(StrEnum):
    ITALIAN = "italian"
    FRENCH = "french"


# Each rank as a label, as a card in a sentence, and as any card of its value.
_ITALIAN_RANKS = {
    ACE: (N_("ace of {suit}"), N_("the ace of {suit}"), N_("an ace")),
    2: (N_("2 of {suit}"), N_("the 2 of {suit}"), N_("a 2")),
    3: (N_("3 of {suit}"), N_("the 3 of {suit}"), N_("a 3")),
    4: (N_("4 of {suit}"), N_("the 4 of {suit}"), N_("a 4")),
    5: (N_("5 of {suit}"), N_("the 5 of {suit}"), N_("a 5")),
    6: (N_("6 of {suit}"), N_("the 6 of {suit}"), N_("a 6")),
    7: (N_("7 of {suit}"), N_("the 7 of {suit}"), N_("a 7")),
    KNAVE: (N_("knave of {suit}"), N_("the knave of {suit}"), N_("a knave")),
    KNIGHT: (N_("knight of {suit}"), N_("the knight of {suit}"), N_("a knight")),
    KING: (N_("king of {suit}"), N_("the king of {suit}"), N_("a king")),
}
_FRENCH_RANKS = _ITALIAN_RANKS | {
    KNAVE: (N_("jack of {suit}"), N_("the jack of {suit}"), N_("a jack")),
    KNIGHT: (N_("queen of {suit}"), N_("the queen of {suit}"), N_("a queen")),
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
        """The settebello or the re bello, where it scores."""
        return self.t.gettext("the re bello") if card == RE_BELLO else self.card(card)

    def any_card(self, value: int) -> str:
        return self.t.gettext(self._rank(value)[2])

    def title(self, category: str) -> str:
        """A row of the score sheet."""
        t = self.t
        return {
            "cards": t.gettext("Cards"),
            "coins": self.coins.capitalize(),
            "settebello": t.gettext("Settebello"),
            "primiera": t.gettext("Primiera"),
            "re_bello": t.gettext("Re bello"),
            "napola": t.gettext("Napola"),
            "scope": t.gettext("Scope"),
        }[category]

    def point(self, category: str) -> str:
        """A row of the score sheet in a sentence, with its article."""
        t = self.t
        return {
            "cards": t.gettext("the point for most cards"),
            # Translators: {coins} is "denari" or "quadri", without an article.
            "coins": t.gettext("the point for most {coins}", coins=self.coins),
            "settebello": self.prize(SETTEBELLO),
            "primiera": t.gettext("the primiera"),
            "re_bello": self.prize(RE_BELLO),
            "napola": t.gettext("the Napola"),
            "scope": t.gettext("a scopa"),
        }[category]

    def unclaimed(self, category: str) -> str:
        """Why a row of the score sheet is empty, when no side competes."""
        t = self.t
        return {
            "primiera": t.gettext("Nobody has all four suits, so nobody scores."),
            "napola": t.gettext("Nobody has the ace, 2 and 3, so nobody scores."),
        }.get(category, t.gettext("Nobody took it."))

    def _rank(self, value: int) -> tuple[str, str, str]:
        return (_FRENCH_RANKS if self.deck is Deck.FRENCH else _ITALIAN_RANKS)[value]
