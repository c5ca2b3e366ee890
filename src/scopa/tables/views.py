"""The only way from a table to the wire: every field is listed here by name.

A view has a public part, built once for each change, and the reader's own part.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from scopa.rules.board import Play
from scopa.rules.cards import RE_BELLO, SETTEBELLO, Card, Cards, card_names
from scopa.rules.deal import Deal
from scopa.rules.match import Match
from scopa.rules.options import Rules, Seat
from scopa.rules.scoring import PRIMIERA_POINTS, coins, napola_cards, primiera_cards
from scopa.tables.presence import Presence
from scopa.tables.table import Table
from scopa.tables.view_types import DealView, OwnView, PlayView, PublicView, Result, SeatView

_CARDS_THAT_COUNT: dict[str, Callable[[Cards], Iterable[Card]]] = {
    "cards": sorted,
    "coins": coins,
    "settebello": lambda pile: pile & {SETTEBELLO},
    "primiera": primiera_cards,
    "re_bello": lambda pile: pile & {RE_BELLO},
    "napola": napola_cards,
}
_rules_view = cache(Rules.to_dict)


def own_view(table: Table, seat: Seat | None) -> OwnView:
    if seat is None or not table.match.deals:
        return {"seat": seat, "hand": [], "legal": []}
    deal = table.match.deals[-1]
    legal = [str(move) for move in deal.legal] if seat == table.turn else []
    return {"seat": seat, "hand": card_names(deal.hands[seat]), "legal": legal}


def public_view(table: Table, presence: Presence, waking: bool) -> PublicView:
    phase, match = table.phase, table.match
    return {
        "id": table.id,
        "version": table.version,
        "phase": phase,
        "turn": table.turn,
        "rules": _rules_view(match.rules),
        "practice": table.practice,
        "coached": table.coached,
        "code": table.code if phase == "waiting" else None,
        "host": table.host,
        "seats": _seats(table, presence),
        "scores": list(match.scores),
        "totals": list(map(list, match.totals)),
        "winner": table.winner if phase == "finished" else None,
        "resigned": table.resigned,
        "rematch": table.rematch,
        "waking": waking,
        **(_latest_deal(match) if match.deals else _no_deal(match.rules)),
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


def _no_deal(rules: Rules) -> DealView:
    return {
        "deal": 0,
        "dealer": None,
        "seal": None,
        "opening": [],
        "table": [],
        "stock": 0,
        "plays": [],
        "piles": [0] * rules.sides,
        "scope": [0] * rules.sides,
        "result": None,
    }


def _latest_deal(match: Match) -> DealView:
    deal = match.deals[-1]
    board, over = deal.board, deal.board.is_over
    return {
        "deal": len(match.deals),
        "dealer": board.dealer,
        "seal": deal.seal,
        "opening": card_names(board.opening),
        "table": [] if over else card_names(board.table),
        "stock": board.plays_left - sum(map(len, deal.hands)),
        "plays": list(map(_play, board.plays)),
        "piles": list(map(len, board.final_piles if over else board.piles)),
        "scope": list(board.scope),
        "result": _result(deal) if over else None,
    }


@lru_cache(maxsize=16384)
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
