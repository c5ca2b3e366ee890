"""Ideas about keeping count. Most are told when the moves are equal, and nothing else needs saying."""

from collections.abc import Iterator

from scopa.coach.endgame import is_played_out
from scopa.coach.ideas.ending import LastCapture
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.taking import Sweep, TakePrize, sevens
from scopa.coach.outlook import Outlook, Study
from scopa.rules.cards import ACE, KING, SETTEBELLO, Card, Suit

# A race is worth counting down from this many cards short of safety.
WITHIN_SIGHT = {"coins": 6, "cards": 8}


class CountLastHand(Idea):
    """Two play and the stock is gone, so the other hand is `cards`. The move does better in `category`."""

    key = "last_hand"
    cards: tuple[Card, ...]
    category: str | None


class PlayToScore(Idea):
    """The move gains no points on the rival in this deal, but wins the match more often."""

    key = "match"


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
    """The primiera is open. The side has `count` sevens, and `needed` are in no pile yet."""


class OpenSettebello(OpenPoint):
    """The settebello is unseen, and the move leaves it nothing to capture."""


class Gone(Idea):
    """No card of `value` is unseen, so no other player can sweep a table of `total`."""

    key = "gone"
    value: int
    total: int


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
        return CountLastHand(tuple(study.unseen), None)
    remarks = [*_settled(study), *_open(own), *_gone(study)]
    # In turn, so that two hints in a row differ.
    return remarks[len(view.board.plays) // view.rules.players % len(remarks)] if remarks else None


def _settled(study: Study) -> Iterator[Idea]:
    """Only where a card in sight would otherwise have tempted the player."""
    in_sight = {*study.view.hand, *study.view.table} - set(study.worth.game.prizes)
    tempts = {
        "coins": not study.worth.game.runs and any(card.suit is Suit.COINS for card in in_sight),
        "primiera": any(card.value in (6, 7) for card in in_sight),
        "cards": any(move.taken for move in study.view.legal),
    }
    return (Settled(key) for key in tempts if tempts[key] and study.worth.standings[key].settled)


def _open(own: Outlook) -> Iterator[Idea]:
    study, view, standings = own.study, own.view, own.worth.standings
    for category, sight in WITHIN_SIGHT.items():
        needed = standings[category].needed(view.side)
        if needed and needed <= sight:
            yield OpenPoint(category, standings[category].counts[view.side], needed)
    left = len(sevens(frozenset((*view.hand, *view.table, *study.unseen))))
    if left and standings["primiera"].is_open(view.side):
        yield OpenSevens("primiera", len(sevens(view.board.piles[view.side])), left)
    if SETTEBELLO in study.unseen and SETTEBELLO not in own.replies:
        yield OpenSettebello("settebello", 0, 1)


def _gone(study: Study) -> Iterator[Idea]:
    """The highest such value, since low totals are seldom left."""
    gone = [value for value in range(ACE + 1, KING + 1) if not study.count_unseen(value)]
    if gone:
        yield Gone(gone[-1], study.worth.game.sum_taken(gone[-1]))
