"""What each event does to a table."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any

from scopa.rules.cards import parse_cards
from scopa.rules.match import Match, resumed
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat
from scopa.tables.model import events
from scopa.tables.model.names import free_number
from scopa.tables.model.table import Occupant, Offer, Table, Terms

# Thousands of tables then share one object for each common move.
_parse_move = lru_cache(maxsize=8192)(Move.parse)


def evolve(table: Table, happened: Iterable[events.Event], at: float) -> Table:
    """The table's next version, once these events have happened at that time."""
    after = reduce(_after, happened, table)
    same_wait = after.match is table.match and after.awaited == table.awaited and after.phase != "waiting"
    since = table.awaited_since if same_wait else at
    return after._replace(version=table.version + 1, changed_at=at, awaited_since=since)


def _after(table: Table, event: events.Event) -> Table:  # noqa: C901 - one flat case for each event
    match event:
        case events.Played(move) | events.TimedOut(move):
            return _after_move(table, move, timed_out=isinstance(event, events.TimedOut))
        case events.TookBack(kept):
            return _after_take_back(table, kept)
        case events.Opened(keys, practice, code):
            rules = Rules.from_dict(keys)
            occupants = (Occupant(),) * rules.players
            return Table(table.id, 0, Match(rules), occupants, practice, coached=practice, code=code)
        case events.TermsSet(keys, clock):
            return table._replace(match=Match(Rules.from_dict(keys)), clock=clock)
        case events.Continued(first_dealer, wins):
            return table._replace(first_dealer=first_dealer, earlier_wins=tuple(wins))
        case events.Resumed(scores):
            return table._replace(match=resumed(table.rules, scores))
        case events.Known():
            return table._replace(known=event)
        case events.OneDevice():
            return table._replace(one_device=True)
        case events.Swapped(seat, other):
            return _after_swap(table, seat, other)
        case events.Dealt(dealer, deck, salt):
            return _after_deal(table, table.match.deal(parse_cards(deck), dealer=dealer, salt=salt))
        case events.Reopened(seat) if table.phase != "waiting":
            # The others say again when to deal, so that a newcomer has time to sit down first.
            return _with_occupant(_with_everyone(table, ready=False), seat, _occupant_after(table, event))
        case events.Resigned(seat):
            return table._replace(resigned=seat)
        case events.Offered(seat, keys, clock):
            offer = Offer(seat, Terms(Rules.from_dict(keys), clock))
            return _with_everyone(table, accepts_rematch=None)._replace(offer=offer)
        case events.Answered(seat):
            table = _with_occupant(table, seat, _occupant_after(table, event))
            return (
                table if any(each.accepts_rematch for each in table.occupants) else table._replace(offer=None)
            )
        case events.Rematched(table_id):
            return table._replace(rematch=table_id)
        case _:
            return _with_occupant(table, event.seat, _occupant_after(table, event))


def _after_move(table: Table, move: str, *, timed_out: bool) -> Table:
    match = table.match.play(_parse_move(move))
    plays = match.deals[-1].board.plays
    seat = plays[-1].seat
    mover = table.occupants[seat]
    by_hops = mover.level or timed_out
    table = table._replace(match=match, moved_in=table.moved_in if by_hops else table.version + 1)
    if mover.name and by_hops:
        table = table._replace(stand_in_plays=(*table.stand_in_plays, len(plays) - 1))
        stood_in = table.has_been_dealt(seat)
        return _with_occupant(table, seat, mover._replace(stood_in=stood_in, timed_out=timed_out))
    return _with_occupant(table, seat, mover._replace(timed_out=False)) if mover.timed_out else table


def _after_take_back(table: Table, kept: int) -> Table:
    match, deal = table.match, table.match.deals[-1]
    earlier = Match(match.rules, match.finished_deals, match.totals, match.started_at)
    dealt = earlier.deal(deal.deck, dealer=deal.board.dealer, salt=deal.salt)
    return table._replace(
        match=reduce(Match.play, deal.board.moves[:kept], dealt),
        coached=True,
        stand_in_plays=tuple(play for play in table.stand_in_plays if play < kept),
        moved_in=table.version + 1,
    )


def _after_deal(table: Table, match: Match) -> Table:
    """A newcomer's seat changes hands here."""
    occupants = tuple(
        each._replace(ready=False, level=None if _joins(each, len(match.deals)) else each.level)
        for each in table.occupants
    )
    return table._replace(match=match, occupants=occupants, stand_in_plays=())


def _joins(occupant: Occupant, deal: int) -> bool:
    return occupant.kind == "person" and occupant.first_deal == deal


def _after_swap(table: Table, seat: Seat, other: Seat) -> Table:
    occupants = list(table.occupants)
    occupants[seat], occupants[other] = occupants[other], occupants[seat]
    host = other if table.host == seat else table.host
    # The sides have changed, so their earlier wins no longer mean anything.
    return table._replace(occupants=tuple(occupants), host=host, earlier_wins=())


def _occupant_after(table: Table, event: events.SeatEvent) -> Occupant:
    occupant = table.occupants[event.seat]
    match event:
        case events.Sat():
            return _newcomer(table, event)
        case events.HopsSat():
            return occupant._replace(level=event.level, idle=event.idle)
        case events.Readied():
            return occupant._replace(ready=True)
        case events.Left() | events.Reopened() if table.phase == "waiting":
            return Occupant()
        case events.Left():
            return occupant._replace(left=True)
        case events.Reopened():
            return occupant._replace(reopened=True, left=False, idle=False)
        case events.Returned():
            level = None if table.has_been_dealt(event.seat) else occupant.level
            return occupant._replace(level=level, left=False, idle=False, timed_out=False, reopened=False)
        case events.TokenReplaced():
            return occupant._replace(token_hash=event.token_hash)
        case events.Answered():
            return occupant._replace(accepts_rematch=event.accepts)


def _newcomer(table: Table, sat: events.Sat) -> Occupant:
    others = (each.numbered_name or "" for seat, each in enumerate(table.occupants) if seat != sat.seat)
    return Occupant(
        sat.name,
        sat.token_hash,
        table.occupants[sat.seat].level,
        first_deal=len(table.match.deals) + 1,
        name_number=free_number(sat.name, others),
    )


def _with_occupant(table: Table, seat: Seat, occupant: Occupant) -> Table:
    table = table._replace(occupants=(*table.occupants[:seat], occupant, *table.occupants[seat + 1 :]))
    people = table.seats("person")
    return table if table.host in people else table._replace(host=min(people, default=None))


def _with_everyone(table: Table, **changes: Any) -> Table:
    return table._replace(occupants=tuple(each._replace(**changes) for each in table.occupants))
