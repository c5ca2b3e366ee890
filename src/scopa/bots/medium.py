"""Medium: a club player who knows what each card is worth, counts cards, and looks one reply ahead."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from scopa.rules.board import Board
from scopa.rules.cards import ACE, DECK, Card, Suit, total
from scopa.rules.games import FIFTEEN, Game
from scopa.rules.moves import Move
from scopa.rules.view import View

Worth: TypeAlias = Mapping[Card, float]

# Rough shares of a point.
CARD, COIN = 0.08, 0.2
PRIMIERA = {7: 0.3, 6: 0.12, ACE: 0.06, 5: 0.03}
RUN = dict(enumerate((0.6, 0.6, 0.6, 0.25, 0.1)))
# A card kept in hand may still be brought home, so playing it costs this share of its worth.
KEPT_WEIGHT = 0.5


def choose(legal: Sequence[Move], view: View) -> Move:
    worth = {card: _worth(card, view.rules.game) for card in DECK}
    unseen = sorted(view.unseen)
    return max(legal, key=lambda move: _merit(move, view.board, unseen, worth))


def _worth(card: Card, game: Game) -> float:
    worth = CARD + PRIMIERA.get(card.value, 0) + (card in game.prizes) + COIN * (card.suit is Suit.COINS)
    return worth + sum(RUN.get(run.index(card), 0) for run in game.runs.values() if card in run)


def _merit(move: Move, board: Board, unseen: Sequence[Card], worth: Worth) -> float:
    after = board.after(move)
    gain = board.is_scopa(move) - KEPT_WEIGHT * worth[move.card]
    if move.taken:
        gain += sum(worth[card] for card in sorted(move.taken | {move.card}))
    return gain - _expected_reply(after, unseen, worth)


def _expected_reply(board: Board, unseen: Sequence[Card], worth: Worth) -> float:
    """What the next player can expect to take with the best of a hand drawn from the unseen cards."""
    richest = _richest_sets(board.table, worth)
    hauls = sorted((_haul(card, board, richest, worth) for card in unseen), reverse=True)
    held = board.hand_sizes[board.turn]
    expected, none_better = 0.0, 1.0
    for rank, haul in enumerate(hauls):
        chance = min(1.0, held / (len(hauls) - rank))
        expected += none_better * chance * haul
        none_better *= 1 - chance
    return expected


def _richest_sets(table: Sequence[Card], worth: Worth) -> dict[int, float]:
    """For each sum that table cards can make, the most that such a set is worth."""
    richest = {0: 0.0}
    for card in table:
        for value, haul in list(richest.items()):
            if (reached := value + card.value) < FIFTEEN:
                richest[reached] = max(richest.get(reached, 0), haul + worth[card])
    return richest


def _haul(card: Card, board: Board, richest: Mapping[int, float], worth: Worth) -> float:
    """The worth of the best capture that `card` could make, with its scopa."""
    table, game = board.table, board.rules.game
    if table and game.takes_all(card, table):
        return worth[card] + sum(worth[other] for other in table)
    needed = game.sum_taken(card.value)
    if needed not in richest:
        return 0
    equals = [worth[other] for other in table if other.value == card.value and game.takes_equal]
    scopa = total(table) == needed and game.is_scopa(card, table, board.plays_left)
    return worth[card] + max(equals, default=richest[needed]) + scopa
