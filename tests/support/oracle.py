"""A second, naive reading of the game, sharing no logic with the package, to check the coach against."""

from collections import Counter, defaultdict
from copy import copy
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from scopa.rules.cards import DECK

POINTS = dict(zip(range(1, 11), (16, 12, 13, 14, 15, 18, 21, 10, 10, 10), strict=True))


def coin(value):
    return next(card for card in DECK if card.value == value and card.suit == "d")


def declaration(hand):
    """The best that three cards score, with the 7 of cups tried as every value."""
    plain = [card.value for card in hand if str(card) != "7c"]
    readings = [plain] if len(plain) == 3 else [[*plain, value] for value in range(1, 11)]
    return max(10 if len(set(values)) == 1 else 3 if sum(values) <= 9 else 0 for values in readings)


def opening_scope(rules, cards):
    values = [card.value for card in cards]
    if not (rules.escoba or rules.cirulla) or sum(values) not in (15, 30):
        return 0
    is_two_groups = any(values[0] + other == 15 for other in values[1:])
    return 1 if sum(values) == 15 else 2 if rules.cirulla or is_two_groups else 0


def rank(category, pile):
    """What is compared to find who wins a category."""
    if category != "sevens":
        return (measure(category, pile),)
    return tuple(sum(card.value == value for card in pile) for value in (7, 6, 1, 5, 4, 3, 2))


def taker(category, piles):
    ranks = [rank(category, pile) for pile in piles]
    return ranks.index(max(ranks)) if any(max(ranks)) and ranks.count(max(ranks)) == 1 else None


def measure(category, pile):
    if category == "sevens":
        return sum(card.value == 7 for card in pile)
    if category == "piccola":
        return min(7, measure("napola", pile))
    if category == "grande":
        return 3 * ({coin(8), coin(9), coin(10)} <= set(pile))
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


def worth(category, pile):
    """What the category scores for the pile that wins it."""
    return measure(category, pile) if category in ("napola", "piccola") else 5 if category == "grande" else 1


def best_in_suit(pile, suit):
    return max([0] + [POINTS[card.value] for card in pile if card.suit == suit])


@lru_cache
def subsets_by_total(table):
    found = defaultdict(list)
    for size in range(1, len(table) + 1):
        for cards in combinations(table, size):
            found[sum(card.value for card in cards)].append(set(cards))
    return found


@lru_cache
def quiet_hands(played, unseen):
    return [rest for rest in combinations(unseen, 3 - len(played)) if not declaration(played + rest)]


