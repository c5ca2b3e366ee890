"""The only way from a table to the wire: every field is listed here by name."""

from collections.abc import Callable, Iterable, Mapping

from pydantic_core import to_json

from scopa.rules.board import Play
from scopa.rules.cards import RE_BELLO, SETTEBELLO, Card, Cards, card_names
from scopa.rules.deal import Deal
from scopa.rules.match import Match
from scopa.rules.options import Seat
from scopa.rules.scoring import PRIMIERA_POINTS, coins, napola_cards, primiera_cards
from scopa.tables.model.presence import Presence
from scopa.tables.model.table import Table
from scopa.tables.model.view_types import BoardView, DealStart, MatchView, OwnView, PlayView, Result, SeatView

_CARDS_THAT_COUNT: dict[str, Callable[[Cards], Iterable[Card]]] = {
    "cards": sorted,
    "coins": coins,
    "settebello": lambda pile: pile & {SETTEBELLO},
    "primiera": primiera_cards,
    "re_bello": lambda pile: pile & {RE_BELLO},
    "napola": napola_cards,
}


class Views:
    """One table's views as JSON. Each part is written once, and kept for as long as it holds."""

    def __init__(self) -> None:
        self._deal = -1
        self._start = b""
        self._plays: list[bytes] = []
        self._shared = b""
        self._whole: dict[Seat | None, bytes] = {}

    def table_changed(self) -> None:
        self._whole.clear()

    def of(self, seat: Seat | None, table: Table, presence: Presence, waking: bool) -> bytes:
        if not self._whole:
            self._follow(table.match)
            changing = _fields({**_match(table, presence, waking), **_board(table.match)})
            self._shared = b'%s,%s,"plays":[%s]' % (changing, self._start, b",".join(self._plays))
        if seat not in self._whole:
            self._whole[seat] = b"{%s,%s}" % (_fields(_own(table, seat)), self._shared)
        return self._whole[seat]

    def _follow(self, match: Match) -> None:
        if self._deal != len(match.deals):
            self._deal, self._start, self._plays = len(match.deals), _fields(_start(match)), []
        if match.deals:
            self._plays += [to_json(_play(play)) for play in match.deals[-1].board.plays[len(self._plays) :]]


def _fields(part: Mapping[str, object]) -> bytes:
    return to_json(part)[1:-1]


def _own(table: Table, seat: Seat | None) -> OwnView:
    if seat is None or not table.match.deals:
        return {"seat": seat, "hand": [], "legal": []}
    deal = table.match.deals[-1]
    legal = [str(move) for move in deal.legal] if seat == table.turn else []
    return {"seat": seat, "hand": card_names(deal.hands[seat]), "legal": legal}


def _match(table: Table, presence: Presence, waking: bool) -> MatchView:
    phase, match = table.phase, table.match
    return {
        "id": table.id,
        "version": table.version,
        "phase": phase,
        "turn": table.turn,
        "practice": table.practice,
        "coached": table.coached,
        "code": table.code if phase == "waiting" else None,
        "host": table.host,
        "seats": _seats(table, presence),
        "scores": list(match.scores),
        "totals": match.totals,
        "winner": table.winner if phase == "finished" else None,
        "resigned": table.resigned,
        "rematch": table.rematch,
        "waking": waking,
    }


def _seats(table: Table, presence: Presence) -> list[SeatView]:
    replaceable, deals = presence.replaceable(table), table.match.deals
    return [
        {
            "kind": (kind := chair.kind),
            "name": chair.name,
            "level": chair.level,
            "cards": len(deals[-1].hands[seat]) if deals else 0,
            "ready": chair.ready or chair.level is not None,
            "present": kind == "bot" or (kind == "person" and not chair.left and presence.is_present(seat)),
            "left": chair.left,
            "replaceable": seat in replaceable,
            "stood_in": chair.stood_in,
            "phrase": {"id": said.id, "key": said.key} if (said := presence.phrase(seat)) else None,
        }
        for seat, chair in enumerate(table.chairs)
    ]


def _start(match: Match) -> DealStart:
    rules = match.rules.to_dict()
    if not match.deals:
        return {"rules": rules, "deal": 0, "dealer": None, "seal": None, "opening": []}
    deal = match.deals[-1]
    return {
        "rules": rules,
        "deal": len(match.deals),
        "dealer": deal.board.dealer,
        "seal": deal.seal,
        "opening": card_names(deal.board.opening),
    }


def _board(match: Match) -> BoardView:
    if not match.deals:
        nothing = [0] * match.rules.sides
        return {"table": [], "stock": 0, "piles": nothing, "scope": nothing, "result": None}
    deal = match.deals[-1]
    board, over = deal.board, match.turn is None
    return {
        "table": [] if over else card_names(board.table),
        "stock": board.plays_left - sum(map(len, deal.hands)),
        "piles": list(map(len, board.final_piles if over else board.piles)),
        "scope": list(board.scope),
        "result": _result(deal) if over else None,
    }


def _play(play: Play) -> PlayView:
    return {"seat": play.seat, "move": str(play.move), "scopa": play.scopa}


def _result(deal: Deal) -> Result:
    board = deal.board
    score, piles = board.score(), board.final_piles
    return {
        "points": list(score.points),
        "scope": list(score.scope),
        "leftovers": {"side": board.last_capture, "cards": card_names(board.table)},
        "salt": deal.salt,
        "deck": card_names(deal.deck),
        "rows": [
            {
                "category": category,
                "winner": winner,
                "counts": list(score.counts[category]),
                "points": [score.awarded(category, side) for side in range(len(piles))],
                "cards": [card_names(_CARDS_THAT_COUNT[category](pile)) for pile in piles],
            }
            for category, winner in score.winners.items()
        ],
        "primiera": [[PRIMIERA_POINTS[card.value] for card in primiera_cards(pile)] for pile in piles],
    }
