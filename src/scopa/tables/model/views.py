"""A table as the wire carries it. Its cards come only from the board, a seat's `View` and ended deals."""

from scopa.rules.board import Board
from scopa.rules.cards import Cards, card_names
from scopa.rules.categories import PRIMIERA_POINTS, of_value, primiera_cards
from scopa.rules.deal import Deal
from scopa.rules.options import Rules, Seat
from scopa.rules.scoring import Score
from scopa.rules.switches import CATEGORIES
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.events import Known
from scopa.tables.model.table import Offer, Table
from scopa.tables.model.view_types import (
    BoardView,
    KnownDealView,
    OfferView,
    PublicView,
    Result,
    ResultRow,
    Revealed,
    SeatView,
    TableView,
)


def seat_view(table: Table, seat: Seat | None, public: PublicView) -> TableView:
    """A device that is passed round may be in anyone's hands, so it is shown what a spectator is."""
    return _with_hand(table, None if table.one_device else seat, public)


def hand_view(table: Table, seat: Seat, public: PublicView) -> TableView:
    """What such a device asks for once the person to play has it."""
    return _with_hand(table, table.person_to_play if table.one_device else seat, public)


def _with_hand(table: Table, seat: Seat | None, public: PublicView) -> TableView:
    view = table.view(seat)
    hand = card_names(view.hand) if view else []
    legal = list(map(str, view.legal)) if view and seat == table.turn else []
    return {"seat": seat, "hand": hand, "legal": legal, **public}


def public_view(table: Table, attendance: Attendance, *, waking: bool = False) -> PublicView:
    phase, match, board = table.phase, table.match, table.board
    return {
        "id": table.id,
        "version": table.version,
        "rules": table.rules.to_dict(),
        "clock": table.clock,
        "phase": phase,
        "turn": table.turn,
        "awaited": {"seats": table.awaited, "since": table.awaited_since},
        "practice": table.practice,
        "coached": table.coached,
        "known_deal": _known_deal(table.known) if table.known else None,
        "one_device": table.one_device,
        "code": table.code if phase == "waiting" else None,
        "host": table.host,
        "seats": _seats(table, attendance),
        "deal": len(match.deals),
        "seal": table.seal,
        **(_board(board) if board else _no_board(table.rules)),
        "stand_in_plays": table.stand_in_plays,
        "result": _result(match.finished_deals[-1]) if board and board.is_over else None,
        "revealed": _revealed(table),
        "scores": list(match.scores),
        "totals": match.totals,
        "winner": table.winner if phase == "finished" else None,
        "resigned": table.resigned,
        "tally": table.tally,
        "offer": _offer(table.offer) if table.offer else None,
        "rematch": table.rematch,
        "waking": waking,
    }


def _seats(table: Table, attendance: Attendance) -> list[SeatView]:
    cards = table.board.hand_sizes if table.board else (0,) * table.rules.players
    return [
        {
            "kind": (kind := occupant.kind),
            "name": occupant.name if kind == "person" else None,
            "name_number": occupant.name_number if kind == "person" else 1,
            "level": occupant.level,
            "cards": cards[seat],
            "ready": occupant.ready or occupant.level is not None,
            "present": kind == "bot"
            or (table.one_device and bool(attendance.present))
            or (kind == "person" and not occupant.left and seat in attendance.present),
            "left": occupant.left,
            "replaceable": seat in attendance.replaceable,
            "stood_in": occupant.stood_in,
            "idle": occupant.idle,
            "first_deal": occupant.first_deal,
            "accepts_rematch": occupant.accepts_rematch,
            "phrase": {"id": said.id, "key": said.key} if (said := attendance.phrases.get(seat)) else None,
        }
        for seat, occupant in enumerate(table.occupants)
    ]


def _known_deal(known: Known) -> KnownDealView:
    sent = known.sender
    return {
        "date": known.date,
        "sender": {"name": sent.name, "points": sent.points, "coached": sent.coached} if sent else None,
    }


def _offer(offer: Offer) -> OfferView:
    return {"seat": offer.seat, "rules": offer.terms.rules.to_dict(), "clock": offer.terms.clock}


def _board(board: Board) -> BoardView:
    return {
        "dealer": board.dealer,
        "opening": card_names(board.opening),
        "opening_scope": board.rules.game.opening_scope(board.opening),
        "declared": [
            {
                "play": play,
                "seat": seat,
                "cards": card_names(cards),
                "values": board.rules.game.declared_values(cards),
                "points": points,
            }
            for play, seat, cards, points in board.declared
        ],
        "table": [] if board.is_over else card_names(board.table),
        "stock": board.stock,
        "plays": [{"seat": seat, "move": str(move), "scopa": scopa} for seat, move, scopa in board.plays],
        "piles": list(map(len, board.final_piles)),
        "scope": list(board.scope),
    }


def _no_board(rules: Rules) -> BoardView:
    zeros = [0] * rules.sides
    return {
        "dealer": None,
        "opening": [],
        "opening_scope": 0,
        "declared": [],
        "table": [],
        "stock": 0,
        "plays": [],
        "piles": zeros,
        "scope": zeros,
    }


def _revealed(table: Table) -> Revealed | None:
    if table.resigned is None or table.match.turn is None:
        return None
    deal = table.match.deals[-1]
    return None if deal.salt is None else {"salt": deal.salt, "deck": card_names(deal.deck)}


def _result(deal: Deal) -> Result:
    board = deal.board
    score, piles = board.score(), board.final_piles
    return {
        "points": list(score.points),
        "scope": list(score.scope),
        "declared": list(score.declared),
        "outright_winner": board.outright_winner,
        "leftovers": {"side": board.last_capture, "cards": card_names(board.table)},
        "salt": deal.salt,
        "deck": card_names(deal.deck),
        "rows": [_row(key, score, piles) for key in score.winners],
        "primiera": [[PRIMIERA_POINTS[card.value] for card in primiera_cards(pile)] for pile in piles],
    }


def _row(key: str, score: Score, piles: tuple[Cards, ...]) -> ResultRow:
    category = CATEGORIES[key]
    row: ResultRow = {
        "category": key,
        "winner": score.winners[key],
        "counts": list(score.counts[key]),
        "points": [score.awarded(key, side) for side in range(len(piles))],
        "cards": [card_names(category.cards(pile)) for pile in piles],
    }
    if category.tie_break and (value := category.tie_break(piles)):
        row["tie_break"] = {"value": value, "cards": [card_names(of_value(pile, value)) for pile in piles]}
    return row
