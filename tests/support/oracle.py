"""A second, naive reading of the game, sharing no logic with the package, to check the coach against."""

from collections import defaultdict
from copy import copy
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from scopa.rules.cards import DECK

POINTS = dict(zip(range(1, 11), (16, 12, 13, 14, 15, 18, 21, 10, 10, 10), strict=True))


def coin(value):
    return next(card for card in DECK if card.value == value and card.suit == "d")


def measure(category, pile):
    if category == "cards":
        return len(pile)
    if category == "coins":
        return sum(card.suit == "d" for card in pile)
    if category == "primiera":
        best = [best_in_suit(pile, suit) for suit in "dcsb"]
        return sum(best) if all(best) else 0
    if category == "napola":
        run = next((value for value in range(10) if coin(value + 1) not in pile), 10)
        return run if run >= 3 else 0
    return int(coin({"settebello": 7, "re_bello": 10}[category]) in pile)


def best_in_suit(pile, suit):
    return max([0] + [POINTS[card.value] for card in pile if card.suit == suit])


@lru_cache
def subsets_by_total(table):
    found = defaultdict(list)
    for size in range(1, len(table) + 1):
        for cards in combinations(table, size):
            found[sum(card.value for card in cards)].append(set(cards))
    return found


class Position:
    """The public state, replayed from the opening cards and the moves alone."""

    def __init__(self, view, plays=None):
        self.view, self.rules, self.hand = view, view.rules, set(view.hand)
        self.sides = 3 if self.rules.players == 3 else 2
        self.table, self.last, self.side = set(view.board.opening), None, view.seat % self.sides
        self.piles, self.scope = [set() for _ in range(self.sides)], [0] * self.sides
        self.seat, self.left = (view.board.dealer + 1) % self.rules.players, 40 - len(self.table)
        self.played = 0
        for card, taken in view.board.moves[:plays]:
            self._play(card, taken)
        self._count()

    def _count(self):
        if not self.left and self.last is not None:
            self.piles[self.last] |= self.table
        self.pile = self.piles[self.side]
        self.other_piles = [pile for pile in self.piles if pile is not self.pile]
        self.rest = set(DECK).difference(*self.piles)
        self.unseen = self.rest - self.table - self.hand
        self.total = sum(card.value for card in self.table)

    def _play(self, card, taken):
        if taken:
            self.last = self.seat % self.sides
            self.scope[self.last] += self.sweeps(card, taken)
            self.piles[self.last] |= {card, *taken}
        self.table = self.table - set(taken) if taken else self.table | {card}
        self.seat, self.left, self.played = (
            (self.seat + 1) % self.rules.players,
            self.left - 1,
            self.played + 1,
        )

    def after(self, move):
        later = copy(self)
        later.piles, later.scope = [set(pile) for pile in self.piles], list(self.scope)
        later.hand = self.hand - {move[0]}
        later._play(*move)
        later._count()
        return later

    def takes_all(self, card):
        return self.rules.ace_sweeps and card.value == 1 and 1 not in {other.value for other in self.table}

    def sweeps(self, card, taken):
        return set(taken) == self.table and self.left > 1 and not self.takes_all(card)

    def captures(self, card):
        if self.takes_all(card):
            return [self.table] if self.table else []
        wanted = 15 - card.value if self.rules.fifteen else card.value
        found = subsets_by_total(frozenset(self.table))[wanted]
        singles = [each for each in found if len(each) == 1]
        return found if self.rules.fifteen else singles or found

    def moves(self):
        cards = self.hand if self.seat == self.view.seat else self.unseen
        return [(card, taken) for card in cards for taken in self.captures(card) or [set()]]

    def chance(self, wanted):
        """That the seat to play, dealt from the unseen cards one at a time, has a capture of this kind."""
        if not self.left:
            return 0
        outs = sum(any(wanted(card, taken) for taken in self.captures(card)) for card in self.unseen)
        held = self.rules.hand - self.played // self.rules.players % self.rules.hand
        missed = Fraction(1)
        for drawn in range(held):
            missed *= Fraction(max(0, len(self.unseen) - outs - drawn), len(self.unseen) - drawn)
        return 1 - missed

    def scopa_risk(self):
        return self.chance(self.sweeps)

    def sweepers(self, cards=None):
        cards = self.unseen if cards is None else cards
        return {card for card in cards if any(self.sweeps(card, taken) for taken in self.captures(card))}

    def chance_to_lose(self, cards):
        return self.chance(lambda _, taken: taken & set(cards))

    def count_unseen(self, value):
        return sum(card.value == value for card in self.unseen)

    def may_take(self, card, wanted=bool):
        """Whether the others can play so that the card makes such a capture on this seat's next turn."""
        if not self.left or card not in self.hand:
            return False
        if self.seat == self.view.seat:
            return any(map(wanted, self.captures(card)))
        return any(self.after(move).may_take(card, wanted) for move in self.moves())

    def is_settled(self, category):
        """Whoever gets all the other cards, the same side wins it."""

        def winner(lucky):
            counts = [measure(category, pile | self.rest if pile is lucky else pile) for pile in self.piles]
            return counts.index(max(counts)) if max(counts) and counts.count(max(counts)) == 1 else None

        return len(set(map(winner, self.piles))) == 1

    def categories(self):
        house = [name for name in ("napola", "re_bello") if getattr(self.rules, name)]
        return ["cards", "coins", "settebello", "primiera", *house]

    def is_safe(self, category):
        return all(
            measure(category, self.pile) > measure(category, pile | self.rest) for pile in self.other_piles
        )

    def is_lost(self, category):
        return any(
            measure(category, pile) > measure(category, self.pile | self.rest) for pile in self.other_piles
        )

    def margins(self):
        """Of a finished deal between two sides, by category."""
        found = {"scope": self.scope[self.side] - self.scope[1 - self.side]}
        for category in self.categories():
            own, other = measure(category, self.pile), measure(category, self.other_piles[0])
            found[category] = own - other if category == "napola" else (own > other) - (own < other)
        return found

    def best_ending(self):
        if not self.left:
            return self.margins()
        endings = (self.after(move).best_ending() for move in self.moves())
        return (max if self.seat == self.view.seat else min)(endings, key=lambda end: sum(end.values()))

    def margin(self):
        return sum(self.best_ending().values())

    def best_ends(self):
        """The last position of each line of best play."""
        if not self.left:
            return [self]
        best, later = self.margin(), map(self.after, self.moves())
        return [end for each in later if each.margin() == best for end in each.best_ends()]

    def forces_last_capture(self):
        if not self.left:
            return self.last == self.side
        outcomes = (self.after(move).forces_last_capture() for move in self.moves())
        return any(outcomes) if self.seat == self.view.seat else all(outcomes)

    def last_capture_chance(self):
        """The others play each unseen card, and each of its captures, equally often."""
        if not self.left:
            return Fraction(self.last == self.side)
        chances = defaultdict(list)
        for move in self.moves():
            chances[move[0]].append(self.after(move).last_capture_chance())
        if self.seat == self.view.seat:
            return max(map(max, chances.values()))
        return sum(sum(each) / len(each) for each in chances.values()) / len(chances)
