"""Medium: a club player who knows what each card is worth, counts cards, and looks one reply ahead."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from scopa.rules.board import Board
from scopa.rules.cards import ACE, DECK, Card, Suit, total
from scopa.rules.categories import Category, coins
from scopa.rules.games import FIFTEEN
from scopa.rules.moves import Move
from scopa.rules.view import View

Worth: TypeAlias = Mapping[Card, float]
# Of two captures the higher is made: by its rank, which is lower if it takes too many cards, then its worth.
Capture: TypeAlias = tuple[int, float]

# Rough shares of a point.
CARD, COIN = 0.08, 0.2
PRIMIERA = {7: 0.3, 6: 0.12, ACE: 0.06, 5: 0.03}
SEVENS = {7: 0.35, 6: 0.07}
RUN = dict(enumerate((0.6, 0.6, 0.6, 0.25, 0.1)))
# What winning the match with all ten coins is worth.
OUTRIGHT = 10
# A card kept in hand may still be brought home, so playing it costs this share of its worth.
KEPT_WEIGHT = 0.5


def choose(legal: Sequence[Move], view: View) -> Move:
    worth = {card: _worth(card, view.board) for card in DECK}
    unseen = sorted(view.unseen)
    return max(legal, key=lambda move: _merit(move, view.board, unseen, worth))


def _worth(card: Card, board: Board) -> float:
    game, is_coin = board.rules.game, card.suit is Suit.COINS
    best_cards = SEVENS if "sevens" in game.categories else PRIMIERA
    worth = CARD + best_cards.get(card.value, 0) + (card in game.prizes) + COIN * is_coin
    worth += sum(_in_run(card, each, board) for each in game.categories.values() if card in each.run)
    return worth + (_share(OUTRIGHT, coins(DECK), board) if is_coin and game.all_coins_win else 0)


def _in_run(card: Card, category: Category, board: Board) -> float:
    if category.worth:
        return _share(category.worth, category.run, board)
    return RUN.get(category.run.index(card), 0)


def _share(points: int, cards: Sequence[Card], board: Board) -> float:
    """What each of these cards is worth if a side needs them all: half as much for each that is still out."""
    taken = [len(pile.intersection(cards)) for pile in board.piles]
    return points / (1 << len(cards) - sum(taken)) if max(taken) == sum(taken) else 0


def _merit(move: Move, board: Board, unseen: Sequence[Card], worth: Worth) -> float:
    after = board.after(move)
    gain = board.is_scopa(move) - KEPT_WEIGHT * worth[move.card]
    if move.taken:
        gain += sum(worth[card] for card in sorted(move.taken | {move.card}))
    return gain - _expected_reply(after, unseen, worth)


def _expected_reply(board: Board, unseen: Sequence[Card], worth: Worth) -> float:
    """What the next player can expect to take with the best of a face-up hand, or of one from the unseen."""
    richest = _richest_sets(board, worth)
    pool = board.face_up(board.turn) or unseen
    hauls = sorted((_haul(card, board, richest, worth) for card in pool), reverse=True)
    held = board.hand_sizes[board.turn]
    expected, none_better = 0.0, 1.0
    for rank, haul in enumerate(hauls):
        chance = min(1.0, held / (len(hauls) - rank))
        expected += none_better * chance * haul
        none_better *= 1 - chance
    return expected


def _richest_sets(board: Board, worth: Worth) -> dict[int, Capture]:
    """For each sum that table cards can make, the best such set."""
    richest, step = {0: (0, 0.0)}, board.rules.game.takes_fewest
    for card in board.table:
        for value, (rank, haul) in list(richest.items()):
            if (reached := value + card.value) < FIFTEEN:
                capture = rank - step, haul + worth[card]
                richest[reached] = max(richest.get(reached, capture), capture)
    return richest


def _haul(card: Card, board: Board, richest: Mapping[int, Capture], worth: Worth) -> float:
    """The worth of the best capture that `card` could make, with its scopa."""
    table, game = board.table, board.rules.game
    if table and game.takes_all(card, table):
        scopa = game.is_scopa(card, table, board.plays_left)
        return worth[card] + sum(worth[other] for other in table) + scopa
    captures: list[Capture] = []
    for needed, allowed in ((card.value, game.takes_equal), (FIFTEEN - card.value, game.makes_fifteen)):
        if allowed and needed in richest:
            rank, haul = richest[needed]
            equals = [worth[other] for other in table if other.value == card.value == needed]
            scopa = total(table) == needed and game.is_scopa(card, table, board.plays_left)
            captures.append((rank, worth[card] + max(equals, default=haul) + scopa))
    return max(captures)[1] if captures else 0
