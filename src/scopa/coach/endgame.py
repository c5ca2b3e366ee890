"""The deal's last plays, when few enough cards are left to try them all."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from statistics import mean

from scopa.coach import reasons as why
from scopa.coach.counter import chasing_all_coins
from scopa.coach.holdings import to_come
from scopa.rules.board import Board
from scopa.rules.cards import Cards
from scopa.rules.moves import Move, legal_moves
from scopa.rules.options import Seat
from scopa.rules.scoring import Score
from scopa.rules.view import View

# By the number of players.
LAST_PLAYS = {2: 6, 3: 8, 4: 8}
# Beyond this, the ways to capture multiply too fast for a hint.
LARGEST_TABLE = 8


def is_endgame(view: View) -> bool:
    board, last_plays = view.board, LAST_PLAYS[view.rules.players]
    return board.stock == 0 and board.plays_left <= last_plays and len(board.table) <= LARGEST_TABLE


def last_capture_chance(view: View, move: Move) -> Fraction:
    """That this side captures last, if this seat tries to and the others play any card that they may hold."""
    rules = view.rules

    @cache
    def chance(seat: Seat, table: Cards, own: Cards, others: Cards, ours: bool) -> Fraction:
        def after(move: Move) -> Fraction:
            left, spent = table - move.taken if move.taken else table | {move.card}, {move.card}
            last = rules.side(seat) == view.side if move.taken else ours
            return chance((seat + 1) % rules.players, left, own - spent, others - spent, last)

        if not own and not others:
            return Fraction(ours)
        if seat == view.seat:
            return max(map(after, legal_moves(own, table, rules)))
        return mean(
            mean(map(after, legal_moves([card], table, rules))) for card in _playable(view, seat, others)
        )

    if not is_endgame(view):
        return Fraction(0)
    board, kept = view.board.after(move), frozenset(view.hand) - {move.card}
    return chance(board.turn, frozenset(board.table), kept, to_come(view), board.last_capture == view.side)


def is_played_out(view: View) -> bool:
    """Whether nobody can capture again, however the cards lie and are played."""

    def quiet(board: Board, own: Cards, others: Cards) -> bool:
        positions = () if board.is_over else _successors(view, board, own, others)
        return all(not each[0].plays[-1].move.taken and quiet(*each) for each in positions)

    return is_endgame(view) and quiet(view.board, frozenset(view.hand), to_come(view))


def is_open_book(view: View) -> bool:
    """Whether every card is known, as only two players can, and every line can be tried for its points."""
    return view.rules.players == 2 and is_endgame(view) and chasing_all_coins(view.board, least=1) is None


def play_out(view: View, move: Move, rival: Move) -> why.PlaysOut | None:
    """How the move beats the rival with best play, if it does."""
    if not is_open_book(view):
        return None
    ours, theirs = (
        [_margins(end.score(), view.side) for end in best_endings(view, each)] for each in (move, rival)
    )
    gain = sum(ours[0].values()) - sum(theirs[0].values())
    # Equally good lines may trade one point for another, so name only what differs in all of them.
    better = (name for name in ours[0] if min(end[name] for end in ours) > max(end[name] for end in theirs))
    return why.PlaysOut(rival, gain, tuple(better)) if gain > 0 else None


def is_all_the_same(view: View) -> bool:
    """Whether there is a choice, and with best play every move ends on the same margin."""
    if len(view.legal) == 1 or not is_open_book(view):
        return False
    return len({_margin(best_endings(view, move)[0], view.side) for move in view.legal}) == 1


def best_endings(view: View, move: Move) -> list[Board]:
    """Every way in which the deal can end after the move, if both players then play their best."""

    def endings(board: Board, own: Cards, others: Cards) -> list[tuple[int, Board]]:
        if board.is_over:
            return [(_margin(board, view.side), board)]
        found = [end for position in _successors(view, board, own, others) for end in endings(*position)]
        best = (max if board.turn == view.seat else min)(margin for margin, _ in found)
        return [end for end in found if end[0] == best]

    return [
        end for _, end in endings(view.board.after(move), frozenset(view.hand) - {move.card}, to_come(view))
    ]


def _margin(end: Board, side: int) -> int:
    return sum(_margins(end.score(), side).values())


def _margins(score: Score, side: int) -> dict[str, int]:
    margins = {name: score.awarded(name, side) - score.awarded(name, 1 - side) for name in score.winners}
    return margins | {"scope": score.scope[side] - score.scope[1 - side]}


def _successors(view: View, board: Board, own: Cards, others: Cards) -> Iterator[tuple[Board, Cards, Cards]]:
    cards = own if board.turn == view.seat else _playable(view, board.turn, others)
    for move in legal_moves(sorted(cards), board.table, view.rules):
        yield board.after(move), own - {move.card}, others - {move.card}


def _playable(view: View, seat: Seat, others: Cards) -> Cards:
    """Another seat plays from its face-up hand, or else any card that is not face up."""
    if not view.board.declared:
        return others
    return others.intersection(view.board.face_up(seat) or view.unseen)
