"""Deals played until one side wins."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import TypeAlias

from scopa.rules.cards import Card, card_names
from scopa.rules.deal import Deal
from scopa.rules.deck import shuffle
from scopa.rules.errors import N_, IllegalMoveError, RulesError
from scopa.rules.moves import Move
from scopa.rules.options import STANDARD, Rules, Seat, Side
from scopa.rules.scoring import sole_highest
from scopa.rules.view import View

Bot: TypeAlias = Callable[[View], Move]

# Sides that stay level play on past the target.
HIGHEST_START = 999


def match_winner(scores: Sequence[int], target: int) -> Side | None:
    """The side alone at the top, once it has reached the target."""
    return sole_highest(scores) if max(scores) >= target else None


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable match: `deal` and `play` return the next one.

    `totals` holds the scores after each finished deal. A match that was taken up midway has the scores
    that it `started_at`.
    """

    rules: Rules = STANDARD
    deals: tuple[Deal, ...] = ()
    totals: tuple[tuple[int, ...], ...] = ()
    started_at: tuple[int, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        """By side, over the finished deals."""
        return self.scores_before(len(self.totals))

    def scores_before(self, deal_index: int) -> tuple[int, ...]:
        return self.totals[deal_index - 1] if deal_index else self.started_at or (0,) * self.rules.sides

    @property
    def finished_deals(self) -> tuple[Deal, ...]:
        return self.deals[: len(self.totals)]

    @property
    def winner(self) -> Side | None:
        outright = self.deals[-1].board.outright_winner if self.deals and self.turn is None else None
        return match_winner(self.scores, self.rules.target) if outright is None else outright

    @property
    def turn(self) -> Seat | None:
        """The seat to play, or None between deals."""
        return self.deals[-1].board.turn if len(self.deals) > len(self.totals) else None

    @property
    def next_dealer(self) -> Seat | None:
        """None before the first deal, whose dealer is drawn."""
        return (self.deals[-1].board.dealer + 1) % self.rules.players if self.deals else None

    def deal(
        self,
        deck: Iterable[Card] | None = None,
        *,
        dealer: Seat | None = None,
        salt: str | None = None,
        rng: Random | None = None,
    ) -> "Match":
        """Start the next deal. A deck or first dealer not given comes from `rng`, or the system's source."""
        if self.turn is not None:
            raise IllegalMoveError("deal_unfinished", N_("The deal before this one is not over."))
        if self.winner is not None:
            raise IllegalMoveError("match_over", N_("The match is over."))
        due = self.next_dealer
        if dealer is None:
            dealer = (rng or SystemRandom()).randrange(self.rules.players) if due is None else due
        elif due not in (None, dealer):
            raise RulesError("wrong_dealer", N_("It is seat {due}'s turn to deal."), due=due)
        deal = Deal.start(self.rules, dealer, shuffle(self.rules, rng) if deck is None else deck, salt)
        return Match(self.rules, (*self.deals, deal), self.totals, self.started_at)

    def play(self, move: Move | str) -> "Match":
        """Make a move for the seat to play."""
        deal = self._latest().play(Move.parse(move) if isinstance(move, str) else move)
        totals = self.totals
        if deal.board.is_over:
            points = deal.board.score().points
            totals += (tuple(map(sum, zip(self.scores, points, strict=True))),)
        return Match(self.rules, (*self.deals[:-1], deal), totals, self.started_at)

    def view(self, seat: Seat) -> View:
        """All that `seat` may know of the latest deal."""
        deal = self._latest()
        if seat not in range(self.rules.players):
            raise RulesError("bad_seat", N_("Seats run from 0 to {last}."), last=self.rules.players - 1)
        return View(deal.board, seat, deal.hands[seat], self.scores_before(len(self.deals) - 1))

    def _latest(self) -> Deal:
        if not self.deals:
            raise IllegalMoveError("not_dealt", N_("The cards have not been dealt yet."))
        return self.deals[-1]


def resumed(rules: Rules, scores: Sequence[int]) -> Match:
    """A match that starts at these scores, by side."""
    if len(scores) != rules.sides or not all(0 <= score <= HIGHEST_START for score in scores):
        sentence = N_("There must be {sides} scores, one a side, each from 0 to {highest}.")
        raise RulesError("bad_scores", sentence, sides=rules.sides, highest=HIGHEST_START)
    if match_winner(scores, rules.target) is not None:
        raise RulesError("match_over", N_("At that score the match is over."))
    return Match(rules, started_at=tuple(scores) if any(scores) else ())


def play_match(bots: Sequence[Bot], rules: Rules = STANDARD, rng: Random | None = None) -> Match:
    """Play a whole match with one bot in each seat. A bot is a function from a view to a move."""
    if len(bots) != rules.players:
        raise RulesError("bad_seats", N_("These rules need {players} players."), players=rules.players)
    match = Match(rules)
    while match.winner is None:
        seat = match.turn
        match = match.deal(rng=rng) if seat is None else _let_play(bots[seat], match.view(seat), match)
    return match


def _let_play(bot: Bot, view: View, match: Match) -> Match:
    move = bot(view)
    try:
        return match.play(move)
    except IllegalMoveError as error:
        hand, table = (" ".join(card_names(cards)) or "nothing" for cards in (view.hand, view.table))
        error.add_note(f"Seat {view.seat} played {move}, holding {hand}, with {table} on the table.")
        raise
