"""Random evenings at a table, with no server and a made-up clock. People idle, vanish, return and repeat."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from scopa import Rules, ScopaError
from scopa.tables.live.presence import Presence
from scopa.tables.model import actions
from scopa.tables.model.checks import LONGEST_LOG
from scopa.tables.model.decide import decide
from scopa.tables.model.events import Entry
from scopa.tables.model.evolve import evolve
from scopa.tables.model.opening import due_deal, open_table
from scopa.tables.model.rematch import accepting, open_rematch
from scopa.tables.model.table import Table, Terms
from scopa.tables.model.views import public_view, seat_view
from scopa.tables.model.waiting import Patience, out_of_time_at

PATIENCE = Patience()
LONGEST_WAIT = 2 * PATIENCE.idle


@pytest.fixture(autouse=True)
def seeded_shuffles(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr("scopa.rules.match.SystemRandom", lambda: rng)
    monkeypatch.setattr("scopa.rules.deck.SystemRandom", lambda: rng)


class Evening:
    """People are their tokens. Those in `online` have a socket open."""

    def __init__(self, rng, solo=False):
        players = rng.choice([2, 3, 4])
        seats = ["me", "open", *(rng.choice(["open", "open", "easy"]) for _ in range(players - 2))]
        if solo:
            seats = ["me", *["easy"] * (players - 1)]
        terms = Terms(Rules(players=players, target=rng.choice([1, 6])), rng.choice([None, 30]))
        self.now, self.online, self.presence = 1000.0, {"host"}, Presence(PATIENCE)
        self.start(open_table("Ada", "host", terms, seats, practice=False))

    def start(self, opening):
        self.table = Table("0" * 32)
        self.store(None, opening)

    def store(self, seat, events):
        events += due_deal(evolve(self.table, events, self.now))
        self.table = evolve(self.table, events, self.now)
        self.presence.saw_in(Entry(self.table.id, self.table.version, self.now, seat, events))

    @property
    def attendance(self):
        self.presence.sockets = Counter(self.table.held_by(token) for token in self.online)
        for seat in self.presence.sockets:
            self.presence.saw(seat, self.now)
        return self.presence.attendance(self.table, self.now)

    @property
    def tokens(self):
        return [self.table.occupants[seat].token_hash for seat in self.table.seats("person")]

    def act(self, token, action):
        seat = token and self.table.seat_of(token)
        if events := decide(self.table, seat, action, self.attendance):
            self.store(seat, events)

    def view(self, token):
        return seat_view(self.table, self.table.held_by(token), public_view(self.table, self.attendance))

    def first_move(self):
        return str(self.table.match.deals[-1].legal[0])

    def let_hops_play(self):
        """As the server does, unasked."""
        table = self.table
        if table.turn is not None and not table.awaited:
            self.act(None, actions.HopsPlay(table.version, self.first_move()))
        elif (deadline := out_of_time_at(table, PATIENCE)) and deadline <= self.now:
            self.act(None, actions.TimeOut(table.version, self.first_move()))

    def do_the_obvious(self, token):
        """What the page offers someone who wants to play on, from their view alone."""
        view = self.view(token)
        seats, own = view["seats"], view["seats"][view["seat"]]
        if view["phase"] == "waiting":
            if view["seat"] == view["host"] or seats[view["host"]]["replaceable"]:
                self.act(token, actions.SeatHops([it["kind"] for it in seats].index("open"), "easy"))
        elif own["left"] or (own["level"] and own["first_deal"] <= view["deal"]):
            self.act(token, actions.ComeBack())
        elif view["legal"]:
            self.act(token, actions.Play(view["version"], view["legal"][0]))
        elif view["phase"] == "scored" and not own["ready"]:
            self.act(token, actions.Ready())
        elif late := [seat for seat in view["awaited"]["seats"] if seats[seat]["replaceable"]]:
            self.act(token, actions.SeatHops(late[0], "easy"))

    def any_request(self, rng):
        new, seat = f"token {rng.random()}", rng.randrange(self.table.rules.players)
        if (late := self.attendance.replaceable) and rng.random() < 0.7:
            seat = rng.choice(late)
        known = [each.token_hash for each in self.table.occupants if each.token_hash]
        if not self.tokens or rng.random() < (0.4 if self.table.seats("open") else 0.05):
            return None, actions.Sit("Bea", rng.choice([new, *known]), rng.choice([None, seat]))
        terms = Terms(
            Rules(players=self.table.rules.players, target=rng.choice([1, 6])), rng.choice([None, 30])
        )
        choices = [
            actions.Leave(),
            actions.Connect(),
            actions.ComeBack(),
            actions.Ready(),
            actions.Swap(seat),
        ]
        choices += [actions.Reopen(seat), actions.SeatHops(seat, "easy"), actions.ReplaceToken(new)]
        choices += [actions.SetTerms(terms), actions.OfferRematch(terms), actions.DeclineRematch()]
        likely = [actions.Reopen(seat), actions.SeatHops(seat, "easy")] * 2 if late else []
        likely += [actions.OfferRematch(terms)] * 8 if self.table.phase == "finished" else []
        take_back = actions.TakeBack(self.table.version - rng.choice([0, 0, 1, 5]))
        likely += [take_back] * (12 if self.table.is_solo else 1)
        return rng.choice(self.tokens), rng.choice(choices + likely)

    def anything_happens(self, rng):
        self.now += rng.choice([0, 1, 5, 40, 100])
        self.online = {token for token in self.tokens if (token in self.online) != (rng.random() < 0.2)}
        table = self.table
        if table.offer and rng.random() < 0.5:
            self.start(open_rematch(table, table.offer.terms, accepting(table)))
        elif table.phase != "waiting" and rng.random() < 0.2:
            for _ in range(rng.randrange(40)):
                self.let_hops_play()
                if self.tokens and self.table.phase != "finished":
                    self.do_the_obvious(rng.choice(self.tokens))
        else:
            self.ask_twice(*self.any_request(rng))
        self.let_hops_play()

    def ask_twice(self, token, action):
        """As after a lost reply. Nobody loses a seat but by leaving or moving it, or its being reopened."""
        before, replaceable = self.table, self.attendance.replaceable
        kept = set(self.tokens)
        with suppress(ScopaError):
            self.act(token, action)
        once = self.table
        with suppress(ScopaError):
            self.act(token, action)
        assert self.table == once
        if isinstance(action, actions.Leave | actions.ReplaceToken):
            kept.discard(token)
        elif isinstance(action, actions.Reopen):
            target = before.occupants[action.seat]
            by_host = before.phase == "waiting" and before.held_by(token) == before.host
            if by_host or action.seat in replaceable or target.level:
                kept.discard(target.token_hash)
        assert kept <= set(self.tokens)


def evenings(seed, steps=60, solo=False):
    rng = Random(seed)
    evening = Evening(rng, solo)
    for _ in range(steps):
        evening.anything_happens(rng)
        yield evening, rng


def finish(evening, active):
    """Only the `active` people do anything, and they never wait longer than the table's patience."""
    evening.online |= active
    waited = 0
    while evening.table.phase != "finished":
        version = evening.table.version
        evening.let_hops_play()
        for token in sorted(active):
            if evening.table.phase != "finished":
                evening.do_the_obvious(token)
        if evening.table.version == version:
            assert waited < LONGEST_WAIT, evening.view(min(active))
            evening.now, waited = evening.now + 30, waited + 30
        else:
            waited = 0


