"""The positions on which a claim is checked."""

import re
from collections import Counter
from fractions import Fraction

from tests.support.oracle import coin

UNLIKELY = Fraction(3, 10)


class Recount:
    """`own` is the position after the advised `move`, and `other` the one after the `rival`."""

    def __init__(self, before, move, rival):
        self.before, self.rules, self.move, self.rival = before, before.rules, move, rival
        self.own, self.other = before.after(move), rival and before.after(rival)
        self.won, self.rival_won = won_by(move), rival and won_by(rival)
        self.prizes = {coin(7), coin(10)} if self.rules.re_bello else {coin(7)}

    def check(self, claim):
        getattr(self, re.sub("(?<=.)([A-Z])", r"_\1", type(claim).__name__).lower())(claim)

    def is_open(self, category):
        assert category in self.before.categories()
        return not self.before.is_safe(category) and not self.before.is_lost(category)

    def mates(self, value):
        return (
            {15 - value}
            if self.before.only_fifteen
            else {value, 15 - value}
            if self.before.fifteen
            else {value}
        )

    @property
    def tie(self):
        """The largest gap between moves that are about equal."""
        return 0.3 if self.rules.cirulla else 0.15


def won_by(move):
    return {move.card, *move.taken} if move.taken else set()


def values(cards):
    return [card.value for card in cards]


def unpaired(position):
    return sum(count % 2 for count in Counter(values(position.rest)).values())
