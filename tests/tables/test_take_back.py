"""Taking a move back against Hops."""

import pytest

from scopa import Match, Rules, ScopaError
from scopa.tables.model import actions, events
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.checks import LONGEST_LOG
from scopa.tables.model.decide import decide
from scopa.tables.model.evolve import evolve
from scopa.tables.model.table import Occupant
from scopa.tables.model.views import public_view, seat_view
from tests.support.games import PERFT_DECK
from tests.support.server_tables import table_with

HOPS = Occupant(level="easy")


def against_hops(players=2, dealer=None):
    """Seat 0 is a person, who leads unless `dealer` says otherwise."""
    dealer = players - 1 if dealer is None else dealer
    table = table_with(Match(Rules(players=players)).deal(PERFT_DECK, dealer=dealer, salt="00"))
    return table._replace(occupants=(table.occupants[0], *[HOPS] * (players - 1)))


def played(table, plays):
    for _ in range(plays):
        table = evolve(table, [events.Played(str(table.match.deals[-1].legal[0]))], 0)
    return table


def taken_back(table, version=None):
    return evolve(table, decide(table, 0, actions.TakeBack(version or table.version), Attendance()), 0)


def refusal(table, version=None):
    with pytest.raises(ScopaError) as refused:
        taken_back(table, version)
    return refused.value.code


def on_the_wire(table, seat):
    return seat_view(table, seat, public_view(table, Attendance()))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_turn_of_a_deal_comes_back_as_it_was_with_no_card_of_a_later_hand(players):
    for plays in range(1, 36):
        turn = played(against_hops(players), (plays - 1) // players * players)
        back = taken_back(played(against_hops(players), plays))
        assert back.match == turn.match
        for seat in (0, None):
            assert on_the_wire(back, seat) == on_the_wire(turn, seat) | {
                "version": back.version,
                "coached": True,
            }


def test_it_goes_back_to_the_first_move_of_this_deal_and_no_further():
    scored = played(against_hops(), 36)
    second = evolve(scored, [events.Dealt(0, " ".join(map(str, PERFT_DECK)), "01")], 0)
    back = taken_back(taken_back(played(second, 5)))
    assert back.match == played(second, 1).match
    assert refusal(back) == "no_take_back"


def test_a_deal_whose_deck_has_been_shown_stays_as_it_is():
    assert refusal(played(against_hops(), 36)) == "no_take_back"
    assert refusal(evolve(played(against_hops(), 4), [events.Resigned(0)], 0)) == "no_take_back"


def test_hopss_replies_do_not_overtake_it_but_a_move_or_a_take_back_of_ones_own_does():
    moved = played(against_hops(4), 5)
    back = taken_back(played(moved, 3), moved.version)
    assert back.match == played(against_hops(4), 4).match
    for later in (back, played(back, 1), played(moved, 4)):
        assert refusal(later, moved.version) == "stale_version"
    assert refusal(moved, moved.version + 1) == "stale_version"


def test_a_move_that_hops_was_thinking_of_is_dropped():
    moved = played(against_hops(), 1)
    thought = actions.HopsPlay(moved.version, str(moved.match.deals[-1].legal[0]))
    assert decide(taken_back(moved), None, thought, Attendance()) == []


@pytest.mark.parametrize(
    "other",
    [
        Occupant("Bea", "hash"),
        Occupant("Bea", "hash", "medium"),
        Occupant("Bea", "hash", "easy", reopened=True),
    ],
)
def test_not_while_a_seat_is_or_may_become_another_persons_even_at_a_practice_table(other):
    table = played(against_hops(3), 3)
    table = table._replace(occupants=(*table.occupants[:2], other), practice=True, coached=True)
    assert refusal(table) == "take_back_forbidden"


def test_the_log_cannot_be_made_to_grow_for_ever():
    assert refusal(played(against_hops(), 2)._replace(version=LONGEST_LOG)) == "too_many_changes"
