"""Lists, moves, chances and numbers in words."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Literal, Self

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from scopa.rules.cards import Card, Cards
from scopa.rules.moves import Move, captures
from scopa.rules.options import Rules
from scopa.rules.view import View
from scopa.words.cards import Names

# English is British here: its lists have no comma before "and".
BABEL_LOCALES = {"en": "en_GB"}
# Spanish changes a conjunction before its own sound, and Babel doesn't: "Ada e Irene", "7 u 8".
_CONJUNCTIONS = {"es": [(" y ", " e ", r"h?[ií](?![aeoáéó])"), (" o ", " u ", r"h?[oó]|8|11\b")]}
EASY_DENOMINATORS = (2, 3, 4, 5, 10)


class Phrases(Names):
    @property
    def _locale(self) -> str:
        return BABEL_LOCALES.get(self.t.language, self.t.language)

    def playing(self, rules: Rules) -> Self:
        """With that game's words for a sweep and for the 7 of coins."""
        if not rules.escoba:
            return self
        t = self.t.with_terms({})
        terms = {
            # Translators: in Escoba, the coach swaps each of these terms for its twin "in Escoba".
            t.pgettext("sweep", "a scopa"): t.pgettext("sweep in Escoba", "an escoba"),
            t.pgettext("sweep", "scopa"): t.pgettext("sweep in Escoba", "escoba"),
            t.pgettext("sweep", "scope"): t.pgettext("sweep in Escoba", "escobas"),
            t.pgettext("7 of coins", "settebello"): t.pgettext("7 of coins in Escoba", "settebello"),
        }
        return replace(self, t=t.with_terms(terms))

    def any_of(self, values: Iterable[int]) -> str:
        """Any card of these values: "a 4 or a king"."""
        return self.series(map(self.any_card, values), "or")

    def cards(self, cards: Iterable[Card]) -> str:
        return self.series(self.card(card) for card in sorted(cards))

    def hand(self, cards: Iterable[Card]) -> str:
        """Up to three cards, by value: "a 4 and two knights"."""

        def some(value: int, count: int) -> str:
            if count == 1:
                return self.any_card(value)
            if count == 2:
                # Translators: {plural} has no article, like "cavalli". Here and below.
                return self.t.gettext("two {plural}", plural=self.plural(value))
            return self.t.gettext("three {plural}", plural=self.plural(value))

        return self.series(some(*each) for each in sorted(Counter(card.value for card in cards).items()))

    def series(self, phrases: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        items = list(phrases)
        listed = format_list(items, style, self._locale)
        for usual, changed, sound in _CONJUNCTIONS.get(self.t.language, ()):
            if len(items) > 1 and re.match(sound, last := items[-1], re.IGNORECASE):
                return listed.replace(usual + last, changed + last)
        return listed

    def sum(self, cards: Iterable[Card]) -> str:
        """The values as a player adds them up: "3 + 4". A longer sum is set without spaces."""
        values = sorted(card.value for card in cards)
        if len(values) == 1:
            return self.rank(values[0])
        return (" + " if len(values) == 2 else "+").join(map(str, values))

    def taken(self, cards: Cards) -> str:
        """One card by its name, and several as a sum."""
        return self.cards(cards) if len(cards) == 1 else self.sum(cards)

    def score(self, view: View) -> str:
        """The match's score, the seat's own side first."""
        return "–".join(map(str, view.scores[view.side :] + view.scores[: view.side]))

    def move(self, move: Move, view: View) -> str:
        """A move as the subject of a sentence. What it takes is named only where the card has a choice."""
        card = self.card(move.card)
        if not move.taken:
            # Translators: this and the next two are the subject of a sentence, so use the infinitive.
            return self.t.gettext("laying down {card}", card=card)
        choices = captures(move.card, view.table, view.rules)
        if len(choices) == 1:
            return self.t.gettext("capturing with {card}", card=card)
        alike = [each for each in choices if self.sum(each) == self.sum(move.taken)]
        telling = move.taken - frozenset.intersection(*alike)
        # Fifteens run long, so only the cards that tell one from another are named.
        if view.rules.game.makes_fifteen and 0 < len(telling) < len(move.taken) > 2:
            values = {"sum": self.sum(move.taken), "cards": self.cards(telling), "card": card}
            return self.t.gettext("taking {sum} (including {cards}) with {card}", **values)
        taken = self.cards(move.taken) if telling else self.sum(move.taken)
        return self.t.gettext("taking {cards} with {card}", cards=taken, card=card)

    def often(self, chance: Fraction) -> str:
        """A chance as an adverb: the nearest of the odds that people say."""
        if chance == 1:
            return self.t.gettext("for certain")
        if chance > Fraction(19, 20):
            return self.t.gettext("almost always")
        odds = [Fraction(times, out_of) for out_of in EASY_DENOMINATORS for times in range(1, out_of)]
        odds.append(Fraction(1, max(2, round(1 / chance))))
        nearest = min(odds, key=lambda odd: abs(odd - chance))
        return self.t.ngettext(
            "about {n} time in {out_of}",
            "about {n} times in {out_of}",
            nearest.numerator,
            out_of=nearest.denominator,
        )

    def percent(self, chance: Fraction | float) -> str:
        """Only what is certain or impossible reads as 100% or 0%."""
        shown = chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)
        return format_percent(float(shown), locale=self._locale)

    def decimal(self, number: float) -> str:
        return format_decimal(number, "0.0" if number >= 0.095 else "0.00", locale=self._locale)
