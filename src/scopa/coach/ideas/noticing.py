"""Ideas about keeping count. Most are told when the moves are equal, and nothing else needs saying."""

from collections.abc import Iterator

from scopa.coach.counter import uncaptured
from scopa.coach.endgame import best_endings, is_all_the_same, is_played_out
from scopa.coach.ideas.ending import LastCapture
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.leaving import safe_total
from scopa.coach.ideas.taking import StopAllCoins, Sweep, TakeAllCoins, TakePrize, sevens
from scopa.coach.judgement import is_near_target
from scopa.coach.outlook import Outlook, Study
from scopa.rules.board import Board
from scopa.rules.cards import ACE, KING, SETTEBELLO, Card, Cards, Suit
from scopa.rules.moves import Move, captures

# A race is worth counting down from this many cards short of safety.
WITHIN_SIGHT = {"coins": 6, "cards": 8}


class CountLastHand(Idea):
    """Two play and the stock is gone, so the other hand is `cards`. The move does better in `category`."""

    key = "last_hand"
    cards: tuple[Card, ...]
    category: str | None


class LastHandReply(CountLastHand):
    """The rival plays a card of `value`. A best answer to it is `reply`, which the move doesn't allow."""

    value: int
    reply: Move

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return reply == self.reply


class LastHandCard(CountLastHand):
    """With best play this side ends up with `card`, which counts in the category. Not after the rival."""

    card: Card


class LastHandScopa(CountLastHand):
    """With best play this side `makes` a later scopa, or else concedes fewer than after the rival."""

    makes: bool


class LastHandBlocks(CountLastHand):
    """None of those cards can capture after the move."""


class LastHandEqual(CountLastHand):
    """With best play, every move ends on the same margin."""


class PlayToScore(Idea):
    """The move gains no points on the rival in this deal, but wins the match more often."""

    key = "match"


class PlayForAllCoins(PlayToScore):
    """The same, far from the target, while one side may take all the coins."""

    key = "all_coins"


class NoMoreCaptures(LastCapture):
    """Nobody can capture again in this deal."""


class Settled(Idea):
    """Nothing can change who wins `category`."""

    key = "settled"
    category: str


class AllSettled(Settled):
    """The same is true of every category. Only "scope" is left."""


class OpenPoint(Idea):
    """Before the move the side has `count` towards `category`, and `needed` more would make it safe."""

    key = "open_point"
    category: str
    count: int
    needed: int


class OpenSevens(OpenPoint):
    """The point that sevens count for is open. The side has `count`, and `needed` are in no pile yet."""


class OpenSettebello(OpenPoint):
    """The settebello is unseen, and the move leaves it nothing to capture."""


class Gone(Idea):
    """No card of `value` is unseen, so no other player can sweep a table of `total`."""

    key = "gone"
    value: int
    total: int


class AcesGone(Gone):
    """Where an ace sweeps: nobody else can hold one, so no table of `total` or more can be swept."""


def play_to_score(own: Outlook, rival: Outlook) -> Idea:
    """Why a move that gains no points wins the match more often."""
    outright = TakeAllCoins.find(own, rival) or StopAllCoins.find(own, rival)
    return outright or (PlayToScore() if is_near_target(own.view) else PlayForAllCoins())


def notice(own: Outlook) -> Idea | None:
    """What a teacher would remark on when the choice of move hardly matters."""
    study, view = own.study, own.view
    if sweep := Sweep.of(own):
        return sweep
    if own.prizes:
        return TakePrize(own.prizes[0])
    if view.board.last_capture is not None and is_played_out(view):
        return NoMoreCaptures()
    if own.board.is_over:
        return LastCapture() if own.won else None
    if own.worth.all_settled:
        return AllSettled("scope")
    if view.rules.players == 2 and not view.board.stock:
        return _last_hand(own)(tuple(study.to_come), None)
    remarks = [*_settled(study), *_open(own), *_gone(study)]
    # In turn, so that two hints in a row differ.
    return remarks[len(view.board.plays) // view.rules.players % len(remarks)] if remarks else None


def count_out(own: Outlook, rival: Outlook, category: str | None) -> CountLastHand:
    """What the rival allows or the move achieves, when playing both out favours the move."""
    view, hand = own.view, tuple(own.study.to_come)
    ours, theirs = best_endings(view, own.move), best_endings(view, rival.move)
    answers = sorted({end.plays[len(rival.board.plays)].move for end in theirs}, key=str)
    new = [reply for reply in answers if reply.taken and reply.taken not in own.replies.get(reply.card, ())]
    if new and rival.move.card.value != own.move.card.value:
        return LastHandReply(hand, category, rival.move.card.value, new[0])
    if category == "scope":
        side = view.side
        if min(end.scope[side] for end in ours) > max(
            own.board.scope[side], *(end.scope[side] for end in theirs)
        ):
            return LastHandScopa(hand, category, makes=True)
        if max(end.scope[1 - side] for end in ours) < min(end.scope[1 - side] for end in theirs):
            return LastHandScopa(hand, category, makes=False)
    gained = frozenset.intersection(*(_final_pile(end, view.side) for end in ours))
    gained = gained.difference(*(_final_pile(end, view.side) for end in theirs))
    if category:
        worth = {card: own.worth.of([card], category) for card in sorted(gained)}
        if any(worth.values()):
            return LastHandCard(hand, category, max(worth, key=worth.__getitem__))
    return CountLastHand(hand, category)


def _final_pile(end: Board, side: int) -> Cards:
    return end.piles[side].union(end.table if end.last_capture == side else ())


def _last_hand(own: Outlook) -> type[CountLastHand]:
    if not own.replies:
        return LastHandBlocks
    return LastHandEqual if is_all_the_same(own.view) else CountLastHand


def _settled(study: Study) -> Iterator[Idea]:
    """Only where a card in sight would otherwise have tempted the player."""
    needs_coins = study.worth.game.runs or study.worth.all_coins_at_stake
    in_sight = {*study.view.hand, *study.view.table} - set(study.worth.game.prizes)
    tempts = {
        "coins": not needs_coins and any(card.suit is Suit.COINS for card in in_sight),
        study.worth.sevens_row: any(card.value in (6, 7) for card in in_sight),
        "cards": any(move.taken for move in study.view.legal),
    }
    return (Settled(key) for key in tempts if tempts[key] and study.worth.standings[key].settled)


def _open(own: Outlook) -> Iterator[Idea]:
    study, view, standings = own.study, own.view, own.worth.standings
    for category, sight in WITHIN_SIGHT.items():
        needed = standings[category].needed(view.side)
        if needed and needed <= sight:
            yield OpenPoint(category, standings[category].counts[view.side], needed)
    left, row = len(sevens(uncaptured(view.board))), own.worth.sevens_row
    if left and standings[row].is_open(view.side):
        yield OpenSevens(row, len(sevens(view.board.piles[view.side])), left)
    if SETTEBELLO in study.unseen and not captures(SETTEBELLO, own.table, view.rules):
        yield OpenSettebello("settebello", 0, 1)


def _gone(study: Study) -> Iterator[Idea]:
    """The highest such value, since low totals are seldom left."""
    game, left = study.worth.game, {card.value for card in study.to_come}
    gone = [value for value in range(ACE + 1, KING + 1) if value not in left]
    if game.ace_sweep_scores:
        if ACE not in left:
            yield AcesGone(ACE, safe_total(game))
    elif gone:
        yield Gone(gone[-1], *game.sums_taken(gone[-1]))
