"""The deal's last plays, when few enough cards are left to try them all."""

from collections.abc import Iterator

from scopa.coach import reasons as why
from scopa.coach.outlook import Outlook
from scopa.rules.board import Board
from scopa.rules.cards import Cards
from scopa.rules.moves import legal_moves
from scopa.rules.scoring import Score
from scopa.rules.view import View

LAST_PLAYS = 6
# Beyond this, the ways to capture multiply too fast for a hint.
LARGEST_TABLE = 8


def is_endgame(view: View) -> bool:
    board = view.board
    return board.stock == 0 and board.plays_left <= LAST_PLAYS and len(board.table) <= LARGEST_TABLE


def keeps_last_capture(outlook: Outlook) -> bool:
    """Whether this side can make the last capture, whatever the other seats hold and play."""
    view = outlook.view

    def forced(board: Board, own: Cards, others: Cards) -> bool:
        if board.is_over:
            return board.last_capture == view.side
        choose = any if board.turn == view.seat else all
        return choose(forced(*position) for position in _successors(view, board, own, others))

    return is_endgame(view) and forced(outlook.board, frozenset(outlook.kept), view.unseen)


def is_played_out(view: View) -> bool:
    """Whether nobody can capture again, however the cards lie and are played."""

    def quiet(board: Board, own: Cards, others: Cards) -> bool:
        positions = () if board.is_over else _successors(view, board, own, others)
        return all(not each[0].plays[-1].move.taken and quiet(*each) for each in positions)

    return is_endgame(view) and quiet(view.board, frozenset(view.hand), view.unseen)


def play_out(outlook: Outlook, rival: Outlook) -> why.PlaysOut | None:
    """How the move beats the rival with best play, if it does. Only two players can know every card."""
    if outlook.view.rules.players > 2 or not is_endgame(outlook.view):
        return None
    ours, theirs = _best_endings(outlook), _best_endings(rival)
    gain = sum(ours[0].values()) - sum(theirs[0].values())
    # Equally good lines may trade one point for another, so name only what differs in all of them.
    better = (name for name in ours[0] if min(end[name] for end in ours) > max(end[name] for end in theirs))
    return why.PlaysOut(rival.move, gain, tuple(better)) if gain > 0 else None


def _best_endings(outlook: Outlook) -> list[dict[str, int]]:
    view = outlook.view

    def endings(board: Board, own: Cards, others: Cards) -> list[dict[str, int]]:
        if board.is_over:
            return [_margins(board.score(), view.side)]
        found = [end for position in _successors(view, board, own, others) for end in endings(*position)]
        best = (max if board.turn == view.seat else min)(sum(end.values()) for end in found)
        return [end for end in found if sum(end.values()) == best]

    return endings(outlook.board, frozenset(outlook.kept), view.unseen)


def _margins(score: Score, side: int) -> dict[str, int]:
    margins = {name: score.awarded(name, side) - score.awarded(name, 1 - side) for name in score.winners}
    return margins | {"scope": score.scope[side] - score.scope[1 - side]}


def _successors(view: View, board: Board, own: Cards, others: Cards) -> Iterator[tuple[Board, Cards, Cards]]:
    """Any other seat may play any unseen card."""
    for move in legal_moves(sorted(own if board.turn == view.seat else others), board.table, view.rules):
        yield board.after(move), own - {move.card}, others - {move.card}