class Position:
    """The public state, replayed from the opening cards, the moves and the hands shown."""

    def __init__(self, view, plays=None):
        self.view, self.rules, self.hand = view, view.rules, set(view.hand)
        self.sides = 3 if self.rules.players == 3 else 2
        self.table, self.last, self.side = set(view.board.opening), None, view.seat % self.sides
        self.piles, self.scope = [set() for _ in range(self.sides)], [0] * self.sides
        self.seat, self.left = (view.board.dealer + 1) % self.rules.players, 40 - len(self.table)
        self.played, self.silent = 0, {}
        self._read(view.rules)
        if scope := opening_scope(self.rules, self.table):
            self.last = view.board.dealer % self.sides
            self.scope[self.last], self.piles[self.last], self.table = scope, self.table, set()
        self.shown = {card: each.seat for each in view.board.declared for card in each.cards}
        for card, taken in view.board.moves[:plays]:
            if self.rules.cirulla and card not in self.shown:
                self.silent.setdefault(self.seat, ())
            self._play(card, taken)
        self._count()

    def _read(self, rules):
        self.only_fifteen = rules.fifteen or rules.escoba
        self.fifteen = self.only_fifteen or rules.cirulla
        self.ace_sweeps, self.ace_scopa = rules.ace_sweeps or rules.cirulla, rules.ace_scopa or rules.cirulla
        self.all_coins = rules.all_coins or rules.cirulla
        self.sevens_row = "sevens" if rules.sevens or rules.escoba else "primiera"

    def _count(self):
        if not self.left and self.last is not None:
            self.piles[self.last] |= self.table
        self.pile = self.piles[self.side]
        self.other_piles = [pile for pile in self.piles if pile is not self.pile]
        self.rest = set(DECK).difference(*self.piles)
        self.to_come = self.rest - self.table - self.hand
        self.unseen = self.to_come - set(self.shown)
        self.total = sum(card.value for card in self.table)

    def _play(self, card, taken):
        # `silent` has what each seat has played of a hand that it did not declare.
        if self.seat in self.silent:
            self.silent = self.silent | {self.seat: (*self.silent[self.seat], card)}
        if (self.played + 1) % (self.rules.players * self.rules.hand) == 0:
            self.silent = {}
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
        return self.ace_sweeps and card.value == 1 and 1 not in {other.value for other in self.table}

    def sweeps(self, card, taken):
        in_time = self.left > 1 or self.rules.last_scopa
        return set(taken) == self.table != set() and in_time and (self.ace_scopa or not self.takes_all(card))

    def captures(self, card):
        if self.takes_all(card):
            return [self.table] if self.table else []
        subsets = subsets_by_total(frozenset(self.table))
        equal = [] if self.only_fifteen else subsets[card.value]
        found = [each for each in equal if len(each) == 1] or equal
        found = found + subsets[15 - card.value] if self.fifteen else found
        return [each for each in found if len(each) == min(map(len, found))] if self.rules.fewest else found

    def face_up(self):
        """Of the seat to play."""
        return {card for card in self.to_come if self.shown.get(card) == self.seat}

    def silent_hands(self):
        """Every rest of a hand that the seat to play could have kept quiet about."""
        return quiet_hands(self.silent[self.seat], frozenset(self.unseen))

    def playable(self, heed_silence=True):
        if self.seat == self.view.seat:
            return self.hand
        if heed_silence and self.seat in self.silent:
            return set().union(*self.silent_hands())
        return self.face_up() or self.unseen

    def moves(self, heed_silence=True):
        cards = self.playable(heed_silence)
        return [(card, taken) for card in cards for taken in self.captures(card) or [set()]]

    def chance(self, wanted):
        """That the seat to play, dealt from the unseen cards one at a time, has a capture of this kind."""
        if not self.left:
            return 0
        good = {card for card in self.playable() if any(wanted(card, taken) for taken in self.captures(card))}
        if self.face_up():
            return int(bool(good))
        if self.seat in self.silent:
            hands = self.silent_hands()
            return Fraction(sum(bool(good.intersection(hand)) for hand in hands), len(hands))
        outs = len(good)
        held = self.rules.hand - self.played // self.rules.players % self.rules.hand
        missed = Fraction(1)
        for drawn in range(held):
            missed *= Fraction(max(0, len(self.unseen) - outs - drawn), len(self.unseen) - drawn)
        return 1 - missed

    def scopa_risk(self):
        return self.chance(self.sweeps)

    def sweepers(self, cards=None):
        cards = self.playable() if cards is None else cards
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
        shares = (
            [pile | self.rest if pile is lucky else pile for pile in self.piles] for lucky in self.piles
        )
        return len({taker(category, piles) for piles in shares}) == 1

    def categories(self):
        """In the order of the score sheet."""
        house = [name for name in ("re_bello", "napola") if getattr(self.rules, name)]
        runs = ["piccola", "grande"] if self.rules.cirulla else []
        return ["cards", "coins", "settebello", self.sevens_row, *house, *runs]

    def sole_coins(self):
        """The side that alone has coins, where all ten win."""
        having = [side for side, pile in enumerate(self.piles) if measure("coins", pile)]
        return having[0] if self.all_coins and len(having) == 1 else None

    def outright(self):
        side = self.sole_coins()
        return side if side is not None and measure("coins", self.piles[side]) == 10 else None

    def hauls(self):
        """Each side's points in a finished deal, by row. The hands follow from the plays."""
        found = [Counter(scope=count) for count in self.scope]
        for row in self.categories():
            if (side := taker(row, self.piles)) is not None:
                found[side][row] = worth(row, self.piles[side])
        cards, players = [card for card, _ in self.view.board.moves], self.rules.players
        for first in range(len(cards) if self.rules.cirulla else 0):
            if first % (3 * players) < players:
                side = (self.view.board.dealer + 1 + first) % players % self.sides
                found[side]["declared"] += declaration(cards[first::players][:3])
        return found

    def is_safe(self, category):
        return all(rank(category, self.pile) > rank(category, pile | self.rest) for pile in self.other_piles)

    def is_lost(self, category):
        return any(rank(category, pile) > rank(category, self.pile | self.rest) for pile in self.other_piles)

    def margins(self):
        """Of a finished deal between two sides, by category."""
        found = {"scope": self.scope[self.side] - self.scope[1 - self.side]}
        for category in self.categories():
            side = taker(category, self.piles)
            points = 0 if side is None else worth(category, self.piles[side])
            found[category] = points if side == self.side else -points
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
        outcomes = (self.after(move).forces_last_capture() for move in self.moves(heed_silence=False))
        return any(outcomes) if self.seat == self.view.seat else all(outcomes)

    def last_capture_chance(self):
        """The others play each unseen card, and each of its captures, equally often."""
        if not self.left:
            return Fraction(self.last == self.side)
        chances = defaultdict(list)
        for move in self.moves(heed_silence=False):
            chances[move[0]].append(self.after(move).last_capture_chance())
        if self.seat == self.view.seat:
            return max(map(max, chances.values()))
        return sum(sum(each) / len(each) for each in chances.values()) / len(chances)