@pytest.mark.parametrize("seed", range(16))
def test_whoever_is_still_there_can_finish_the_match(seed):
    for evening, rng in evenings(seed, 30, solo=seed >= 12):
        if tokens := evening.tokens:
            rest = deepcopy(evening, {id(evening.table): evening.table})
            if rng.random() < 0.2:
                rest.table = rest.table._replace(version=LONGEST_LOG)
            finish(rest, set(rng.sample(tokens, rng.randint(1, len(tokens)))))
            assert rest.table.winner is not None


def test_plays_are_undone_only_against_hops_in_a_deal_in_play_and_the_match_is_then_coached():
    undone = 0
    for seed in range(20):
        for evening, rng in evenings(seed, 30, solo=seed % 2):
            before, token = evening.table, rng.choice(evening.tokens or [None])
            evening.ask_twice(token, actions.TakeBack(before.version))
            after = evening.table
            if after != before:
                undone += 1
                assert (before.is_solo, before.phase, after.coached) == (True, "playing", True)
                assert (after.record.to_dict(), after.seal) == (before.record.to_dict(), before.seal)
                kept = len(after.board.plays)
                assert after.board.plays == before.board.plays[:kept]
                assert [play.seat for play in before.board.plays[kept:]].count(after.turn) == 1
                assert evening.view(token)["legal"]
    assert undone >= 50


def test_a_hand_shows_only_to_someone_who_was_seated_when_the_deal_began():
    met = Counter()
    for seed in range(40):
        for evening, _ in evenings(seed):
            table = evening.table
            for token in evening.tokens:
                seat = table.seat_of(token)
                if table.phase == "playing" and table.occupants[seat].first_deal > len(table.match.deals):
                    assert evening.view(token)["hand"] == evening.view(token)["legal"] == []
                    met["newcomer"] += 1
            met.update(
                name for each in table.occupants for name, value in each._asdict().items() if value is True
            )
            met.update([table.phase, *["rematch"] * any(table.earlier_wins)])
    states = "waiting playing scored finished newcomer rematch left idle timed_out reopened accepts_rematch"
    assert min(met[state] for state in states.split()) >= 5, met


def test_a_match_that_everyone_has_walked_away_from_does_not_play_itself():
    for seed in range(20):
        for evening, _ in evenings(seed, 20):
            rest = deepcopy(evening, {id(evening.table): evening.table})
            for _ in range(80):
                rest.now += 100
                rest.let_hops_play()
            assert len(rest.table.match.deals) <= len(evening.table.match.deals) + 1
            assert rest.table.awaited or rest.table.phase in ("waiting", "finished")
